package dev.plumbline.model.retry;

import dev.plumbline.model.Choice;

/** The outcomes that are retried. */
public enum RetryPolicy implements Choice {
  /** Both Failed and Error. */
  ALWAYS("Always"),
  /** Failed only. */
  ON_FAILURE("OnFailure"),
  /** Error only. */
  ON_ERROR("OnError"),
  /** Either, if the message looks like that of a passing fault. */
  ON_TRANSIENT_ERROR("OnTransientError");

  private final String text;

  RetryPolicy(String text) {
    this.text = text;
  }

  @Override
  public String text() {
    return text;
  }
}
