package dev.plumbline.model.cron;

import dev.plumbline.model.Choice;

/** What happens at a scheduled time if an earlier run is still active. */
public enum ConcurrencyPolicy implements Choice {
  /** Both run. */
  ALLOW("Allow"),
  /** The new run is left out. */
  FORBID("Forbid"),
  /** The earlier run is terminated. */
  REPLACE("Replace");

  private final String text;

  ConcurrencyPolicy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
