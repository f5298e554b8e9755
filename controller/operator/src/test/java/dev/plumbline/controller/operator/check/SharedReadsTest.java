package dev.plumbline.controller.operator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Stored;
import dev.plumbline.schema.yaml.YamlReader;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SharedReadsTest {
  private static final Key KEY = new Key("ns", "artifact-repositories");

  private final Stored early = object("{}");
  private final Stored running = object("status: {phase: Running}");
  private final Optional<Stored> found = Optional.of(object("{}"));
  private final SharedReads reads = new SharedReads(Duration.ofHours(1));

  private static Stored object(String yaml) {
    return new Stored(YamlReader.parse(yaml).asObject());
  }

  @Test
  void aMissServesOnlyNewWorkflowsThatArrivedBeforeIt() {
    reads.read(KEY, early, Optional::empty);
    assertThat(reads.read(KEY, early, () -> found)).isEmpty();
    assertThat(reads.read(KEY, running, () -> found)).isEqualTo(found);

    reads.read(KEY, early, Optional::empty);
    assertThat(reads.read(KEY, object("{}"), () -> found)).isEqualTo(found);
  }

  @Test
  void neitherAConfigMapNorAFailureIsKept() {
    ApiException outage = new ApiException(503, "", "unavailable", null);
    assertThatThrownBy(
            () ->
                reads.read(
                    KEY,
                    early,
                    () -> {
                      throw outage;
                    }))
        .isSameAs(outage);
    assertThat(reads.read(KEY, early, () -> found)).isEqualTo(found);
    assertThat(reads.read(KEY, early, Optional::empty)).isEmpty();
  }

  @Test
  void aReadThatIsUnderWayIsAwaited() throws Exception {
    FutureTask<Optional<Stored>> second =
        new FutureTask<>(() -> reads.read(KEY, early, Optional::empty));
    reads.read(
        KEY,
        early,
        () -> {
          Thread other = new Thread(second);
          other.start();
          while (other.isAlive()
              && !(LockSupport.getBlocker(other) instanceof ForkJoinPool.ManagedBlocker)) {
            Thread.onSpinWait();
          }
          return found;
        });
    assertThat(second.get()).isEqualTo(found);
  }
}
