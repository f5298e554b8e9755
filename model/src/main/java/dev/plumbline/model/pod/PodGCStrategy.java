package dev.plumbline.model.pod;

import dev.plumbline.model.Choice;

/** The moments at which finished pods can be deleted. */
public enum PodGCStrategy implements Choice {
  /** As soon as the pod ends. */
  ON_POD_COMPLETION("OnPodCompletion"),
  /** As soon as the pod succeeds. */
  ON_POD_SUCCESS("OnPodSuccess"),
  /** When the workflow ends. */
  ON_WORKFLOW_COMPLETION("OnWorkflowCompletion"),
  /** When the workflow succeeds. */
  ON_WORKFLOW_SUCCESS("OnWorkflowSuccess");

  private final String text;

  PodGCStrategy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
