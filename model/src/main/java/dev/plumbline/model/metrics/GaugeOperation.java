package dev.plumbline.model.metrics;

import dev.plumbline.model.Choice;

/** What a gauge does with its value. */
public enum GaugeOperation implements Choice {
  /** Takes it. */
  SET("Set"),
  /** Rises by it. */
  ADD("Add"),
  /** Falls by it. */
  SUB("Sub");

  private final String text;

  GaugeOperation(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
