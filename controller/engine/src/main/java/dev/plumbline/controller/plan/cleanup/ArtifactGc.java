package dev.plumbline.controller.plan.cleanup;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.plan.action.PlannedActions;
import dev.plumbline.controller.plan.action.Refusal;
import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.NodeIds;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.plan.status.PodFacts;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.pod.ArtifactGcPod;
import dev.plumbline.controller.pod.PodOutcome;
import dev.plumbline.controller.view.ArtGCStatusView;
import dev.plumbline.controller.view.ArtifactGCView;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.model.Choice;
import dev.plumbline.model.artifact.ArtifactGCStrategy;
import dev.plumbline.model.status.ConditionType;
import dev.plumbline.model.status.NodePhase;
import io.fabric8.kubernetes.api.model.Pod;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Deletes a finished workflow's stored outputs through pods, holding a finalizer until then. */
public final class ArtifactGc {
  private static final String FINALIZER = ArgoLabels.PREFIX + "artifact-gc";
  private static final String RECOUPED = ArtGCStatusView.PODS_RECOUPED;

  /** A pod gets its list of artifacts in one variable, whose size is limited. */
  private static final int PER_POD = 100;

  private final Snapshot snapshot;
  private final WorkflowDraft draft;
  private final WorkflowSpecView spec;
  private final PlannedActions actions;

  private record Stored(Node node, ArtifactView artifact) {}

  /** The artifacts that one pod deletes. */
  private record Batch(String podName, ArtifactGCView settings, List<Stored> stored) {
    Map<Node, List<ArtifactView>> byNode() {
      return stored.stream()
          .collect(
              Collectors.groupingBy(
                  Stored::node, Collectors.mapping(Stored::artifact, Collectors.toList())));
    }
  }

  ArtifactGc(
      Snapshot snapshot, WorkflowDraft draft, WorkflowSpecView spec, PlannedActions actions) {
    this.snapshot = snapshot;
    this.draft = draft;
    this.spec = spec;
    this.actions = actions;
  }

  /** Adds the finalizer if a pod with these outputs may store something that is to be deleted. */
  public static void holdFor(WorkflowDraft draft, JsonNode ofWorkflow, OutputsView outputs) {
    boolean collects =
        isCollected(ArtifactGCView.of(ofWorkflow))
            || outputs.artifacts().stream()
                .anyMatch(each -> isCollected(settings(ofWorkflow, each)));
    if (collects && !draft.isBeingDeleted()) {
      draft.setFinalizer(FINALIZER, true);
    }
  }

  void plan() {
    if (!draft.hasFinalizer(FINALIZER)) {
      return;
    }
    boolean done = collect(ArtifactGCStrategy.ON_WORKFLOW_COMPLETION, "wfcomp");
    done &=
        draft.isBeingDeleted()
            ? collect(ArtifactGCStrategy.ON_WORKFLOW_DELETION, "wfdel")
            : batches(ArtifactGCStrategy.ON_WORKFLOW_DELETION, "wfdel").isEmpty();
    if (done) {
      draft.setFinalizer(FINALIZER, false);
    }
  }

  /** Whether the finalizer need not wait for this strategy any longer. */
  private boolean collect(ArtifactGCStrategy strategy, String abbreviation) {
    boolean forced = spec.artifactGC().forceFinalizerRemoval();
    List<Batch> batches = batches(strategy, abbreviation);
    Map<String, Pod> pods = new HashMap<>();
    snapshot.pods().stream()
        .filter(pod -> PodFacts.isOwnedBy(pod, draft))
        .forEach(pod -> pods.put(pod.getMetadata().getName(), pod));
    for (Batch batch : batches) {
      if (!isRecouped(batch)) {
        advance(batch, Optional.ofNullable(pods.get(batch.podName())));
      }
    }
    mark(ArtGCStatusView.STRATEGIES_PROCESSED, strategy.text());
    return batches.stream().allMatch(batch -> isRecouped(batch) && (forced || isDeleted(batch)));
  }

  private void advance(Batch batch, Optional<Pod> pod) {
    if (pod.isEmpty()) {
      PlanError.in(() -> launch(batch)).ifPresent(problem -> fail(batch, problem));
      return;
    }
    PodOutcome outcome = PodOutcome.of(pod.get());
    if (outcome.phase() == NodePhase.SUCCEEDED) {
      batch.byNode().forEach(ArtifactGc::markDeleted);
      mark(RECOUPED, batch.podName());
      actions.afterSave(new Action.DeletePod(batch.podName()));
    } else if (outcome.phase().isFailure() && !PodFacts.isBeingDeleted(pod.get())) {
      // One that is drained is no failure: it is made again once it is gone.
      fail(batch, outcome.message());
      if (!PodFacts.hasEnded(pod.get())) {
        actions.stop(pod.get());
      }
    } else if (outcome.needsStop()) {
      actions.stop(pod.get());
    }
  }

