package dev.plumbline.model.pod;

import dev.plumbline.model.Choice;

/** The moments at which a workflow's claims can be deleted. */
public enum VolumeClaimGCStrategy implements Choice {
  /** When the workflow ends. */
  ON_WORKFLOW_COMPLETION("OnWorkflowCompletion"),
  /** When the workflow succeeds. */
  ON_WORKFLOW_SUCCESS("OnWorkflowSuccess");

  private final String text;

  VolumeClaimGCStrategy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
