package dev.plumbline.controller.client;

/** A well-formed request that cannot be met, such as one for a workflow that does not exist. */
public final class Declined extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Declined(String message) {
    super(message);
  }
}
