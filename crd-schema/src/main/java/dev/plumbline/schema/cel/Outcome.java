package dev.plumbline.schema.cel;

/**
 * Why a rule did not pass.
 *
 * @param broken whether the server would refuse the value; if not, we could not tell
 */
public record Outcome(boolean broken, String message) {}
