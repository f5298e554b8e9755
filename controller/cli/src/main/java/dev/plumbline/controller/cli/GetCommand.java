package dev.plumbline.controller.cli;

import dev.plumbline.controller.api.CompressedNodes;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.kube.Resource;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline get}. */
@Command(name = "get", description = "Show workflows and their nodes.")
final class GetCommand extends ClientVerb {
  @Parameters(
      paramLabel = "WORKFLOW",
      arity = "1..*",
      description = "The names of workflows, or @latest for the newest.")
  private List<String> names = new ArrayList<>();

  @Mixin private final TreeOptions tree = new TreeOptions();
  @Mixin private final OutputOption output = new OutputOption();

  @Override
  void run() {
    forEach(names, name -> show(backend().require(Resource.WORKFLOW, name)));
  }

  private void show(ObjectNode workflow) {
    output.print(out(), workflow, () -> tree.describe(workflow, output.format()));
    if (NodeStorage.isOffloaded(workflow)) {
      note(whyNodesAreMissing(workflow));
    }
    try {
      // Nodes that are still packed here could not be read; this says why.
      CompressedNodes.expand(workflow);
    } catch (IllegalArgumentException damaged) {
      note(String.valueOf(damaged.getMessage()));
    }
  }
}
