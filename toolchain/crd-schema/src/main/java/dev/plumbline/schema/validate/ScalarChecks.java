package dev.plumbline.schema.validate;

import com.google.re2j.PatternSyntaxException;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.format.Formats;
import dev.plumbline.schema.graph.Constraint;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The constraints on strings and numbers. */
final class ScalarChecks {
  private static final int MOST_VALUES_SHOWN = 12;
  private static final double TOLERANCE = 1e-9;

  private final PreparedSchemas schemas;
  private final Faults faults;

  ScalarChecks(PreparedSchemas schemas, Faults faults) {
    this.schemas = schemas;
    this.faults = faults;
  }

  void values(Constraint.Values values, JsonNode value, FieldPath path) {
    for (JsonNode allowed : values.allowed()) {
      // The server never finds null in an enum, even one that lists it.
      boolean numbers = value.isNumber() && allowed.isNumber();
      if (!value.isNull()
          && (numbers ? compare(value, allowed.decimalValue()) == 0 : allowed.equals(value))) {
        return;
      }
    }
    String placeholder = values.placeholder();
    if (placeholder == null
        || !value.isString()
        || !matches(placeholder, value.stringValue(), path)) {
      faults.add(RuleId.ENUM, path, () -> notAllowed(value, values.allowed()));
    }
  }

  void pattern(Constraint.Matches pattern, JsonNode value, FieldPath path) {
    if (value.isString() && !matches(pattern.regex(), value.stringValue(), path)) {
      String text = value.stringValue();
      String message = pattern.message();
      faults.add(
          RuleId.PATTERN,
          path,
          () ->
              message == null
                  ? Wording.excerpt(text)
                      + " does not match the pattern "
                      + pattern.regex().replace("\n", "\\n")
                  : message + ", but is " + Wording.excerpt(text));
    }
  }

  void format(Constraint.Format format, JsonNode value, FieldPath path) {
    if (value.isString() && !Formats.accepts(format.name(), value.stringValue())) {
      faults.add(RuleId.FORMAT, path, () -> notOfFormat(value.stringValue(), format.name()));
    }
  }

  void minimum(Constraint.Minimum minimum, JsonNode value, FieldPath path) {
    if (value.isNumber()
        && compare(value, asApplied(minimum.limit(), value)) < (minimum.exclusive() ? 1 : 0)) {
      outOfRange(minimum.exclusive() ? "more than " : "at least ", minimum.limit(), value, path);
    }
  }

  void maximum(Constraint.Maximum maximum, JsonNode value, FieldPath path) {
    if (value.isNumber()
        && compare(value, asApplied(maximum.limit(), value)) > (maximum.exclusive() ? -1 : 0)) {
      outOfRange(maximum.exclusive() ? "less than " : "at most ", maximum.limit(), value, path);
    }
  }

  void multipleOf(Constraint.MultipleOf multiple, JsonNode value, FieldPath path) {
    if (value.isNumber() && !divides(asApplied(multiple.divisor(), value), value)) {
      outOfRange("a multiple of ", multiple.divisor(), value, path);
    }
  }

  private boolean matches(String regex, String text, FieldPath path) {
    try {
      return schemas.pattern(regex).matcher(text).find();
    } catch (PatternSyntaxException notRe2) {
      faults.addFirm(
          RuleId.UNCHECKED,
          path,
          () -> "the schema's pattern is not RE2, and was not checked: " + notRe2.getDescription());
      return true;
    }
  }

  private void outOfRange(String relation, BigDecimal limit, JsonNode number, FieldPath path) {
    BigDecimal applied = asApplied(limit, number);
    String note =
        applied.compareTo(limit) == 0
            ? ""
            : " (for a whole number, the server truncates that to " + applied + ")";
    faults.add(
        RuleId.RANGE,
        path,
        () -> "must be " + relation + limit + note + ", but is " + Wording.show(number));
  }

  /** The server converts a limit to the type of the value, and so drops its fraction. */
  private static BigDecimal asApplied(BigDecimal limit, JsonNode number) {
    return limit.scale() > 0 && Types.isInteger(number)
        ? limit.setScale(0, RoundingMode.DOWN)
        : limit;
  }

  private static int compare(JsonNode number, BigDecimal limit) {
    if (number.isIntegralNumber()) {
      return number.decimalValue().compareTo(limit);
    }
    return (int) Math.signum(number.numberValue().doubleValue() - limit.doubleValue());
  }

  private static boolean divides(BigDecimal divisor, JsonNode number) {
    if (divisor.signum() <= 0) {
      return false;
    }
    if (number.isIntegralNumber()) {
      return number.decimalValue().remainder(divisor).signum() == 0;
    }
    double quotient = number.numberValue().doubleValue() / divisor.doubleValue();
    return Math.abs(quotient) < Types.LARGEST_EXACT_INTEGER
        && Math.abs(quotient - Math.rint(quotient)) <= TOLERANCE * Math.abs(quotient);
  }

  private static String notOfFormat(String text, String format) {
    return Wording.excerpt(text)
        + " is not a valid "
        + format
        + Formats.example(format).map(value -> ", such as " + value).orElse("")
        + (format.equals("byte") ? " (padded base64)" : "");
  }

  private static String notAllowed(JsonNode value, List<JsonNode> allowed) {
    List<String> names =
        allowed.stream().filter(JsonNode::isString).map(JsonNode::stringValue).toList();
    return Wording.show(value)
        + " is not one of "
        + allowed.stream()
            .limit(MOST_VALUES_SHOWN)
            .map(Wording::show)
            .collect(Collectors.joining(", "))
        + (allowed.size() > MOST_VALUES_SHOWN
            ? " and " + (allowed.size() - MOST_VALUES_SHOWN) + " more"
            : "")
        + (value.isString() ? NearestName.hint(value.stringValue(), names) : "");
  }
}
