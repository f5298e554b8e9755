package dev.plumbline.controller.cli;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.backend.Backend;
import dev.plumbline.controller.client.ObjectWatch;
import dev.plumbline.controller.display.Times;
import dev.plumbline.controller.display.WorkflowSummary;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.WorkflowPhase;
import dev.plumbline.runtime.kube.Key;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** The options with which {@code list} and {@code delete} pick workflows. All given must hold. */
final class FilterOptions {

  @Mixin private final QueryOptions scope = new QueryOptions();

  @Option(
      names = "--status",
      paramLabel = "PHASE",
      split = ",",
      description = "Select only workflows in one of these phases, such as Failed,Error.")
  private List<WorkflowPhase> phases = new ArrayList<>();

  @Option(names = "--running", description = "Select only workflows that have not finished.")
  private boolean running;

  @Option(names = "--completed", description = "Select only workflows that have finished.")
  private boolean completed;

  @Option(
      names = "--resubmitted",
      description = "Select only workflows that were created by resubmitting another.")
  private boolean resubmitted;

  @Option(
      names = "--prefix",
      paramLabel = "TEXT",
      description = "Select only workflows whose names start with this text.")
  private String prefix = "";

  @Option(
      names = "--since",
      paramLabel = "AGE",
      converter = Converters.Age.class,
      description = "Select only workflows created within this duration, such as 10m, 3h or 7d.")
  private @Nullable Duration since;

  @Option(
      names = "--older",
      paramLabel = "AGE",
      converter = Converters.Age.class,
      description =
          "Select only workflows that finished longer ago than this duration, such as 7d.")
  private @Nullable Duration older;

  boolean allNamespaces() {
    return scope.allNamespaces();
  }

  boolean areGiven() {
    return scope.hasSelectors()
        || !phases.isEmpty()
        || running
        || completed
        || resubmitted
        || !prefix.isEmpty()
        || since != null
        || older != null;
  }

  void select(Backend backend, Consumer<ObjectNode> each) {
    Instant now = Instant.now();
    backend.list(
        Resource.WORKFLOW,
        scope.query(),
        workflow -> {
          if (hasState(workflow) && hasOrigin(workflow) && hasAge(workflow, now)) {
            each.accept(workflow);
          }
        });
  }

  private boolean hasState(ObjectNode workflow) {
    String phase = WorkflowSummary.phase(workflow);
    return !(ObjectWatch.isFinished(workflow) ? running : completed)
        && (phases.isEmpty() || phases.stream().map(Enum::name).anyMatch(phase::equalsIgnoreCase));
  }

  private boolean hasOrigin(ObjectNode workflow) {
    return Key.of(workflow).name().startsWith(prefix)
        && (!resubmitted
            || WorkflowView.of(workflow)
                .metadata()
                .labels()
                .containsKey(ArgoLabels.RESUBMITTED_FROM));
  }

  private boolean hasAge(ObjectNode workflow, Instant now) {
    Instant finished =
        Times.read(WorkflowView.of(workflow).status().finishedAtJson()).orElse(Instant.MAX);
    return (since == null || Times.created(workflow).isAfter(now.minus(since)))
        && (older == null || finished.isBefore(now.minus(older)));
  }
}
