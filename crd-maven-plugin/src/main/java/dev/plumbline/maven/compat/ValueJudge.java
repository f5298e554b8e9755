package dev.plumbline.maven.compat;

import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.validate.Verdict;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Judges many values against one schema. It makes that the spec of a kind, since the validator
 * keeps compiled rules only for the kinds of its graph.
 */
final class ValueJudge {
  private static final String GROUP = "example.com";
  private static final Kind.Names NAMES =
      new Kind.Names("Value", "ValueList", "values", "value", List.of(), List.of());

  private final Validator validator;

  ValueJudge(TypeGraph graph, Schema schema) {
    Schema root = Schema.of(new Shape.Struct(Map.of("spec", schema), false));
    Version version =
        new Version("v1", true, true, false, null, root, false, null, List.of(), List.of());
    Kind kind =
        new Kind(GROUP, NAMES, false, List.of(version), Map.of(), Map.of(), null, Origin.NONE);
    validator = new Validator(new TypeGraph(List.of(kind), graph.types()));
  }

  Verdict judge(JsonNode value) {
    ObjectNode resource =
        JsonNodeFactory.instance
            .objectNode()
            .put("apiVersion", GROUP + "/v1")
            .put("kind", NAMES.kind());
    resource.putObject("metadata").put("name", "value");
    return validator.validate(resource.set("spec", value));
  }
}
