package dev.plumbline.controller.plan.status;

import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.view.Trees;
import io.fabric8.kubernetes.api.model.ContainerStateTerminated;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import java.time.Instant;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plain facts about a pod, whatever they mean for its node. */
public final class PodFacts {
  private PodFacts() {}

  public static boolean isOwnedBy(Pod pod, WorkflowDraft workflow) {
    return pod.getMetadata().getOwnerReferences().stream()
        .anyMatch(owner -> workflow.uid().equals(owner.getUid()));
  }

  /**
   * Whether it is a running pod from a plan that was never saved, and no later plan will give it
   * its node, because the work that it belongs to is over.
   */
  public static boolean isAbandoned(Pod pod, WorkflowDraft workflow) {
    String id = pod.getMetadata().getAnnotations().get(ArgoAnnotations.NODE_ID);
    if (id == null
        || workflow.nodes().withId(id) != null
        || hasEnded(pod)
        || !isOwnedBy(pod, workflow)) {
      return false;
    }
    boolean isHandler =
        pod.getMetadata().getLabels().containsKey(ArgoLabels.ON_EXIT)
            || nodeName(pod).startsWith(workflow.name() + ".hooks.");
    boolean isHalted =
        workflow.isBeingDeleted() || !Trees.text(workflow.spec().shutdownJson()).isEmpty();
    return !isHandler && (isHalted || workflow.nodes().hasEntrypointEnded());
  }

  /** Null if the workflow has no such node, as when the plan that made the pod was not saved. */
  public static @Nullable Node nodeOf(Pod pod, WorkflowDraft workflow) {
    return workflow
        .nodes()
        .withId(pod.getMetadata().getAnnotations().getOrDefault(ArgoAnnotations.NODE_ID, ""));
  }

  public static boolean isMarkedCompleted(Pod pod) {
    return "true".equals(pod.getMetadata().getLabels().get(ArgoLabels.COMPLETED));
  }

  /** The name of its node; empty if that is too long for the cache to keep. */
  public static String nodeName(Pod pod) {
    return pod.getMetadata().getAnnotations().getOrDefault(ArgoAnnotations.NODE_NAME, "");
  }

  public static boolean isBeingDeleted(Pod pod) {
    return pod.getMetadata().getDeletionTimestamp() != null;
  }

  public static boolean hasEnded(Pod pod) {
    return isIn(pod, "Succeeded") || isIn(pod, "Failed");
  }

  private static boolean isIn(Pod pod, String phase) {
    return pod.getStatus() != null && phase.equals(pod.getStatus().getPhase());
  }

  /** The statuses of its init containers and containers. */
  public static Stream<ContainerStatus> containers(Pod pod) {
    return pod.getStatus() == null
        ? Stream.empty()
        : Stream.concat(
            pod.getStatus().getInitContainerStatuses().stream(),
            pod.getStatus().getContainerStatuses().stream());
  }

  public static Optional<ContainerStateTerminated> end(ContainerStatus container) {
    return Optional.ofNullable(container.getState()).map(state -> state.getTerminated());
  }

  /** When the last of its containers ended. */
  public static Optional<Instant> endedAt(Pod pod) {
    return containers(pod)
        .flatMap(container -> end(container).stream())
        .map(ContainerStateTerminated::getFinishedAt)
        .filter(Objects::nonNull)
        .map(Instant::parse)
        .max(Comparator.naturalOrder());
  }
}
