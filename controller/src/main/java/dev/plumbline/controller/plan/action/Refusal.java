package dev.plumbline.controller.plan.action;

/**
 * Why the API server did not create an object.
 *
 * @param permanent false if trying again may help, as with quota, throttling or an outage
 */
public record Refusal(String message, boolean permanent) {
  /** The name under which the refusal to create an object is fed back. */
  public static String key(String kind, String name) {
    return kind + "/" + name;
  }
}
