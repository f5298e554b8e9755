package dev.plumbline.controller.plan.edit;

import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.SuppliedOutputs;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.view.NodeStatusView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.NodeType;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** The Suspend nodes that wait for a client. */
final class SuspendedNodes {
  private final WorkflowDraft draft;

  SuspendedNodes(WorkflowDraft draft) {
    this.draft = draft;
  }

  List<Node> all() {
    return draft.nodes().all().stream()
        .filter(node -> node.type() == NodeType.SUSPEND && node.phase() == NodePhase.RUNNING)
        .toList();
  }

  List<Node> matching(Predicate<JsonNode> selector) {
    List<Node> matches = all().stream().filter(node -> selector.test(node.tree())).toList();
    if (matches.isEmpty()) {
      throw new EditRefused("no suspended node of " + draft.name() + " matches the selector");
    }
    return matches;
  }

  void supply(Node node, Map<String, String> values) {
    Function<String, ParameterView> outputs = node.outputs().parameters().byName();
    for (String name : values.keySet()) {
      ParameterView output = outputs.apply(name);
      if (!output.isSet()) {
        throw new EditRefused("node %s has no output parameter '%s'".formatted(node.name(), name));
      }
      if (!SuppliedOutputs.isAwaited(output)) {
        throw new EditRefused(
            "output parameter '%s' of node %s is already set".formatted(name, node.name()));
      }
    }
    SuppliedOutputs.supply(node, values);
  }

  void end(Node node, NodePhase phase, String message) {
    if (phase == NodePhase.SUCCEEDED) {
      SuppliedOutputs.fillDefaults(node)
          .ifPresent(
              problem -> {
                throw new EditRefused("cannot resume " + node.name() + ": " + problem);
              });
      node.set(NodeStatusView.PROGRESS, "1/1");
      draft.exportGlobals(node.outputs());
    }
    node.moveTo(phase, message);
  }
}
