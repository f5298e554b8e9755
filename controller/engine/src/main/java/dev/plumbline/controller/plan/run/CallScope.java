package dev.plumbline.controller.plan.run;

import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.NodeGraph;
import dev.plumbline.controller.plan.value.CallVariables;
import dev.plumbline.controller.plan.value.Loop;
import dev.plumbline.controller.view.WorkflowStepView;
import dev.plumbline.model.status.NodePhase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds what a call, or a template's outputs, can read of the other calls in their boundary. */
final class CallScope {
  /** A call with more variables is a layer of its own, which its readers share and do not copy. */
  private static final int MOST_COPIED = 64;

  /** A call that is done. */
  record Done(WorkflowStepView call, String nodeName) {}

  private final NodeGraph nodes;
  private final TemplateRunner templates;
  private final Boundary boundary;

  /** Many calls may read one loop, whose outputs are costly to gather. */
  private final Map<String, CallVariables> byNodeName = new HashMap<>();

  private final Map<CallVariables, Scope> layers = new HashMap<>();

  CallScope(NodeGraph nodes, TemplateRunner templates, Boundary boundary) {
    this.nodes = nodes;
    this.templates = templates;
    this.boundary = boundary;
  }

  /** The template's own variables, and those of the given calls. */
  Scope with(List<Done> calls) {
    Scope scope = boundary.owner().scope();
    CallVariables copied = new CallVariables(nodes);
    for (Done done : calls) {
      CallVariables own = byNodeName.computeIfAbsent(done.nodeName(), unused -> variablesOf(done));
      if (own.size() > MOST_COPIED) {
        scope = scope.with(layers.computeIfAbsent(own, CallVariables::scope));
      } else {
        copied.addAll(own);
      }
    }
    return scope.with(copied.scope());
  }

  private CallVariables variablesOf(Done done) {
    CallVariables variables = new CallVariables(nodes);
    String prefix = boundary.prefix() + "." + done.call().name();
    Node node = nodes.named(done.nodeName());
    if (node != null) {
      variables.addNode(prefix, node);
    }
    if (Loop.isLooped(done.call())) {
      List<Node> items = List.copyOf(nodes.itemsOf(done.nodeName()).values());
      variables.addLoop(prefix, items, templates.declaredOutputs(done.call(), boundary));
    } else if (node == null
        || node.phase() == NodePhase.SKIPPED
        || node.phase() == NodePhase.OMITTED) {
      variables.addUnproduced(prefix, templates.declaredOutputs(done.call(), boundary));
    } else if (node.phase().isFailure()) {
      variables.addAbsentArtifacts(prefix, templates.declaredOutputs(done.call(), boundary));
    }
    return variables;
  }
}
