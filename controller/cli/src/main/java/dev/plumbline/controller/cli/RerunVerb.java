package dev.plumbline.controller.cli;

import dev.plumbline.controller.backend.RetryOptions;
import dev.plumbline.controller.client.NewWorkflows;
import dev.plumbline.controller.client.SubmitOverrides;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** The verbs that run workflows again. */
abstract class RerunVerb extends ClientVerb {
  @Parameters(
      paramLabel = "WORKFLOW",
      description =
          "The names of workflows, or @latest for the newest. The archive commands take UIDs or names.")
  private List<String> names = new ArrayList<>();

  @Mixin private final SelectorOptions selectors = new SelectorOptions();
  @Mixin private final ParameterOptions parameters = new ParameterOptions();
  @Mixin private final FollowOptions follow = new FollowOptions();
  @Mixin private final OutputOption output = new OutputOption();

  abstract ObjectNode rerun(Key workflow, Map<String, String> parameters);

  /** Starts each of the chosen workflows again. */
  void start(Map<String, String> parameters, Consumer<ObjectNode> started) {
    forEach(selectors.workflows(this, names), key -> started.accept(rerun(key, parameters)));
  }

  final List<String> names() {
    return names;
  }

  final SelectorOptions selectors() {
    return selectors;
  }

  @Override
  final void run() {
    follow.check(this);
    List<ObjectNode> started = new ArrayList<>();
    start(parameters.values(), started::add);
    follow.follow(this, started, output, new TreeOptions());
  }

  @Command(
      name = "retry",
      description = "Run the failed nodes of workflows again, and keep the successful ones.")
  static class InPlace extends RerunVerb {
    @Mixin private final NodeOption nodes = new NodeOption();

    @Option(
        names = "--restart-successful",
        description = "Also run again the successful nodes that --node-field-selector selects.")
    private boolean restartSuccessful;

    @Override
    void checkOptions() {
      if (restartSuccessful == (nodes.selector() == null)) {
        throw misuse("--restart-successful and --node-field-selector go together");
      }
    }

    @Override
    final ObjectNode rerun(Key workflow, Map<String, String> parameters) {
      return backend().retry(workflow, options(parameters));
    }

    final RetryOptions options(Map<String, String> parameters) {
      return new RetryOptions(parameters, nodes.selector());
    }
  }

  @Command(name = "resubmit", description = "Run workflows again, under new names.")
  static class AsCopy extends RerunVerb {
    @Option(
        names = "--memoized",
        description = "Reuse the results of the successful nodes of a failed workflow.")
    private boolean memoized;

    @Option(
        names = "--priority",
        paramLabel = "N",
        description =
            "The priority of the workflow. When workflows must wait, a higher one starts first.")
    private @Nullable Integer priority;

    @Override
    final ObjectNode rerun(Key workflow, Map<String, String> parameters) {
      return resubmit(backend().require(Resource.WORKFLOW, workflow), parameters);
    }

    final ObjectNode resubmit(ObjectNode original, Map<String, String> parameters) {
      ObjectNode copy = NewWorkflows.resubmission(original, memoized);
      SubmitOverrides.ofParameters(parameters).applyTo(copy);
      if (priority != null) {
        WorkflowView.of(copy).editSpec().setPriority(priority);
      }
      return backend()
          .create(
              Resource.WORKFLOW,
              backend().withNamespaceAndInstance(Resource.WORKFLOW, copy),
              false);
    }
  }
}