  private void launch(Batch batch) {
    Refusal refusal = snapshot.refusals().get(Refusal.key("Pod", batch.podName()));
    if (refusal == null) {
      JsonNode repository = draft.status().artifactRepositoryRef().artifactRepositoryJson();
      List<JsonNode> artifacts =
          batch.stored().stream().map(each -> each.artifact().json()).toList();
      JsonNode pod =
          ArtifactGcPod.build(
              batch.podName(),
              draft.metadata().json(),
              spec.json(),
              batch.settings().json(),
              artifacts,
              repository,
              snapshot.config());
      actions.create(new Action.Create(ArgoJson.bind(pod, Pod.class)));
    } else if (refusal.permanent()) {
      throw new PlanError(refusal.message());
    } else {
      actions.wakeAt(
          draft.now().plus(Refusal.pauseAfter(Duration.between(draft.finishedAt(), draft.now()))));
    }
  }

  private void fail(Batch batch, String problem) {
    draft.setCondition(
        ConditionType.ARTIFACT_GC_ERROR,
        true,
        "pod " + batch.podName() + " did not delete its artifacts: " + problem);
    mark(RECOUPED, batch.podName());
  }

  /** Deleted artifacts are listed too, so that each batch keeps its name from plan to plan. */
  private List<Batch> batches(ArtifactGCStrategy strategy, String abbreviation) {
    Map<ArtifactGCView, List<Stored>> bySettings = new LinkedHashMap<>();
    for (Node node :
        draft.nodes().all().stream()
            .filter(ArtifactGc::hasStored)
            .sorted(Comparator.comparing(Node::id))
            .toList()) {
      for (ArtifactView artifact : node.outputs().artifacts()) {
        ArtifactGCView settings = settings(spec.artifactGCJson(), artifact);
        if (strategy.is(Trees.text(settings.strategyJson()))) {
          bySettings
              .computeIfAbsent(settings, key -> new ArrayList<>())
              .add(new Stored(node, artifact));
        }
      }
    }
    List<Batch> batches = new ArrayList<>();
    bySettings.forEach(
        (settings, all) -> {
          for (int from = 0; from < all.size(); from += PER_POD) {
            String hash = NodeIds.hash(draft.finishedAt() + "/" + batches.size());
            String name = draft.name() + "-artgc-" + abbreviation + "-" + hash;
            batches.add(
                new Batch(name, settings, all.subList(from, Math.min(all.size(), from + PER_POD))));
          }
        });
    return batches;
  }

  /** The artifacts of a cache hit belong to the workflow that filled the cache. */
  private static boolean hasStored(Node node) {
    return node.hasPod() && !node.view().memoizationStatus().hit();
  }

  private boolean isRecouped(Batch batch) {
    return draft.status().artifactGCStatus().podsRecouped().containsKey(batch.podName());
  }

  private static boolean isDeleted(Batch batch) {
    return batch.byNode().entrySet().stream()
        .allMatch(each -> areDeleted(each.getKey(), each.getValue()));
  }

  private static boolean areDeleted(Node node, List<ArtifactView> artifacts) {
    Function<String, ArtifactView> current = node.outputs().artifacts().byName();
    return artifacts.stream().allMatch(artifact -> current.apply(artifact.name()).deleted());
  }

  private static void markDeleted(Node node, List<ArtifactView> artifacts) {
    List<JsonNode> marked =
        artifacts.stream().map(artifact -> artifact.shallowCopy().setDeleted(true).json()).toList();
    OutputsView outputs = node.outputs().shallowCopy();
    node.setOutputs(outputs.setArtifacts(Trees.withNamed(outputs.artifactsJson(), marked)));
  }

  private void mark(String map, String key) {
    ObjectNode status = draft.statusMap(WorkflowStatusView.ARTIFACT_GC_STATUS);
    status.set(map, Trees.copy(status.path(map)).put(key, true));
  }

  /** An artifact's own settings over the workflow's. */
  private static ArtifactGCView settings(JsonNode ofWorkflow, ArtifactView artifact) {
    ObjectNode settings = Trees.copy(ofWorkflow);
    artifact
        .artifactGCJson()
        .forEachEntry(
            (field, value) -> {
              if (value.isObject() || !value.asString().isEmpty()) {
                settings.set(field, value);
              }
            });
    return ArtifactGCView.of(settings);
  }

  private static boolean isCollected(ArtifactGCView settings) {
    return Choice.parse(ArtifactGCStrategy.class, Trees.text(settings.strategyJson()))
        .filter(strategy -> strategy != ArtifactGCStrategy.NEVER)
        .isPresent();
  }
}
