package dev.plumbline.controller.plan.value;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.expr.WorkLimit;
import dev.plumbline.controller.view.Trees;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;
import tools.jackson.databind.util.RawValue;

/** JSON inside parameters. Numbers keep their digits on the way through, and keys are sorted. */
final class ParameterJson {
  private static final ObjectWriter WRITER =
      ArgoJson.mapper().writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED);

  private ParameterJson() {}

  /**
   * Empty if the text is not JSON. A number is kept as its text, which may be an id like 12e345.
   */
  static Optional<JsonNode> parse(String text) {
    WorkLimit.spendOnJson(text);
    try (JsonParser parser = ArgoJson.mapper().createParser(text)) {
      JsonNode value = parser.nextToken() == null ? null : read(parser);
      return parser.nextToken() == null ? Optional.ofNullable(value) : Optional.empty();
    } catch (JacksonException notJson) {
      return Optional.empty();
    }
  }

  /**
   * A part of a manifest with its fractions in plain decimals, where JSON would use an exponent.
   */
  static JsonNode withPlainNumbers(JsonNode value) {
    return Trees.map(
        value,
        UnaryOperator.identity(),
        leaf -> leaf.isFloatingPointNumber() ? literal(Trees.text(leaf)) : leaf);
  }

  static String compact(JsonNode value) {
    return WRITER.writeValueAsString(value);
  }

  /** A string as it is, and anything else as compact JSON. */
  static String bare(JsonNode value) {
    return value.isString() ? value.stringValue() : compact(value);
  }

  private static JsonNode read(JsonParser parser) {
    if (parser.isExpectedStartObjectToken()) {
      ObjectNode object = Trees.object();
      for (String key = parser.nextName(); key != null; key = parser.nextName()) {
        parser.nextToken();
        object.set(key, read(parser));
      }
      return object;
    } else if (parser.isExpectedStartArrayToken()) {
      ArrayNode array = Trees.array();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        array.add(read(parser));
      }
      return array;
    }
    return parser.hasToken(JsonToken.VALUE_STRING)
        ? StringNode.valueOf(parser.getString())
        : literal(parser.getString());
  }

  /** A number, a boolean or null, which is written out exactly as this text. */
  private static JsonNode literal(String text) {
    return JsonNodeFactory.instance.rawValueNode(new RawValue(text));
  }
}
