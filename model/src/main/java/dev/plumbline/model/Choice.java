package dev.plumbline.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A constant of one of the API's enums. In a spec such a field is a string, since it may hold a tag
 * until the workflow runs.
 */
public interface Choice {
  /** The constant as manifests spell it. */
  @JsonValue
  String text();

  /** Whether a field has this value. */
  default boolean is(@Nullable String field) {
    return text().equals(field);
  }

  /** The constant that a field names, if it is set and names one. */
  static <E extends Enum<E> & Choice> Optional<E> parse(Class<E> type, @Nullable String field) {
    return Arrays.stream(type.getEnumConstants()).filter(each -> each.is(field)).findFirst();
  }
}
