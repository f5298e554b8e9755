package dev.plumbline.model.template;

import dev.plumbline.model.Choice;

/** What a resource template can do with an object. */
public enum ResourceAction implements Choice {
  /** Reads it. */
  GET("get"),
  /** Creates it. */
  CREATE("create"),
  /** Creates or updates it. */
  APPLY("apply"),
  /** Deletes it, if it exists. */
  DELETE("delete"),
  /** Overwrites it. */
  REPLACE("replace"),
  /** Changes a part of it. */
  PATCH("patch");

  private final String text;

  ResourceAction(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
