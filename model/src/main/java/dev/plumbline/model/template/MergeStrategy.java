package dev.plumbline.model.template;

import dev.plumbline.model.Choice;

/** The types of patch. */
public enum MergeStrategy implements Choice {
  /** A strategic merge patch. */
  STRATEGIC("strategic"),
  /** A JSON merge patch. */
  MERGE("merge"),
  /** A JSON patch. */
  JSON("json");

  private final String text;

  MergeStrategy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
