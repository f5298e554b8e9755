package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.NodeSelector;
import dev.plumbline.controller.display.NodeTree;
import dev.plumbline.controller.display.WorkflowSummary;
import dev.plumbline.controller.view.NodeStatusView;
import dev.plumbline.model.status.NodePhase;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The options that narrow the node tree, and the text of a workflow under them. */
final class TreeOptions {
  @Option(
      names = "--status",
      paramLabel = "PHASE",
      description = "Show only the nodes in this phase, such as Failed.")
  private @Nullable NodePhase phase;

  @Mixin private final NodeOption nodes = new NodeOption();

  String describe(JsonNode workflow, OutputFormat format) {
    Instant now = Instant.now();
    String tree =
        format == OutputFormat.SHORT
            ? ""
            : NodeTree.of(workflow, this::shows, format == OutputFormat.WIDE, now);
    return WorkflowSummary.of(workflow, now) + (tree.isEmpty() ? "" : "\n" + tree);
  }

  private boolean shows(JsonNode node) {
    NodeSelector selector = nodes.selector();
    return (phase == null || phase.name().equalsIgnoreCase(NodeStatusView.of(node).phaseText()))
        && (selector == null || selector.test(node));
  }
}
