package dev.plumbline.generator.policy;

import static java.util.stream.Collectors.joining;

import dev.plumbline.schema.cel.CelText;
import java.math.BigDecimal;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Writes pieces of CEL. A condition can stand beside any logical operator without more brackets.
 */
final class Cel {
  static final String TRUE = "true";
  static final String FALSE = "false";

  private Cel() {}

  static String number(BigDecimal number) {
    return isLong(number)
        ? Long.toString(number.longValue())
        : number.unscaledValue() + "e" + -number.scale();
  }

  static boolean isLong(BigDecimal number) {
    return number.compareTo(BigDecimal.valueOf(number.longValue())) == 0;
  }

  /**
   * Any JSON value, of type {@code dyn}, as the server wants the items of a literal to be alike.
   */
  static String value(JsonNode value) {
    return dyn(
        switch (value.getNodeType()) {
          case STRING -> CelText.string(value.stringValue());
          case NUMBER -> number(value.decimalValue());
          case ARRAY -> value.valueStream().map(Cel::value).collect(joining(", ", "[", "]"));
          case OBJECT ->
              value
                  .propertyStream()
                  .map(field -> CelText.string(field.getKey()) + ": " + value(field.getValue()))
                  .collect(joining(", ", "{", "}"));
          default -> value.toString();
        });
  }

  static String dyn(String code) {
    return "dyn(" + code + ")";
  }

  static String not(String condition) {
    return switch (condition) {
      case TRUE -> FALSE;
      case FALSE -> TRUE;
      default -> "!(" + condition + ")";
    };
  }

  static String and(String... conditions) {
    return and(List.of(conditions));
  }

  static String and(List<String> conditions) {
    return join(conditions, " && ", TRUE, FALSE);
  }

  static String or(String... conditions) {
    return or(List.of(conditions));
  }

  static String or(List<String> conditions) {
    return join(conditions, " || ", FALSE, TRUE);
  }

  /** How many of the conditions hold. */
  static String count(List<String> conditions) {
    return "[" + String.join(", ", conditions) + "].filter(b, b).size()";
  }

  private static String join(
      List<String> conditions, String operator, String neutral, String decisive) {
    List<String> terms = conditions.stream().filter(term -> !term.equals(neutral)).toList();
    if (terms.contains(decisive)) {
      return decisive;
    }
    return switch (terms.size()) {
      case 0 -> neutral;
      case 1 -> terms.get(0);
      default -> "(" + String.join(operator, terms) + ")";
    };
  }
}
