package dev.plumbline.generator.policy;

import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ObjectMetaFields;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The types that a policy knows, by number. A type in a cut is checked whole. On the way to a gap,
 * a type has only the fields that lead there and the constraints that the CRD lacks.
 */
final class PolicyTypes {
  /** The CEL variable on which the checks are written. */
  static final String VALUE = "v";

  /** The type of a value that the policy need not look at. */
  static final int IGNORED = 0;

  static final int UNKNOWN_FIELD = 1;

  /**
   * @param otherKeys the type of an object's values under keys that are not in {@code fields}
   * @param fault CEL for the first fault of a value, or for the empty string
   * @param rules the model's own CEL rules
   */
  record Row(
      Map<String, Integer> fields, int otherKeys, int items, String fault, List<Check> rules) {}

  private record NamedUse(Shape type, List<Constraint> constraints, boolean takesNull) {}

  static final String NO_FAULT = Check.firstFault(List.of());

  private static final Schema NOT_EMPTY =
      Schema.of(Shape.STRING, new Constraint.MinSize(Constraint.Measure.LENGTH, 1));
  private static final Schema METADATA =
      ObjectMetaFields.schema(
          value -> Schema.of(value == ObjectMetaFields.Value.FIELD_SET ? Shape.ANY : Shape.STRING));

  private final TypeGraph graph;
  private final Consumer<Finding> findings;
  private final List<Row> rows = new ArrayList<>();
  private final Map<Row, Integer> numbers = new HashMap<>();
  private final Map<NamedUse, Integer> named = new HashMap<>();

  PolicyTypes(TypeGraph graph, Consumer<Finding> findings) {
    this.graph = graph;
    this.findings = findings;
    number(new Row(Map.of(), IGNORED, IGNORED, NO_FAULT, List.of()));
    number(new Row(Map.of(), IGNORED, IGNORED, CelText.string("unknown field"), List.of()));
  }

  List<Row> rows() {
    return rows;
  }

  /** Adds the types that the gaps of one version need, and returns that of its root. */
  int addRoot(Gap root) {
    return add(root, true, false);
  }

  private int add(Gap gap, boolean atRoot, boolean isItem) {
    if (gap.cut()) {
      return addWhole(gap.use(), isItem);
    }
    Operand value = Operand.of(graph, VALUE, gap.use());
    boolean list = value.schema().shape() instanceof Shape.ListOf;
    Map<String, Integer> fields = new LinkedHashMap<>();
    gap.fields().forEach((name, field) -> fields.put(name, add(field, false, false)));
    Gap inside = gap.each();
    int each = inside == null ? IGNORED : add(inside, false, list);
    return number(
        new Row(
            fields,
            list ? IGNORED : each,
            list ? each : IGNORED,
            gap.missing().isEmpty() ? NO_FAULT : fault(value, gap.missing(), isItem),
            rules(value, gap.missing(), atRoot)));
  }

  private int addWhole(Schema use, boolean isItem) {
    Operand value = Operand.of(graph, VALUE, use);
    if (!(use.shape() instanceof Shape.Ref) || value.schema().inside().isEmpty()) {
      return number(whole(value, isItem));
    }
    // A named type may hold itself, so it gets its number before its row.
    NamedUse key = new NamedUse(use.shape(), use.constraints(), takesNull(value, isItem));
    Integer known = named.putIfAbsent(key, rows.size());
    if (known != null) {
      return known;
    }
    int number = rows.size();
    rows.add(rows.get(IGNORED));
    rows.set(number, whole(value, isItem));
    return number;
  }

  private Row whole(Operand value, boolean isItem) {
    Schema schema = value.schema();
    Map<String, Integer> fields = new LinkedHashMap<>();
    int otherKeys = IGNORED;
    int items = IGNORED;
    if (schema.shape() instanceof Shape.Struct struct) {
      struct.fields().forEach((name, field) -> fields.put(name, addWhole(field, false)));
      otherKeys = struct.keepsUnknown() ? IGNORED : UNKNOWN_FIELD;
    } else if (schema.shape() instanceof Shape.MapOf map) {
      otherKeys = addWhole(map.value(), false);
    } else if (schema.shape() instanceof Shape.ListOf list) {
      items = addWhole(list.item(), true);
    }
    if (!schema.constraints(Constraint.EmbeddedResource.class).isEmpty()) {
      int name = addWhole(NOT_EMPTY, false);
      fields.putIfAbsent("apiVersion", name);
      fields.putIfAbsent("kind", name);
      fields.put("metadata", addWhole(METADATA, false));
    }
    return new Row(
        fields,
        otherKeys,
        items,
        fault(value, schema.constraints(), isItem),
        rules(value, schema.constraints(), false));
  }

  private static String fault(Operand value, List<Constraint> constraints, boolean isItem) {
    String fault = Check.firstFault(Check.of(value, constraints));
    return takesNull(value, isItem) && !fault.equals(NO_FAULT)
        ? VALUE + " == null ? '' : " + fault
        : fault;
  }

  /** A null field is passed over before it is checked, so only an item can be null. */
  private static boolean takesNull(Operand value, boolean isItem) {
    Schema schema = value.schema();
    return isItem
        && (schema.has(Trait.Nullable.class)
            || schema.has(Trait.Default.class)
            || schema.shape() instanceof Shape.Any);
  }

  private List<Check> rules(Operand value, List<Constraint> constraints, boolean atRoot) {
    List<Check> rules = new ArrayList<>();
    for (Constraint constraint : constraints) {
      if (constraint instanceof Constraint.Rule rule) {
        try {
          rules.add(AuthorsRule.of(rule, value, atRoot));
        } catch (AuthorsRule.Unsupported unsupported) {
          findings.accept(
              value
                  .schema()
                  .origin()
                  .warning(
                      "policy.rule",
                      "where the CRD leaves out the rule "
                          + Wording.excerpt(rule.expression())
                          + ", the policy cannot check it either, as "
                          + unsupported.getMessage()));
        }
      }
    }
    return rules;
  }

  private int number(Row row) {
    Integer known = numbers.putIfAbsent(row, rows.size());
    if (known != null) {
      return known;
    }
    rows.add(row);
    return rows.size() - 1;
  }
}
