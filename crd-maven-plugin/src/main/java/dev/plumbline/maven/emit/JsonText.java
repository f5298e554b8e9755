package dev.plumbline.maven.emit;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.io.NumberOutput;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;

/** Indented JSON that is the same on every platform, written without the cost of a mapper. */
public final class JsonText {
  private static final JsonFactory FACTORY = new JsonFactory();

  private JsonText() {}

  public static String of(JsonNode node) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(new Indented(), text)) {
      write(node, out);
    }
    return text.append('\n').toString();
  }

  private static void write(JsonNode node, JsonGenerator out) {
    if (node.isObject()) {
      out.writeStartObject();
      for (Map.Entry<String, JsonNode> property : node.properties()) {
        write(property.getValue(), out.writeName(property.getKey()));
      }
      out.writeEndObject();
    } else if (node.isArray()) {
      out.writeStartArray();
      node.forEach(item -> write(item, out));
      out.writeEndArray();
    } else if (node.isString()) {
      out.writeString(node.asString());
    } else if (node.isDouble() || node.isFloat()) {
      // Java's own text for a double changed in release 19.
      out.writeNumber(new BigDecimal(NumberOutput.toString(node.asDouble(), true)));
    } else {
      out.writeRawValue(node.isNull() ? "null" : node.asString());
    }
  }

  private static final class Indented extends ObjectWriteContext.Base {
    @Override
    public PrettyPrinter getPrettyPrinter() {
      DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
      Separators separators =
          Separators.createDefaultInstance()
              .withObjectNameValueSpacing(Separators.Spacing.AFTER)
              .withObjectEmptySeparator("")
              .withArrayEmptySeparator("");
      return new DefaultPrettyPrinter(separators)
          .withObjectIndenter(indenter)
          .withArrayIndenter(indenter);
    }
  }
}
