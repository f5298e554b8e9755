package dev.plumbline.model.status;

import dev.plumbline.model.Choice;

/** How far a node has come. */
public enum NodePhase implements Choice {
  /** It waits to run. */
  PENDING("Pending"),
  /** It has started. */
  RUNNING("Running"),
  /** It ended well. */
  SUCCEEDED("Succeeded"),
  /** Its work failed. */
  FAILED("Failed"),
  /** It could not be carried out. */
  ERROR("Error"),
  /** Its when was false, or its loop was empty. */
  SKIPPED("Skipped"),
  /** Its depends was false. */
  OMITTED("Omitted");

  private final String text;

  NodePhase(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }

  /** Whether the node has ended, or will never run. */
  public boolean isFinished() {
    return this != PENDING && this != RUNNING;
  }

  /** Whether the node ended badly. */
  public boolean isFailure() {
    return this == FAILED || this == ERROR;
  }
}
