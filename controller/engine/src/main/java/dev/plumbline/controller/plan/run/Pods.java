package dev.plumbline.controller.plan.run;

import dev.plumbline.controller.plan.input.Lookups;
import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.PodFacts;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.pod.PodOutcome;
import dev.plumbline.model.status.NodePhase;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The workflow's pods, and the room that {@code spec.parallelism} leaves for more. */
final class Pods {
  private final WorkflowDraft draft;
  private final Lookups lookups;
  private final long limit;
  private final Map<String, Optional<Pod>> byName = new HashMap<>();

  /** The pods that are unfinished or about to be created. */
  private final Set<String> active = new HashSet<>();

  /**
   * The active pods whose nodes were lost with an unsaved plan; they must not block those nodes.
   */
  private final Set<String> withoutNode = new HashSet<>();

  Pods(WorkflowDraft draft, Snapshot snapshot, long parallelism) {
    this.draft = draft;
    this.lookups = snapshot.lookups();
    this.limit = parallelism > 0 ? parallelism : Long.MAX_VALUE;
    snapshot.pods().forEach(pod -> byName.put(pod.getMetadata().getName(), Optional.of(pod)));
    if (parallelism > 0) {
      countActive(snapshot);
    }
  }

  /** Whatever pod has the node's name. Only the API server itself can say that there is none. */
  Optional<Pod> find(Node node) {
    return byName.computeIfAbsent(
        draft.podName(node),
        name -> node.isNew() ? Optional.empty() : lookups.livePod(draft.namespace(), name));
  }

  /**
   * Whether a pod is left from a workflow of the same name or from before a retry, or must be made
   * again.
   */
  boolean isLeftOver(Pod pod) {
    return !PodFacts.isOwnedBy(pod, draft)
        || PodFacts.isMarkedCompleted(pod)
        || mustBeMadeAgain(pod);
  }

  /** Whether the pod ended unstarted: it was drained, or it has a mount for an absent input. */
  static boolean mustBeMadeAgain(Pod pod) {
    return PodFacts.hasEnded(pod)
        && (!PodOutcome.absentInputs(pod).isEmpty()
            || (PodFacts.isBeingDeleted(pod) && PodOutcome.isUnstarted(pod)));
  }

  /** Whether the node's pod, now gone, may have run. If so, another would run the step twice. */
  boolean mayHaveRun(Node node) {
    return node.phase() == NodePhase.RUNNING
        || (node.awaitsPod()
            && !lookups.wasDeletedUnstarted(draft.namespace(), draft.podName(node)));
  }

  boolean hasRoomForNode() {
    return active.size() - withoutNode.size() < limit;
  }

  /** Takes a place for a node's new pod, if there is one. */
  boolean reserve(Node node) {
    return active.size() < limit && active.add(draft.podName(node));
  }

  /** Takes note that a pod has its node. */
  void adopt(Pod pod) {
    withoutNode.remove(pod.getMetadata().getName());
  }

  private void countActive(Snapshot snapshot) {
    snapshot.pods().stream()
        .filter(pod -> !PodFacts.hasEnded(pod) && !isLeftOver(pod))
        .forEach(pod -> active.add(pod.getMetadata().getName()));
    withoutNode.addAll(active);
    for (Node node : draft.nodes().all()) {
      if (!node.hasPod()) {
        continue;
      }
      String name = draft.podName(node);
      withoutNode.remove(name);
      boolean mayHavePod = !node.isFinished() && !node.view().synchronizationStatus().hasWaiting();
      if (mayHavePod && find(node).filter(pod -> !PodFacts.hasEnded(pod)).isPresent()) {
        active.add(name);
      }
    }
  }
}
