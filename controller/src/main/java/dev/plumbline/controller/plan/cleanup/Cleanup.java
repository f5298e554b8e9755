package dev.plumbline.controller.plan.cleanup;

import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.plan.action.Agenda;
import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.status.Draft;
import dev.plumbline.controller.plan.status.Trees;
import dev.plumbline.model.pod.VolumeClaimGCStrategy;
import dev.plumbline.model.status.WorkflowPhase;
import tools.jackson.databind.JsonNode;

/**
 * Plans the clean-up of one workflow.
 *
 * @param spec the effective spec, which for a rejected workflow may have any shape
 */
public record Cleanup(Snapshot snapshot, Draft draft, JsonNode spec, Agenda agenda) {

  public void plan() {
    PodGc pods = new PodGc(snapshot, draft, spec, agenda);
    if (draft.isFinished()) {
      // The pods are dealt with last, so one that is not shows that the rest may be undone too.
      if (!draft.wasFinished() || pods.isUnfinished()) {
        deleteClaimsAndBudget();
      }
      snapshot
          .taskResults()
          .forEach(
              result ->
                  agenda.afterSave(
                      new Action.DeleteTaskResult(Trees.name(result.path("metadata")))));
      new ArtifactGc(snapshot, draft, spec, agenda).plan();
    }
    pods.plan();
    if (draft.isFinished() && !draft.isBeingDeleted()) {
      expire();
    }
  }

  private void deleteClaimsAndBudget() {
    if (spec.hasNonNull("podDisruptionBudget") && draft.status().has("artifactRepositoryRef")) {
      agenda.afterSave(new Action.DeleteBudget(draft.name()));
    }
    String strategy = spec.path("volumeClaimGC").path("strategy").asString("");
    if (draft.is(WorkflowPhase.SUCCEEDED)
        || VolumeClaimGCStrategy.ON_WORKFLOW_COMPLETION.is(strategy)) {
      for (JsonNode volume : draft.status().path("persistentVolumeClaims")) {
        agenda.afterSave(
            new Action.DeleteClaim(
                volume.path("persistentVolumeClaim").path("claimName").asString("")));
      }
    }
  }

  private void expire() {
    JsonNode ttl = spec.path("ttlStrategy");
    String field =
        draft.is(WorkflowPhase.SUCCEEDED)
            ? "secondsAfterSuccess"
            : draft.is(WorkflowPhase.FAILED) ? "secondsAfterFailure" : "";
    JsonNode seconds = ttl.hasNonNull(field) ? ttl.path(field) : ttl.path("secondsAfterCompletion");
    if (seconds.isNumber()
        && agenda.isDue(
            draft.finishedAt().plusSeconds(seconds.asInt(Integer.MAX_VALUE)), draft.now())) {
      agenda.afterSave(new Action.DeleteWorkflow());
    }
  }
}
