package dev.plumbline.model.template;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** A group of steps that run together. */
public record ParallelSteps(@JsonValue List<WorkflowStep> steps) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public ParallelSteps {}
}
