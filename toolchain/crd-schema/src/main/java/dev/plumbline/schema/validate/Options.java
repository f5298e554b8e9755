package dev.plumbline.schema.validate;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * How an object is validated.
 *
 * @param strict whether an unknown field is an error, or is dropped with a warning
 * @param old the stored object, if this is an update: rules with {@code oldSelf} then run, and a
 *     fault in a value that did not change is let through
 */
@RecordBuilder
public record Options(boolean strict, Status status, @Nullable JsonNode old)
    implements OptionsBuilder.With {
  /** As {@code kubectl create}. */
  public static final Options DEFAULT = new Options(true, Status.AS_SERVER, null);

  /** What becomes of the object's {@code status}. */
  public enum Status {
    /** Checked, unless the kind has a status subresource: then it is dropped, but for its typos. */
    AS_SERVER,
    /** Checked in any case. */
    CHECKED,
    /** Dropped unseen. */
    LEFT_OUT
  }

  /** Starts from {@link #DEFAULT}. */
  public static OptionsBuilder builder() {
    return OptionsBuilder.builder(DEFAULT);
  }

  public Options lenient() {
    return new Options(false, status, old);
  }

  public Options updating(JsonNode oldObject) {
    return new Options(strict, status, oldObject);
  }
}
