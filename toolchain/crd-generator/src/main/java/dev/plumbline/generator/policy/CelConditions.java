package dev.plumbline.generator.policy;

import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.format.Formats;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ConstraintVisitor;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * Writes a constraint as a CEL condition that gives no error, whatever the value is.
 *
 * @param inDoubt the answer where CEL cannot tell: true, or false under a negation, so that doubt
 *     never refuses a manifest
 */
record CelConditions(Operand value, boolean inDoubt) implements ConstraintVisitor<String> {
  /** Comparing each item with each other would use up the cost limit on a longer list. */
  private static final int LONGEST_COMPARED_LIST = 100;

  static String of(Constraint constraint, Operand value) {
    return new CelConditions(value, true).visit(constraint);
  }

  @Override
  public String required(Constraint.Required required) {
    return value.ifOfType("map", Cel.and(required.fields().stream().map(value::isSet).toList()));
  }

  @Override
  public String values(Constraint.Values values) {
    List<JsonNode> allowed = values.allowed().stream().filter(each -> !each.isNull()).toList();
    String list =
        allowed.stream().allMatch(JsonNode::isString)
            ? CelText.list(allowed.stream().map(JsonNode::stringValue).toList())
            : allowed.stream().map(Cel::value).collect(Collectors.joining(", ", "[", "]"));
    String placeholder = values.placeholder();
    return Cel.or(
        value.code() + " in " + list,
        placeholder == null
            ? Cel.FALSE
            : Cel.and("type(" + value.code() + ") == string", matching(placeholder)));
  }

  @Override
  public String matches(Constraint.Matches matches) {
    return value.ifOfType("string", matching(matches.regex()));
  }

  private String matching(String regex) {
    return value.code() + ".matches(" + CelText.string(regex) + ")";
  }

  @Override
  public String format(Constraint.Format format) {
    if (Formats.example(format.name()).isEmpty()) {
      return Cel.TRUE;
    }
    return value.ifOfType(
        "string",
        inDoubt
            ? FormatPatterns.of(format.name()).map(this::matching).orElse(Cel.TRUE)
            : Cel.FALSE);
  }

  @Override
  public String minimum(Constraint.Minimum bound) {
    return bound(bound.exclusive() ? " > " : " >= ", bound.limit());
  }

  @Override
  public String maximum(Constraint.Maximum bound) {
    return bound(bound.exclusive() ? " < " : " <= ", bound.limit());
  }

  /** For a whole number, the server drops the fraction of the limit. */
  private String bound(String operator, BigDecimal limit) {
    BigDecimal whole = limit.setScale(0, RoundingMode.DOWN);
    String exact = value.code() + operator + Cel.number(limit);
    return value.ifNumber(
        whole.compareTo(limit) == 0
            ? exact
            : byKindOfNumber(value.code() + operator + Cel.number(whole), exact));
  }

  @Override
  public String multipleOf(Constraint.MultipleOf multiple) {
    BigDecimal whole = multiple.divisor().setScale(0, RoundingMode.DOWN);
    String doubt = String.valueOf(inDoubt);
    String ofInteger =
        whole.signum() > 0 && Cel.isLong(whole)
            ? value.code() + " % " + Cel.number(whole) + " == 0"
            : doubt;
    String ofFraction =
        ("[%s / double(%s)].map(q, q < 0.0 ? -q : q).all(q, q > 1e6 ? %s"
                + " : [q - double(int(q + 0.5))].all(r, r * r <= 1e-18 * q * q))")
            .formatted(value.code(), Cel.number(multiple.divisor()), doubt);
    return value.ifNumber(byKindOfNumber(ofInteger, ofFraction));
  }

  private String byKindOfNumber(String ofInteger, String ofFraction) {
    return "(type(" + value.code() + ") == int ? " + ofInteger + " : " + ofFraction + ")";
  }

  @Override
  public String minSize(Constraint.MinSize size) {
    return size(size.of(), " >= " + size.limit());
  }

  @Override
  public String maxSize(Constraint.MaxSize size) {
    return size(size.of(), " <= " + size.limit());
  }

  private String size(Constraint.Measure measure, String comparison) {
    return switch (measure) {
      case LENGTH -> value.ifOfType("string", "size(" + value.code() + ")" + comparison);
      case ITEMS -> value.ifOfType("list", "size(" + value.code() + ")" + comparison);
      case PROPERTIES -> value.ifOfType("map", fieldCount() + comparison);
    };
  }

