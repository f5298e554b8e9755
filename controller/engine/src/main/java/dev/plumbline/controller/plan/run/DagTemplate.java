package dev.plumbline.controller.plan.run;

import dev.plumbline.controller.expr.Depends;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.plan.run.CallState.Activity;
import dev.plumbline.controller.plan.run.TaskGraph.Task;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.NodeGraph;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.NodeType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of a {@code dag} template. */
final class DagTemplate {
  private final Composite composite;
  private final NodeGraph nodes;
  private final Boundary boundary;
  private final CallScope scopes;
  private final TaskGraph graph;
  private final List<Task> order;
  private final DagFailFast failFast;

  /** By name, the nodes of the tasks that are done, hooks included. */
  private final Map<String, Node> settled = new HashMap<>();

  /** Finding a node's outbound nodes reads its children, and each dependent task adds one. */
  private final Map<Node, List<Node>> outbound = new HashMap<>();

  DagTemplate(Composite composite, Invocation invocation) {
    this.composite = composite;
    this.nodes = composite.nodes();
    this.boundary = new Boundary(invocation, nodes);
    this.scopes = composite.newScope(boundary);
    this.graph = new TaskGraph(invocation.template().dag(), invocation.scope());
    this.order = graph.toRun();
    this.failFast = new DagFailFast(nodes, invocation.template().dag().failFast());
  }

  void advance() {
    Node dag = boundary.node();
    dag.moveTo(NodePhase.RUNNING, "");
    Activity activity = boundary.advanceCalls(this::advanceTasks);
    if (activity == Activity.RUNNING) {
      return;
    }
    Optional<String> forcedFailure = composite.reasonToFail(boundary);
    Optional<Node> failure =
        activity == Activity.SETTLED || failsEarly()
            ? firstFailedTarget().or(failFast::causeOfOmissions)
            : Optional.empty();
    if (forcedFailure.isEmpty() && failure.isEmpty() && activity == Activity.HELD) {
      return;
    }
    composite.setOutbound(
        boundary, nodes.outboundOf(nodesOf(graph.targets().stream().map(Task::name).toList())));
    if (forcedFailure.isPresent()) {
      dag.moveTo(NodePhase.FAILED, forcedFailure.get());
    } else if (failure.isPresent()) {
      dag.moveTo(failure.get().phase(), Composite.failureMessage(failure.get()));
    } else {
      composite.succeed(
          boundary,
          references ->
              scope(
                  graph.all().stream().filter(task -> references.includes(task.name())).toList()));
    }
  }

  /** By default a DAG may fail while a target is held back, unless that is only for a time. */
  private boolean failsEarly() {
    return !boundary.owner().template().dag().hasFailFast()
        && !composite.limits().isSuspended()
        && !composite.startCheck().pass().hasLeftWork();
  }

  private Activity advanceTasks() {
    settled.clear();
    outbound.clear();
    Activity activity = Activity.SETTLED;
    for (Task task : order) {
      CallState state = advance(task);
      failFast.observe(task, nodeName(task));
      if (state.isSettled()) {
        settled.put(task.name(), state.nodes().get(0));
      }
      activity = activity.and(state.activity());
    }
    return activity;
  }

  private CallState advance(Task task) {
    String name = nodeName(task);
    boolean isNew = nodes.named(name) == null;
    if (isNew && !settled.keySet().containsAll(task.needs())) {
      return CallState.NOT_STARTED;
    }
    NodeRequest request =
        new NodeRequest(
            name,
            task.call(),
            Lazy.of(() -> scope(graph.ancestors(task, composite.referencesOf(task.call())))),
            boundary,
            () -> parents(task),
            NodeRequest.Role.WORK);
    if (isNew && failFast.stops(task)) {
      return composite.startCheck().admitsUnrun(request)
          ? failFast.omit(request, composite.calls())
          : CallState.NOT_STARTED;
    }
    if (!isNew || isWanted(task)) {
      return composite.loops().advance(request, null);
    }
    return composite.startCheck().admitsUnrun(request)
        ? composite
            .calls()
            .endWithoutRunning(request, NodePhase.OMITTED, "omitted: depends condition not met")
        : CallState.NOT_STARTED;
  }

  private boolean isWanted(Task task) {
    Depends depends = task.depends();
    if (depends != null) {
      return depends.holds(
          (name, result) -> has(Objects.requireNonNull(settled.get(name)), result));
    }
    return task.needs().stream()
        .allMatch(
            name -> letsDependentsRun(graph.task(name), Objects.requireNonNull(settled.get(name))));
  }

  private static boolean letsDependentsRun(Task task, Node node) {
    return node.phase() != NodePhase.OMITTED
        && (!node.phase().isFailure() || Composite.continuesOn(task.call(), node.phase()));
  }

  private boolean has(Node node, Depends.Result result) {
    return switch (result) {
      case SUCCEEDED -> node.phase() == NodePhase.SUCCEEDED;
      case FAILED -> node.phase() == NodePhase.FAILED;
      case ERRORED -> node.phase() == NodePhase.ERROR;
      case SKIPPED -> node.phase() == NodePhase.SKIPPED;
      case OMITTED -> node.phase() == NodePhase.OMITTED;
      case DAEMONED -> node.isDaemoned();
      case ANY_SUCCEEDED -> itemPhases(node).contains(NodePhase.SUCCEEDED);
      case ALL_FAILED -> itemPhases(node).equals(List.of(NodePhase.FAILED));
    };
  }

  private List<NodePhase> itemPhases(Node node) {
    return node.type() == NodeType.TASK_GROUP
        ? nodes.itemsOf(node.name()).values().stream().map(Node::phase).distinct().toList()
        : List.of();
  }

  /** The failed node that makes the first of the targets count as failed. */
  private Optional<Node> firstFailedTarget() {
    Map<String, Node> causes = new HashMap<>();
    for (Task task : order) {
      Node cause = causeOfFailure(task, causes);
      if (cause != null) {
        causes.put(task.name(), cause);
      }
    }
    for (Task target : graph.targets()) {
      Node cause = causes.get(target.name());
      boolean isOwn = cause != null && cause.equals(settled.get(target.name()));
      if (cause != null && !(isOwn && Composite.continuesOn(target.call(), cause.phase()))) {
        return Optional.of(cause);
      }
    }
    return Optional.empty();
  }

  /** A task that did not run counts as failed if one of its dependencies does. */
  private @Nullable Node causeOfFailure(Task task, Map<String, Node> causes) {
    Node node = settled.get(task.name());
    if (node == null) {
      return null;
    }
    if (node.phase() == NodePhase.SKIPPED || node.phase() == NodePhase.OMITTED) {
      return task.needs().stream()
          .map(causes::get)
          .filter(Objects::nonNull)
          .findFirst()
          .orElse(null);
    }
    return node.phase().isFailure() ? node : null;
  }

  private Scope scope(List<Task> tasks) {
    return scopes.with(
        tasks.stream().map(task -> new CallScope.Done(task.call(), nodeName(task))).toList());
  }

  private List<Node> parents(Task task) {
    return task.needs().isEmpty()
        ? List.of(boundary.node())
        : nodesOf(task.needs()).stream()
            .flatMap(need -> outbound.computeIfAbsent(need, nodes::outboundOf).stream())
            .distinct()
            .toList();
  }

  private List<Node> nodesOf(List<String> tasks) {
    return tasks.stream().map(settled::get).filter(Objects::nonNull).toList();
  }

  private String nodeName(Task task) {
    return boundary.node().name() + "." + task.name();
  }
}
