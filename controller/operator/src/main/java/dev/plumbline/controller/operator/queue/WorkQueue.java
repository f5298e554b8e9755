package dev.plumbline.controller.operator.queue;

import dev.plumbline.controller.operator.metrics.ControllerMetrics;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.RetryBackoff;
import dev.plumbline.runtime.kube.Threads;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * Hands keys to workers, fairly between namespaces and never one key to two at once. A key added
 * many times before its turn is handled once. One whose handling throws comes back after a growing
 * pause.
 */
public final class WorkQueue<K> implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(WorkQueue.class);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
  private static final Duration LONGEST_TIMER = Duration.ofHours(1);
  private static final Duration DRAIN_TIME = Duration.ofSeconds(5);

  private static final int SPARE_WORKERS = 2;

  /** Handles one key. */
  public interface Handler<K> {
    /** Is told whether it runs on one of the workers for costly keys. */
    void handle(K key, boolean costly);
  }

  private record Timer(long dueNanos, Future<?> task) {}

  private final String name;
  private final Handler<K> handler;
  private final Predicate<K> isCostly;
  private final Lane<K> usual;
  private final Lane<K> costly;
  private final ControllerMetrics metrics;
  private final ExecutorService workers;
  private final ScheduledThreadPoolExecutor clock;
  private final Set<K> wanted = new HashSet<>();
  private final Set<K> active = new HashSet<>();
  private final Map<K, RetryBackoff> failures = new HashMap<>();
  private final Map<K, Timer> timers = new HashMap<>();

  /** When work on a key began that has yet to end, or has ended only in errors of the JVM. */
  private final Map<K, Long> unfinishedSince = new HashMap<>();

  private boolean closed;

  public WorkQueue(
      String name, Sharing<K> sharing, Consumer<K> handler, ControllerMetrics metrics) {
    this(name, sharing, (key, unused) -> handler.accept(key), metrics);
  }

  public WorkQueue(String name, Sharing<K> sharing, Handler<K> handler, ControllerMetrics metrics) {
    this.name = name;
    this.handler = handler;
    this.metrics = metrics;
    this.isCostly = sharing.isCostly();
    this.usual = new Lane<>(sharing.workers(), SPARE_WORKERS, sharing.namespaceOf());
    this.costly = new Lane<>(sharing.costlyWorkers(), 0, sharing.namespaceOf());
    this.workers = Executors.newCachedThreadPool(new Threads(name));
    this.clock = new ScheduledThreadPoolExecutor(1, new Threads(name + "-timer"));
    clock.setRemoveOnCancelPolicy(true);
    metrics.gauge(
        "queue_depth_gauge",
        "Keys that wait for a worker.",
        Map.of("queue_name", name),
        this::depth);
  }

  public synchronized void add(K key) {
    if (closed) {
      return;
    }
    wanted.add(key);
    if (!active.contains(key)) {
      boolean isNowCostly = isCostly.test(key);
      (isNowCostly ? usual : costly).remove(key);
      (isNowCostly ? costly : usual).add(key);
      dispatch();
    }
  }

  /** Whether an ordinary key waits because no worker is free. */
  public synchronized boolean isBacklogged() {
    return !closed && usual.hasWaiting();
  }

  /** The keys on which work began at least that long ago, and has not come to an end. */
  public synchronized List<K> stalledFor(Duration time) {
    long now = System.nanoTime();
    return unfinishedSince.keySet().stream()
        .filter(key -> now - unfinishedSince.getOrDefault(key, now) >= time.toNanos())
        .toList();
  }

  /**
   * Adds the key after the delay at the latest. Only its earliest timer is kept, and only until the
   * key is next handled, so a handler must ask again each time for what it still waits for.
   */
  public synchronized void addAfter(K key, Duration delay) {
    if (closed || delay.isNegative() || delay.isZero()) {
      add(key);
      return;
    }
    long nanos = (delay.compareTo(LONGEST_TIMER) < 0 ? delay : LONGEST_TIMER).toNanos();
    long due = System.nanoTime() + nanos;
    Timer earlier = timers.get(key);
    if (earlier == null || due - earlier.dueNanos() < 0) {
      cancelTimer(key);
      timers.put(
          key,
          new Timer(due, clock.schedule(() -> timerFired(key, due), nanos, TimeUnit.NANOSECONDS)));
    }
  }

  /** Drops what waits, and gives the work in hand a few seconds to end. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      wanted.clear();
    }
    clock.shutdownNow();
    workers.shutdown();
    try {
      if (!workers.awaitTermination(DRAIN_TIME.toMillis(), TimeUnit.MILLISECONDS)) {
        workers.shutdownNow();
      }
    } catch (InterruptedException e) {
      workers.shutdownNow();
      Thread.currentThread().interrupt();
    }
  }

  private synchronized int depth() {
    return wanted.size();
  }

  private void report(K key, Throwable failure) {
    metrics.countRetry(name);
    if (failure instanceof ApiException refusal) {
      // That somebody else has changed or deleted an object is routine.
      LOG.atLevel(refusal.isConflict() || refusal.isNotFound() ? Level.DEBUG : Level.WARN)
          .log("{} {}: {}; trying again", name, key, refusal.getMessage());
    } else {
      LOG.error("{} {} failed; trying again", name, key, failure);
    }
  }

  private void cancelTimer(K key) {
    Timer timer = timers.remove(key);
    if (timer != null) {
      timer.task().cancel(false);
    }
  }

  private synchronized void timerFired(K key, long due) {
    Timer timer = timers.get(key);
    if (timer != null && timer.dueNanos() == due) {
      timers.remove(key);
      add(key);
    }
  }

  private synchronized void dispatch() {
    for (Lane<K> lane : List.of(usual, costly)) {
      while (!closed) {
        K key = lane.take().orElse(null);
        if (key == null) {
          break;
        }
        wanted.remove(key);
        cancelTimer(key);
        active.add(key);
        unfinishedSince.putIfAbsent(key, System.nanoTime());
        workers.execute(() -> handle(key, lane));
      }
    }
  }

  private void handle(K key, Lane<K> lane) {
    Throwable failure = null;
    try {
      handler.handle(key, lane.equals(costly));
    } catch (RuntimeException | Error e) {
      failure = e;
      report(key, e);
    } finally {
      end(key, lane, failure);
    }
  }

  private synchronized void end(K key, Lane<K> lane, @Nullable Throwable failure) {
    active.remove(key);
    lane.release(key);
    if (!(failure instanceof Error)) {
      unfinishedSince.remove(key);
    }
    if (wanted.contains(key)) {
      add(key);
    }
    dispatch();
    if (failure != null) {
      addAfter(
          key,
          failures
              .computeIfAbsent(key, unused -> new RetryBackoff(FIRST_PAUSE, LONGEST_PAUSE))
              .next());
    } else {
      failures.remove(key);
    }
  }
}
