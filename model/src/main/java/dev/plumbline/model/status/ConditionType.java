package dev.plumbline.model.status;

import dev.plumbline.model.Choice;

/** The facts that conditions state. */
public enum ConditionType implements Choice {
  /** A pod of the workflow runs. */
  POD_RUNNING("PodRunning"),
  /** The workflow has ended. */
  COMPLETED("Completed"),
  /** The spec has a doubtful part. */
  SPEC_WARNING("SpecWarning"),
  /** The spec is invalid. */
  SPEC_ERROR("SpecError"),
  /** A metric could not be emitted. */
  METRICS_ERROR("MetricsError"),
  /** An artifact could not be deleted. */
  ARTIFACT_GC_ERROR("ArtifactGCError"),
  /** A scheduled workflow could not be created. */
  SUBMISSION_ERROR("SubmissionError");

  private final String text;

  ConditionType(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
