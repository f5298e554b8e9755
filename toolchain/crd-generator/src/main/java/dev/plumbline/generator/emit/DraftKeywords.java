package dev.plumbline.generator.emit;

import dev.plumbline.schema.graph.Constraint;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The keywords of JSON Schema draft-07, where a null field must count as absent. */
final class DraftKeywords extends KeywordWriter {
  /** The formats that JSON Schema and the API server both know and read alike. */
  private static final Set<String> SHARED_FORMATS =
      Set.of("date", "date-time", "hostname", "ipv4", "ipv6");

  private static final String BASE64 = "[A-Za-z0-9+/]";
  private static final String HEX = "[0-9a-fA-F]";

  /** The server's own formats, none stricter than the server reads it. */
  private static final Map<String, String> FORMAT_PATTERNS =
      Map.of(
          "byte", "^(?:%1$s{4})*(?:%1$s{2}==|%1$s{3}=|%1$s{4})$".formatted(BASE64),
          "uuid", "^%1$s{8}(?:-?%1$s{4}){3}-?%1$s{12}$".formatted(HEX),
          "duration", "^[-+]?0$|[0-9]\\.?\\s*[A-Za-z\u00b5\u03bc]",
          "email", ".@.",
          "uri", "^(?:/|\\*$|[A-Za-z][-+.A-Za-z0-9]*:)",
          "cidr", "^[0-9a-fA-F:.]+/[0-9]{1,3}$",
          "mac", "^%1$s{2,4}(?:[-:.]%1$s{2,4}){2,19}$".formatted(HEX));

  static ObjectNode isNull() {
    return Json.object("type", "null");
  }

  /**
   * Editors show {@code errorMessage} in place of their own words; null passes, as it is absent.
   */
  static ObjectNode worded(ObjectNode keywords, String message) {
    return Json.object("if", keywords).set("else", isNull().put("errorMessage", message));
  }

  static ObjectNode unlessNull(ObjectNode keywords) {
    return Json.object("if", isNull()).set("else", keywords);
  }

  /** The keywords of a constraint that stands directly on a schema, which may be given null. */
  ObjectNode onSchema(Constraint constraint) {
    ObjectNode keywords = visit(constraint);
    String message = message(constraint);
    if (message != null) {
      return worded(keywords, message);
    }
    boolean testsNull =
        constraint.isLogic()
            && !(constraint instanceof Constraint.OnFields
                || constraint instanceof Constraint.OnItems);
    return testsNull ? unlessNull(keywords) : keywords;
  }

  private static @Nullable String message(Constraint constraint) {
    if (constraint instanceof Constraint.FieldChoice choice) {
      return choice.message();
    }
    return constraint instanceof Constraint.When when ? when.message() : null;
  }

  @Override
  public ObjectNode when(Constraint.When when) {
    ObjectNode then = all(when.then());
    return when.condition().isEmpty()
        ? then
        : Json.object("if", all(when.condition())).set("then", then);
  }

  @Override
  ObjectNode isSet(List<String> fields) {
    ObjectNode keywords = super.isSet(fields);
    fields.forEach(
        field ->
            keywords.withObjectProperty("properties").set(field, Json.object("not", isNull())));
    return keywords;
  }

  @Override
  ObjectNode onField(ObjectNode keywords) {
    return unlessNull(keywords);
  }

  @Override
  public ObjectNode values(Constraint.Values values) {
    ObjectNode listed = Json.object("enum", Json.array(values.allowed(), value -> value));
    String placeholder = values.placeholder();
    if (placeholder == null) {
      return listed;
    }
    ObjectNode text =
        Json.object("type", "string").setAll(matches(new Constraint.Matches(placeholder, null)));
    return Json.object("anyOf", Json.array(listed, text));
  }

  @Override
  public ObjectNode matches(Constraint.Matches matches) {
    ObjectNode keywords = Json.object();
    EcmaPattern.of(matches.regex())
        .ifPresent(
            pattern -> {
              keywords.put("pattern", pattern);
              Json.putIfGiven(keywords, "patternErrorMessage", matches.message());
            });
    return keywords;
  }

  @Override
  public ObjectNode format(Constraint.Format format) {
    String name = format.name();
    if (SHARED_FORMATS.contains(name)) {
      return Json.object("format", name);
    }
    String pattern = FORMAT_PATTERNS.get(name);
    return pattern == null
        ? Json.object()
        : Json.object("pattern", pattern)
            .put("patternErrorMessage", "must be of the format " + name);
  }

  @Override
  ObjectNode bound(String keyword, String exclusiveKeyword, BigDecimal limit, boolean exclusive) {
    return Json.object(exclusive ? exclusiveKeyword : keyword, Json.number(limit));
  }

  @Override
  public ObjectNode listType(Constraint.ListType list) {
    return list.type().equals("atomic") ? Json.object() : Json.object().put("uniqueItems", true);
  }

  @Override
  public ObjectNode mapType(Constraint.MapType map) {
    return Json.object();
  }

  @Override
  public ObjectNode embeddedResource(Constraint.EmbeddedResource embedded) {
    return Json.object();
  }

  @Override
  public ObjectNode rule(Constraint.Rule rule) {
    return Json.object();
  }
}
