package dev.plumbline.controller.plan.run;

import dev.plumbline.controller.plan.run.TaskGraph.Task;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.NodeGraph;
import dev.plumbline.model.status.NodePhase;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code dag.failFast: true}, where it is written out: once a task has failed, the only tasks that
 * start are those that depend on a failed one. A task that has started runs to its end.
 */
final class DagFailFast {
  private static final String MESSAGE = "omitted: dag.failFast, and another task failed";

  private final NodeGraph nodes;
  private final boolean enabled;

  /** The tasks that failed, and their descendants. */
  private final Set<String> afterFailure = new HashSet<>();

  private @Nullable Node failure;
  private List<Node> outboundOfFailure = List.of();
  private boolean omittedAny;

  DagFailFast(NodeGraph nodes, boolean enabled) {
    this.nodes = nodes;
    this.enabled = enabled;
  }

  /** Takes note of a task's nodes. Call it for each task, after those that the task needs. */
  void observe(Task task, String nodeName) {
    if (!enabled) {
      return;
    }
    Node node = nodes.named(nodeName);
    Optional<Node> failed =
        Stream.concat(Stream.ofNullable(node), nodes.itemsOf(nodeName).values().stream())
            .filter(
                each ->
                    each.phase().isFailure() && !Composite.continuesOn(task.call(), each.phase()))
            .findFirst();
    if (failed.isPresent() || followsFailure(task)) {
      afterFailure.add(task.name());
    }
    failure = failure == null ? failed.orElse(null) : failure;
    omittedAny |=
        node != null && node.phase() == NodePhase.OMITTED && node.message().equals(MESSAGE);
  }

  boolean stops(Task task) {
    return failure != null && !followsFailure(task);
  }

  /** The edge from the failure makes {@code retry} reset the task together with it. */
  CallState omit(NodeRequest request, Calls calls) {
    CallState state = calls.endWithoutRunning(request, NodePhase.OMITTED, MESSAGE);
    if (outboundOfFailure.isEmpty()) {
      outboundOfFailure = nodes.outboundOf(Objects.requireNonNull(failure));
    }
    outboundOfFailure.forEach(last -> nodes.link(last, state.nodes().get(0)));
    return state;
  }

  /** The failure, if it kept a task from running. The DAG then fails though a task handled it. */
  Optional<Node> causeOfOmissions() {
    return Optional.ofNullable(omittedAny ? failure : null);
  }

  private boolean followsFailure(Task task) {
    return task.needs().stream().anyMatch(afterFailure::contains);
  }
}
