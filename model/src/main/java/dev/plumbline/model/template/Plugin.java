package dev.plumbline.model.template;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.fabric8.generator.annotation.Size;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * Work for an executor plugin: one key, the plugin's name, with a value in the plugin's own format.
 */
public record Plugin(@JsonValue @Size(min = 1, max = 1) Map<String, JsonNode> value) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Plugin {}
}
