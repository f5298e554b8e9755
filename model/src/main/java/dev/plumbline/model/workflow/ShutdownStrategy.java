package dev.plumbline.model.workflow;

import dev.plumbline.model.Choice;

/** The ways to end a workflow early. */
public enum ShutdownStrategy implements Choice {
  /** Exit handlers still run. */
  STOP("Stop"),
  /** Nothing more runs. */
  TERMINATE("Terminate");

  private final String text;

  ShutdownStrategy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
