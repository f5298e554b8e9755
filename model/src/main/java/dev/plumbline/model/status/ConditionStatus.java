package dev.plumbline.model.status;

import dev.plumbline.model.Choice;

/** Whether a condition holds. */
public enum ConditionStatus implements Choice {
  /** It does. */
  TRUE("True"),
  /** It does not. */
  FALSE("False"),
  /** The controller cannot tell. */
  UNKNOWN("Unknown");

  private final String text;

  ConditionStatus(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
