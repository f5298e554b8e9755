package dev.plumbline.it.node;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import tools.jackson.databind.JsonNode;

/** A pod whose containers all succeed at once, without running. */
final class InstantPod implements PodLife {
  private static final InstantPod DONE = new InstantPod();

  private InstantPod() {}

  static PodLife start(Pod pod, NodeApi api, Executor reporters) {
    Instant now = Instant.now();
    PodStatus status =
        new PodStatus(
            "Succeeded",
            false,
            now,
            true,
            done(pod.initContainers(), now),
            done(pod.containers(), now));
    reporters.execute(() -> api.persistently(() -> api.report(pod, status.toJson())));
    return DONE;
  }

  private static List<ContainerStatus> done(List<JsonNode> containers, Instant now) {
    ContainerState success = ContainerState.Terminated.exited(0, "", now, now);
    return containers.stream()
        .map(spec -> new ContainerStatus(spec, success, null, false, 0))
        .toList();
  }

  @Override
  public void update(Pod pod) {}

  @Override
  public Optional<ContainerLog> log(String container) {
    return Optional.empty();
  }

  @Override
  public void discard() {}
}
