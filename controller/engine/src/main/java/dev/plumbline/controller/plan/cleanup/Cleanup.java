package dev.plumbline.controller.plan.cleanup;

import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.plan.action.PlannedActions;
import dev.plumbline.controller.plan.budget.Pass;
import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.lock.WorkflowLocks;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.view.TTLStrategyView;
import dev.plumbline.controller.view.VolumeView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowTaskResultView;
import dev.plumbline.model.Choice;
import dev.plumbline.model.artifact.ArtifactGCStrategy;
import dev.plumbline.model.pod.PodGCStrategy;
import dev.plumbline.model.pod.VolumeClaimGCStrategy;
import dev.plumbline.model.status.WorkflowPhase;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * Plans the clean-up of one workflow.
 *
 * @param spec the effective spec, which for a rejected workflow may have any shape
 */
public record Cleanup(
    Snapshot snapshot,
    WorkflowDraft draft,
    WorkflowSpecView spec,
    PlannedActions actions,
    Pass pass) {

  /** Checks the settings after their tags are resolved, which the schema could not. */
  public static void check(WorkflowSpecView spec) {
    requireKnown(spec.podGC().strategy(), WorkflowSpecView.POD_GC, PodGCStrategy.class);
    requireKnown(
        spec.volumeClaimGC().strategy(),
        WorkflowSpecView.VOLUME_CLAIM_GC,
        VolumeClaimGCStrategy.class);
    requireKnown(
        spec.artifactGC().strategy(), WorkflowSpecView.ARTIFACT_GC, ArtifactGCStrategy.class);
    PodGc.check(spec.podGC());
  }

  private static <E extends Enum<E> & Choice> void requireKnown(
      String strategy, String field, Class<E> strategies) {
    if (!strategy.isEmpty() && Choice.parse(strategies, strategy).isEmpty()) {
      throw new PlanError("'" + strategy + "' is not a strategy of " + field);
    }
  }

  public void plan() {
    ArchiveHold.update(draft, snapshot.config().persistence());
    PodGc pods = new PodGc(snapshot, draft, spec, actions, pass);
    if (draft.isFinished()) {
      // A workflow that was rejected while it ran still has this.
      draft.setFinalizer(WorkflowLocks.FINALIZER, false);
      // Pods are cleaned up last, so an open pod means that an earlier clean-up was interrupted.
      if (!draft.wasFinished() || pods.isUnfinished()) {
        deleteClaimsAndBudget();
      }
      for (JsonNode result : snapshot.taskResults()) {
        String name = WorkflowTaskResultView.of(result).metadata().name();
        pass.visit("result:" + name, () -> actions.afterSave(new Action.DeleteTaskResult(name)));
      }
      new ArtifactGc(snapshot, draft, spec, actions).plan();
    }
    pods.plan();
    if (draft.isFinished()
        && !draft.isBeingDeleted()
        && !pass.hasLeftWork()
        && !ArchiveHold.holds(draft)) {
      expire();
    }
  }

  private void deleteClaimsAndBudget() {
    // Until the workflow has run, a budget of its name is somebody else's.
    boolean hasRun =
        !draft.nodes().all().isEmpty()
            || draft.savedPhase().equals(Optional.of(WorkflowPhase.RUNNING));
    if (spec.hasPodDisruptionBudget() && hasRun) {
      actions.afterSave(new Action.DeleteBudget(draft.name()));
    }
    String strategy = spec.volumeClaimGC().strategy();
    if (draft.is(WorkflowPhase.SUCCEEDED)
        || VolumeClaimGCStrategy.ON_WORKFLOW_COMPLETION.is(strategy)) {
      for (VolumeView volume : draft.status().persistentVolumeClaims()) {
        actions.afterSave(new Action.DeleteClaim(volume.persistentVolumeClaim().claimName()));
      }
    }
  }

  private void expire() {
    TTLStrategyView ttl = spec.ttlStrategy();
    JsonNode seconds =
        draft.is(WorkflowPhase.SUCCEEDED) && ttl.hasSecondsAfterSuccess()
            ? ttl.secondsAfterSuccessJson()
            : draft.is(WorkflowPhase.FAILED) && ttl.hasSecondsAfterFailure()
                ? ttl.secondsAfterFailureJson()
                : ttl.secondsAfterCompletionJson();
    if (seconds.isNumber()
        && actions.isDue(
            draft.finishedAt().plusSeconds(seconds.asInt(Integer.MAX_VALUE)), draft.now())) {
      actions.afterSave(new Action.DeleteWorkflow());
    }
  }
}
