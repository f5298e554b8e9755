package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.SubmitOverrides;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.StringNode;

/** The options that change a workflow on its way to the cluster. */
final class OverrideOptions {
  @Mixin private final ParameterOptions parameters = new ParameterOptions();

  @Option(names = "--name", paramLabel = "NAME", description = "Override metadata.name.")
  private @Nullable String name;

  @Option(
      names = "--generate-name",
      paramLabel = "PREFIX",
      description = "Override metadata.generateName.")
  private @Nullable String generateName;

  @Option(
      names = {"-l", "--labels"},
      paramLabel = "KEY=VALUE",
      split = ",",
      description = "Add these labels, separated by commas.")
  private Map<String, String> labels = new LinkedHashMap<>();

  @Option(
      names = "--entrypoint",
      paramLabel = "TEMPLATE",
      description = "Start at this template instead of the entrypoint in the manifest.")
  private @Nullable String entrypoint;

  @Option(
      names = "--serviceaccount",
      paramLabel = "NAME",
      description = "Run the workflow's pods under this service account.")
  private @Nullable String serviceAccount;

  @Option(
      names = "--priority",
      paramLabel = "N",
      description =
          "The priority of the workflow. When workflows must wait, a higher one starts first.")
  private @Nullable Integer priority;

  SubmitOverrides overrides() {
    Map<String, JsonNode> spec = new LinkedHashMap<>();
    if (entrypoint != null) {
      spec.put(WorkflowSpecView.ENTRYPOINT, StringNode.valueOf(entrypoint));
    }
    if (serviceAccount != null) {
      spec.put(WorkflowSpecView.SERVICE_ACCOUNT_NAME, StringNode.valueOf(serviceAccount));
    }
    if (priority != null) {
      spec.put(WorkflowSpecView.PRIORITY, IntNode.valueOf(priority));
    }
    return new SubmitOverrides(name, generateName, labels, spec, parameters.values());
  }
}
