package dev.plumbline.model.artifact;

import dev.plumbline.model.Choice;

/** The moments at which stored artifacts can be deleted. */
public enum ArtifactGCStrategy implements Choice {
  /** When the workflow ends. */
  ON_WORKFLOW_COMPLETION("OnWorkflowCompletion"),
  /** When the workflow is deleted. */
  ON_WORKFLOW_DELETION("OnWorkflowDeletion"),
  /** They are kept. */
  NEVER("Never");

  private final String text;

  ArtifactGCStrategy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
