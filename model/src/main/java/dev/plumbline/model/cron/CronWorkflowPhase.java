package dev.plumbline.model.cron;

import dev.plumbline.model.Choice;

/** Whether a CronWorkflow still schedules runs. */
public enum CronWorkflowPhase implements Choice {
  /** It does. */
  ACTIVE("Active"),
  /** Its stopStrategy has ended it. */
  STOPPED("Stopped");

  private final String text;

  CronWorkflowPhase(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
