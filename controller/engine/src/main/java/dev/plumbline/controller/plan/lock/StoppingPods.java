package dev.plumbline.controller.plan.lock;

import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.PodFacts;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The pods that still run although their nodes have ended, as in the grace period of a stop. */
final class StoppingPods {
  /** The names of their nodes. */
  private final NavigableSet<String> nodeNames = new TreeSet<>();

  StoppingPods(WorkflowDraft draft, Snapshot snapshot) {
    Map<String, Pod> pods = new HashMap<>();
    snapshot.pods().forEach(pod -> pods.put(pod.getMetadata().getName(), pod));
    for (Node node : draft.nodes().all()) {
      // The cache may lack a pod that was created a moment ago.
      if (node.hasPod() && node.isFinished() && !node.wasFinished() && !node.isNew()) {
        pods.computeIfAbsent(
            draft.podName(node),
            name -> snapshot.lookups().livePod(draft.namespace(), name).orElse(null));
      }
    }
    for (Pod pod : pods.values()) {
      Node node = PodFacts.nodeOf(pod, draft);
      if (node != null
          && node.isFinished()
          && !PodFacts.hasEnded(pod)
          && PodFacts.isOwnedBy(pod, draft)) {
        nodeNames.add(node.name());
      } else if (PodFacts.isAbandoned(pod, draft)) {
        nodeNames.add(PodFacts.nodeName(pod));
      }
    }
  }

  boolean any() {
    return !nodeNames.isEmpty();
  }

  /** Whether one is the node's own, or that of an attempt, step or task within it. */
  boolean anyWithin(Node outer) {
    return nodeNames.contains(outer.name())
        || Stream.of(".", "[", "(").anyMatch(separator -> anyStartsWith(outer.name() + separator));
  }

  private boolean anyStartsWith(String prefix) {
    String next = nodeNames.ceiling(prefix);
    return next != null && next.startsWith(prefix);
  }
}
