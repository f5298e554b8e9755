package dev.plumbline.model.metrics;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;

/** A number, whole or not. */
public record Amount(@JsonValue BigDecimal value) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Amount {}
}
