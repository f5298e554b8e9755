package dev.plumbline.model.status;

import dev.plumbline.model.Choice;

/** How far a workflow has come. */
public enum WorkflowPhase implements Choice {
  /** It waits for its turn or for a lock. */
  PENDING("Pending"),
  /** It has started. */
  RUNNING("Running"),
  /** It ended well. */
  SUCCEEDED("Succeeded"),
  /** Its work failed, or its spec is invalid. */
  FAILED("Failed"),
  /** It could not be carried out. */
  ERROR("Error");

  private final String text;

  WorkflowPhase(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }

  /** Whether the workflow has ended. */
  public boolean isFinished() {
    return this != PENDING && this != RUNNING;
  }
}
