package dev.plumbline.model.status;

import dev.plumbline.model.Choice;

/** The sorts of node. */
public enum NodeType implements Choice {
  /** A template that runs in a pod. */
  POD("Pod"),
  /** One container of a set. */
  CONTAINER("Container"),
  /** A steps template. */
  STEPS("Steps"),
  /** One group of steps. */
  STEP_GROUP("StepGroup"),
  /** A DAG template. */
  DAG("DAG"),
  /** The items of a looped task. */
  TASK_GROUP("TaskGroup"),
  /** The attempts of a retried template. */
  RETRY("Retry"),
  /** A call that did not run. */
  SKIPPED("Skipped"),
  /** A suspend template. */
  SUSPEND("Suspend"),
  /** An HTTP template. */
  HTTP("HTTP"),
  /** A plugin template. */
  PLUGIN("Plugin");

  private final String text;

  NodeType(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