  private String fieldCount() {
    String notNull = value.each().code() + " != null";
    if (value.schema().shape() instanceof Shape.Struct struct) {
      List<String> declared = List.copyOf(struct.fields().keySet());
      return "size(%s.filter(k, !(k in %s))) + %s"
          .formatted(
              value.code(),
              CelText.list(declared),
              Cel.count(declared.stream().map(value::isSet).toList()));
    }
    boolean keepsNull =
        value.each().schema().has(Trait.Nullable.class)
            || value.each().schema().has(Trait.Default.class);
    return "size("
        + (keepsNull ? value.code() : value.loop("transformList", notNull + ", 0"))
        + ")";
  }

  @Override
  public String listType(Constraint.ListType list) {
    if (list.type().equals("atomic")) {
      return Cel.TRUE;
    }
    Operand item = value.each();
    String identity =
        list.keys().isEmpty()
            ? item.code()
            : "type(%s) == map, %s"
                .formatted(
                    item.code(),
                    list.keys().stream()
                        .map(
                            key ->
                                Cel.dyn(
                                    item.isSet(key) + " ? " + item.field(key).code() + " : null"))
                        .collect(Collectors.joining(", ", "[", "]")));
    return value.ifOfType(
        "list",
        Cel.or(
            "size(" + value.code() + ") > " + LONGEST_COMPARED_LIST,
            "[%s].all(ids, ids.all(i, a, ids.all(j, b, j >= i || a != b)))"
                .formatted(value.loop("transformList", identity))));
  }

  @Override
  public String mapType(Constraint.MapType map) {
    return Cel.TRUE;
  }

  @Override
  public String embeddedResource(Constraint.EmbeddedResource embedded) {
    return required(new Constraint.Required(List.of("apiVersion", "kind")));
  }

  /** A rule can give an error, so {@link AuthorsRule} checks it on its own. */
  @Override
  public String rule(Constraint.Rule rule) {
    return String.valueOf(inDoubt);
  }

  @Override
  public String fieldChoice(Constraint.FieldChoice choice) {
    String comparison =
        switch (choice.count()) {
          case EXACTLY_ONE -> " == 1";
          case AT_MOST_ONE -> " <= 1";
          case AT_LEAST_ONE -> " >= 1";
        };
    return value.ifOfType(
        "map", Cel.count(choice.fields().stream().map(value::isSet).toList()) + comparison);
  }

  @Override
  public String when(Constraint.When when) {
    return Cel.or(Cel.not(negated().all(when.condition())), all(when.then()));
  }

  @Override
  public String onFields(Constraint.OnFields on) {
    List<String> conditions = new ArrayList<>();
    on.fields()
        .forEach(
            (name, constraints) ->
                conditions.add(
                    Cel.or(Cel.not(value.isSet(name)), onPart(value.field(name), constraints))));
    return value.ifOfType("map", Cel.and(conditions));
  }

  @Override
  public String onValues(Constraint.OnValues on) {
    return value.ifOfType("map", value.loop("all", onPart(value.each(), on.constraints())));
  }

  @Override
  public String onItems(Constraint.OnItems on) {
    return value.ifOfType("list", value.loop("all", onPart(value.each(), on.constraints())));
  }

  /** Only a list of values refuses null. */
  private String onPart(Operand part, List<Constraint> constraints) {
    String holds = new CelConditions(part, inDoubt).all(constraints);
    return constraints.stream().anyMatch(Constraint.Values.class::isInstance)
        ? holds
        : Cel.or(part.code() + " == null", holds);
  }

  @Override
  public String allOf(Constraint.AllOf all) {
    return Cel.and(each(all.branches()));
  }

  @Override
  public String anyOf(Constraint.AnyOf any) {
    return any.branches().isEmpty() ? Cel.TRUE : Cel.or(each(any.branches()));
  }

  @Override
  public String oneOf(Constraint.OneOf one) {
    if (one.branches().isEmpty()) {
      return Cel.TRUE;
    }
    List<String> holding = each(one.branches());
    List<String> otherwise = negated().each(one.branches());
    return holding.equals(otherwise)
        ? Cel.count(holding) + " == 1"
        : Cel.and(Cel.or(holding), Cel.count(otherwise) + " <= 1");
  }

  @Override
  public String not(Constraint.Not not) {
    return Cel.not(negated().all(not.constraints()));
  }

  private CelConditions negated() {
    return new CelConditions(value, !inDoubt);
  }

  private List<String> each(List<List<Constraint>> branches) {
    return branches.stream().map(this::all).toList();
  }

  private String all(List<Constraint> constraints) {
    return Cel.and(constraints.stream().map(this::visit).toList());
  }
}
