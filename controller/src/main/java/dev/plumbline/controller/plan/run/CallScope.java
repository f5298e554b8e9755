package dev.plumbline.controller.plan.run;

import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.NodeGraph;
import dev.plumbline.controller.plan.status.Trees;
import dev.plumbline.controller.plan.value.CallVariables;
import dev.plumbline.controller.plan.value.Loop;
import dev.plumbline.model.status.NodePhase;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Builds what a call, or a template's outputs, can read of the other calls in their boundary. */
final class CallScope {
  private final NodeGraph nodes;
  private final TemplateRunner templates;
  private final Boundary boundary;
  private final CallVariables variables;

  CallScope(NodeGraph nodes, TemplateRunner templates, Boundary boundary) {
    this.nodes = nodes;
    this.templates = templates;
    this.boundary = boundary;
    this.variables = new CallVariables(nodes);
  }

  /**
   * Adds a call that is done.
   *
   * @param holder the node under which its items hang, if it is looped
   */
  void add(JsonNode call, String nodeName, @Nullable Node holder) {
    String prefix = boundary.prefix() + "." + Trees.name(call);
    Node node = nodes.named(nodeName);
    if (node != null) {
      variables.addNode(prefix, node);
    }
    if (Loop.isLooped(call)) {
      List<Node> items =
          holder == null ? List.of() : List.copyOf(Loops.itemsOf(nodes, holder, nodeName).values());
      variables.addLoop(prefix, items, templates.declaredOutputs(call, boundary));
    } else if (node == null
        || node.phase() == NodePhase.SKIPPED
        || node.phase() == NodePhase.OMITTED) {
      variables.addUnproduced(prefix, templates.declaredOutputs(call, boundary));
    }
  }

  Scope build() {
    return boundary.owner().scope().with(variables.scope());
  }
}
