package dev.plumbline.model.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an agent has done.
 *
 * @param nodes The results, by node id.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record WorkflowTaskSetStatus(@Nullable Map<String, NodeResult> nodes) {}
