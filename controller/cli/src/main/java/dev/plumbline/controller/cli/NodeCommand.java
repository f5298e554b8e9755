package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.NodeSelector;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.model.status.NodePhase;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plumbline node}. */
@Command(
    name = "node",
    description = "Change a workflow's suspended nodes.",
    subcommands = NodeCommand.SetValues.class)
final class NodeCommand {
  @Command(
      name = "set",
      description =
          "Set the output parameters, phase or message of the suspended nodes that --node-field-selector selects.")
  static final class SetValues extends ClientVerb {
    @Parameters(
        paramLabel = "WORKFLOW",
        description = "The name of a workflow, or @latest for the newest.")
    private String name = "";

    @Mixin private final NodeOption nodes = new NodeOption();

    @Option(
        names = {"-p", "--output-parameter"},
        paramLabel = "NAME=VALUE",
        description =
            "Set an output parameter that is declared with valueFrom.supplied. May be repeated.")
    private Map<String, String> outputs = new LinkedHashMap<>();

    @Option(
        names = "--phase",
        paramLabel = "PHASE",
        description = "Set the phase of the nodes, such as Succeeded or Failed.")
    private @Nullable NodePhase phase;

    @Option(
        names = {"-m", "--message"},
        paramLabel = "TEXT",
        description = "Set the message of the nodes.")
    private @Nullable String message;

    @Override
    void run() {
      NodeSelector selector = nodes.selector();
      if (selector == null) {
        throw misuse("choose the nodes with --node-field-selector");
      }
      if (outputs.isEmpty() && phase == null && message == null) {
        throw misuse("give -p, --phase or -m");
      }
      if (phase != null && !phase.isFinished() && phase != NodePhase.RUNNING) {
        throw misuse("a suspended node cannot go back to Pending");
      }
      outputs.replaceAll((output, value) -> GoQuotes.strip(value));
      backend().setNodes(backend().key(Resource.WORKFLOW, name), selector, outputs, phase, message);
      out().println("workflow values set");
    }
  }
}
