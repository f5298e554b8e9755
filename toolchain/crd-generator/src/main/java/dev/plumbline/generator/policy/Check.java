package dev.plumbline.generator.policy;

import static java.util.stream.Collectors.joining;

import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ScalarType;
import dev.plumbline.schema.graph.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A CEL condition on one value, and what to say if it does not hold. */
record Check(String condition, String message) {
  private static final int MOST_VALUES_SHOWN = 12;

  /** The check of the value's type, and then those of the constraints. */
  static List<Check> of(Operand value, List<Constraint> constraints) {
    List<Check> checks = new ArrayList<>(List.of(ofType(value)));
    constraints.stream()
        .flatMap(Check::oneFieldEach)
        .forEach(each -> checks.add(new Check(CelConditions.of(each, value), message(each))));
    checks.removeIf(check -> check.condition.equals(Cel.TRUE));
    return checks.stream().distinct().toList();
  }

  /** CEL for the message of the first check that fails, or else for the empty string. */
  static String firstFault(List<Check> checks) {
    // The parser limits nesting, so a long chain of choices is split.
    if (checks.size() > 16) {
      int half = checks.size() / 2;
      return "[%s].map(m, m != '' ? m : %s)[0]"
          .formatted(
              firstFault(checks.subList(0, half)), firstFault(checks.subList(half, checks.size())));
    }
    return checks.stream()
            .map(
                check ->
                    Cel.not(check.condition)
                        + " ? "
                        + CelText.string(oneLine(check.message))
                        + " : ")
            .collect(joining())
        + "''";
  }

  /** The server discards a message that has several lines. */
  static String oneLine(String message) {
    return message.strip().replaceAll("\\s*\\n\\s*", " ");
  }

  private static Check ofType(Operand value) {
    Shape shape = value.schema().shape();
    String type = "type(" + value.code() + ") == ";
    if (shape instanceof Shape.Scalar scalar) {
      return new Check(
          Cel.or(scalar.types().stream().map(each -> isOf(each, value.code())).toList()),
          scalar.types().stream()
              .map(each -> (each == ScalarType.INTEGER ? "an " : "a ") + each.keyword())
              .collect(joining(" or ", "must be ", "")));
    }
    if (shape instanceof Shape.Any) {
      return new Check(Cel.TRUE, "");
    }
    return shape instanceof Shape.ListOf
        ? new Check(type + "list", "must be a list")
        : new Check(type + "map", "must be an object");
  }

  private static String isOf(ScalarType type, String code) {
    String template =
        switch (type) {
          case STRING -> "type(X) == string";
          case BOOLEAN -> "type(X) == bool";
          case NUMBER -> "(type(X) == int || type(X) == double)";
          case INTEGER ->
              "(type(X) == int || type(X) == double && X * X < 8e31 && X == double(int(X)))";
        };
    return template.replace("X", code);
  }

  private static Stream<Constraint> oneFieldEach(Constraint constraint) {
    return constraint instanceof Constraint.Required required
        ? required.fields().stream().map(name -> new Constraint.Required(List.of(name)))
        : Stream.of(constraint);
  }

  private static String message(Constraint constraint) {
    return switch (constraint.variant()) {
      case REQUIRED -> required(((Constraint.Required) constraint).fields());
      case VALUES -> values((Constraint.Values) constraint);
      case MATCHES -> matches((Constraint.Matches) constraint);
      case FORMAT -> "must be a valid " + ((Constraint.Format) constraint).name();
      case MINIMUM -> minimum((Constraint.Minimum) constraint);
      case MAXIMUM -> maximum((Constraint.Maximum) constraint);
      case MULTIPLE_OF -> "must be a multiple of " + ((Constraint.MultipleOf) constraint).divisor();
      case MIN_SIZE -> minSize((Constraint.MinSize) constraint);
      case MAX_SIZE -> maxSize((Constraint.MaxSize) constraint);
      case LIST_TYPE -> unique(((Constraint.ListType) constraint).keys());
      case EMBEDDED_RESOURCE -> "must have apiVersion and kind";
      case FIELD_CHOICE -> ((Constraint.FieldChoice) constraint).message();
      case WHEN -> when((Constraint.When) constraint);
      case ON_FIELDS ->
          ((Constraint.OnFields) constraint)
              .fields().entrySet().stream()
                  .map(field -> field.getKey() + " " + all(field.getValue()))
                  .collect(joining(" and "));
      case ON_VALUES -> "each value " + all(((Constraint.OnValues) constraint).constraints());
      case ON_ITEMS -> "each item " + all(((Constraint.OnItems) constraint).constraints());
      case ALL_OF -> constraint.branches().stream().map(Check::all).collect(joining(" and "));
      case ANY_OF -> "fits none of the allowed forms" + forms(constraint);
      case ONE_OF -> "must fit exactly one of the allowed forms" + forms(constraint);
      case NOT -> "has a form that is not allowed";
      case MAP_TYPE, RULE -> "";
    };
  }

  private static String all(List<Constraint> constraints) {
    return constraints.stream().map(Check::message).collect(joining(" and "));
  }

  private static String forms(Constraint choice) {
    String forms = choice.branches().stream().map(Check::all).collect(joining("; or "));
    return forms.length() > 300 ? "" : " (" + forms + ")";
  }

  private static String when(Constraint.When when) {
    return Objects.requireNonNullElseGet(when.message(), () -> all(when.then()));
  }

  private static String required(List<String> fields) {
    return fields.stream()
        .map(name -> "the field " + Wording.quote(name) + " is required")
        .collect(joining(" and "));
  }

  private static String values(Constraint.Values values) {
    int more = values.allowed().size() - MOST_VALUES_SHOWN;
    return values.allowed().stream()
        .limit(MOST_VALUES_SHOWN)
        .map(Wording::show)
        .collect(joining(", ", "must be one of ", more > 0 ? " and " + more + " more" : ""));
  }

  private static String matches(Constraint.Matches matches) {
    return Objects.requireNonNullElse(matches.message(), "must match " + matches.regex());
  }

  private static String minimum(Constraint.Minimum bound) {
    return (bound.exclusive() ? "must be more than " : "must be at least ") + bound.limit();
  }

  private static String maximum(Constraint.Maximum bound) {
    return (bound.exclusive() ? "must be less than " : "must be at most ") + bound.limit();
  }

  private static String minSize(Constraint.MinSize size) {
    return size.limit() == 1
        ? "must not be empty"
        : "must have at least " + size.limit() + unit(size.of());
  }

  private static String maxSize(Constraint.MaxSize size) {
    return "may have at most " + size.limit() + unit(size.of());
  }

  private static String unit(Constraint.Measure measure) {
    return switch (measure) {
      case LENGTH -> " characters";
      case ITEMS -> " items";
      case PROPERTIES -> " fields";
    };
  }

  private static String unique(List<String> keys) {
    return keys.isEmpty()
        ? "must not repeat an item"
        : "must not have two items with the same " + String.join(" and ", keys);
  }
}
