package dev.plumbline.controller.operator.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.operator.metrics.ControllerMetrics;
import dev.plumbline.runtime.kube.ApiException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class WorkQueueTest {
  private final BlockingQueue<String> handled = new LinkedBlockingQueue<>();

  @Test
  void aBusyKeyIsHandledOnceMoreAndHoldsUpNoOther() throws InterruptedException {
    Semaphore slow = new Semaphore(0);
    try (WorkQueue<String> queue =
        new WorkQueue<>(
            "test",
            Sharing.byNamespace(2, key -> ""),
            key -> {
              handled.add(key);
              slow.acquireUninterruptibly(key.equals("slow") ? 1 : 0);
            },
            new ControllerMetrics())) {
      queue.add("slow");
      assertThat(handled.take()).isEqualTo("slow");
      queue.add("slow");
      queue.add("slow");
      queue.add("other");
      assertThat(handled.take()).isEqualTo("other");
      slow.release(3);
      assertThat(handled.take()).isEqualTo("slow");
    }
    assertThat(handled).isEmpty();
  }

  @Test
  void costlyKeysShareOneWorkerAndHoldUpNoOther() throws InterruptedException {
    Semaphore slow = new Semaphore(0);
    Set<String> costly = new CopyOnWriteArraySet<>(Set.of("first", "second", "third"));
    try (WorkQueue<String> queue =
        new WorkQueue<>(
            "test",
            new Sharing<String>(1, key -> "", 1, costly::contains),
            (key, large) -> {
              handled.add(key + " " + large);
              slow.acquireUninterruptibly(large ? 1 : 0);
            },
            new ControllerMetrics())) {
      List.of("first", "second", "third").forEach(queue::add);
      assertThat(handled.take()).isEqualTo("first true");
      queue.add("cheap");
      assertThat(handled.take()).isEqualTo("cheap false");

      costly.remove("third");
      queue.add("third");
      assertThat(handled.take()).isEqualTo("third false");
      assertThat(queue.stalledFor(Duration.ZERO)).contains("first").doesNotContain("second");
      assertThat(queue.stalledFor(Duration.ofHours(1))).isEmpty();
      slow.release(2);
      assertThat(handled.take()).isEqualTo("second true");
    }
    assertThat(handled).isEmpty();
  }

  @Test
  void aKeyThatOnlyEverRunsOutOfMemoryIsStalled() throws InterruptedException {
    try (WorkQueue<String> queue =
        new WorkQueue<>(
            "test",
            Sharing.<String>oneWorker(),
            key -> {
              handled.add(key);
              if (key.equals("huge")) {
                throw new OutOfMemoryError("simulated");
              }
            },
            new ControllerMetrics())) {
      List.of("fine", "huge", "last").forEach(queue::add);
      assertThat(List.of(handled.take(), handled.take(), handled.take()))
          .containsExactly("fine", "huge", "last");
      assertThat(queue.stalledFor(Duration.ZERO)).contains("huge").doesNotContain("fine");
    }
  }

  @Test
  void onlyAKeyWithoutAFreeWorkerIsABacklog() {
    Semaphore slow = new Semaphore(0);
    try (WorkQueue<String> queue =
        new WorkQueue<>(
            "test",
            Sharing.<String>oneWorker(),
            key -> slow.acquireUninterruptibly(),
            new ControllerMetrics())) {
      queue.add("a");
      queue.add("a");
      assertThat(queue.isBacklogged()).isFalse();
      queue.add("b");
      assertThat(queue.isBacklogged()).isTrue();
      slow.release(3);
    }
  }

  @Test
  void handlingAKeyEndsItsTimer() throws InterruptedException {
    try (WorkQueue<String> queue =
        new WorkQueue<>(
            "test",
            Sharing.<String>oneWorker(),
            key -> handled.add(key),
            new ControllerMetrics())) {
      // Holding the queue's lock keeps the first timer from firing in between.
      synchronized (queue) {
        queue.addAfter("a", Duration.ofMillis(10));
        queue.add("a");
        queue.addAfter("b", Duration.ofMillis(100));
      }
      assertThat(List.of(handled.take(), handled.take())).containsExactly("a", "b");
    }
  }

  @Test
  void aKeyThatFailsComesBackAndTheEarliestTimerWins() throws InterruptedException {
    AtomicInteger attempts = new AtomicInteger();
    try (WorkQueue<String> queue =
        new WorkQueue<>(
            "test",
            Sharing.oneWorker(),
            key -> {
              if (attempts.incrementAndGet() < 3) {
                throw new ApiException(503, "", "unavailable", null);
              }
              handled.add(key);
            },
            new ControllerMetrics())) {
      queue.addAfter("a", Duration.ofDays(400_000));
      queue.addAfter("a", Duration.ofMillis(1));
      queue.addAfter("a", Duration.ofDays(1));
      assertThat(handled.take()).isEqualTo("a");
    }
    assertThat(attempts).hasValue(3);
  }
}
