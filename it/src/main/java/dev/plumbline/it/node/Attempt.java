package dev.plumbline.it.node;

import dev.plumbline.it.node.ContainerState.Terminated;
import dev.plumbline.testcluster.host.Await;
import java.time.Duration;
import java.time.Instant;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** One run of a container: its process, with the probes and hooks around it. */
final class Attempt {
  private static final Duration SIGNAL_RETRY = Duration.ofMillis(20);
  private static final int LOG_LINES_AS_MESSAGE = 80;

  private final JsonNode spec;
  private final ContainerSandbox sandbox;
  private final SandboxProcess process;
  private final ProbeHandlers handlers;
  private final Runnable changed;
  private final AtomicBoolean terminating = new AtomicBoolean();
  private volatile boolean startedUp;
  private volatile boolean passesReadiness;

  Attempt(JsonNode spec, ContainerSandbox sandbox, Runnable changed) {
    this.spec = spec;
    this.sandbox = sandbox;
    this.process = sandbox.process(sandbox.command());
    this.handlers = new ProbeHandlers(spec, sandbox, process);
    this.changed = changed;
    this.startedUp = !spec.has("startupProbe") && !spec.path("lifecycle").has("postStart");
    this.passesReadiness = !spec.has("readinessProbe");
  }

  ContainerLog log() {
    return sandbox.log();
  }

  boolean hasStartedUp() {
    return startedUp;
  }

  boolean isReady() {
    return startedUp && passesReadiness;
  }

  /** Blocks until the container has ended. */
  Terminated run() {
    Instant start = Instant.now();
    if (!isReady() || spec.has("livenessProbe")) {
      DaemonThreads.start(this::supervise);
    }
    try (ContainerLog log = log()) {
      OptionalInt exit = process.run(log::append);
      return exit.isPresent()
          ? Terminated.exited(exit.getAsInt(), message(exit.getAsInt()), start, Instant.now())
          : Terminated.couldNotStart(log.tail(LOG_LINES_AS_MESSAGE).strip());
    } catch (RuntimeException e) {
      return Terminated.couldNotStart(e.toString());
    }
  }

  /** Runs the preStop hook and then sends SIGTERM, once. */
  void terminate() {
    if (terminating.compareAndSet(false, true)) {
      DaemonThreads.start(
          () -> {
            handlers.runHook("preStop");
            while (!process.hasEnded() && !process.signalCommand()) {
              Await.pause(SIGNAL_RETRY);
            }
          });
    }
  }

  void kill() {
    process.kill();
  }

  private String message(int exitCode) {
    String written = sandbox.terminationMessage();
    boolean fallBack =
        spec.path("terminationMessagePolicy").asString("").equals("FallbackToLogsOnError");
    return written.isEmpty() && exitCode != 0 && fallBack
        ? log().tail(LOG_LINES_AS_MESSAGE)
        : written;
  }

  private void supervise() {
    if (!handlers.runHook("postStart") || !probe("startupProbe", passed -> true)) {
      kill();
      return;
    }
    startedUp = true;
    changed.run();
    DaemonThreads.start(() -> probe("readinessProbe", this::noteReadiness));
    if (!probe("livenessProbe", passed -> !passed)) {
      kill();
    }
  }

  private boolean noteReadiness(boolean passed) {
    passesReadiness = passed;
    changed.run();
    return false;
  }

  /** Probes until {@code isLast} accepts a result, and returns it. No probe is a pass. */
  private boolean probe(String kind, Predicate<Boolean> isLast) {
    JsonNode probe = spec.path(kind);
    if (probe.isMissingNode()) {
      return true;
    }
    process.awaitEnd(probe.path("initialDelaySeconds").asLong(0));
    int streak = 0;
    boolean previous = false;
    while (!process.hasEnded()) {
      boolean passed = handlers.passes(probe);
      streak = passed == previous ? streak + 1 : 1;
      previous = passed;
      int threshold = probe.path(passed ? "successThreshold" : "failureThreshold").asInt(1);
      if (streak == threshold && isLast.test(passed)) {
        return passed;
      }
      // Like a kubelet, look again early at a container that is not ready yet.
      boolean eager = kind.equals("readinessProbe") && !passesReadiness;
      process.awaitEnd(eager ? 1 : probe.path("periodSeconds").asLong(10));
    }
    return true;
  }
}
