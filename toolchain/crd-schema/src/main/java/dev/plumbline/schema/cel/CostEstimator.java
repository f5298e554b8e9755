package dev.plumbline.schema.cel;

import static dev.plumbline.schema.cel.Costs.plus;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The most that one evaluation of an expression can cost, as the server estimates it. */
final class CostEstimator {
  private static final Set<CelKind> SCALARS =
      EnumSet.of(
          CelKind.BOOL,
          CelKind.INT,
          CelKind.UINT,
          CelKind.DOUBLE,
          CelKind.DURATION,
          CelKind.TIMESTAMP);

  /** Java's optMap gives its receiver this name; Go's repeats it, and is priced so. */
  private static final String BOUND_RECEIVER = "@target";

  /** The sizes of the keys and values of a list or map that the expression builds. */
  private record Entries(Size key, Size value) {
    static @Nullable Entries union(@Nullable Entries a, @Nullable Entries b) {
      return a == null || b == null
          ? null
          : new Entries(a.key.union(b.key), a.value.union(b.value));
    }
  }

  /** What is known of a subexpression. */
  private record Estimate(
      long cost, @Nullable Size size, @Nullable Entries entries, SchemaPath path) {
    Size sizeOrUnknown() {
      return Objects.requireNonNullElse(size, Size.UNKNOWN);
    }
  }

  private final CelAbstractSyntaxTree tree;
  private final SchemaPath none;

  private CostEstimator(CelAbstractSyntaxTree tree, CelSchema self) {
    this.tree = tree;
    this.none = SchemaPath.none(self);
  }

  static long estimate(CelAbstractSyntaxTree tree, CelSchema self) {
    return new CostEstimator(tree, self).of(tree.getExpr(), Map.of()).cost;
  }

  private Estimate of(CelExpr expr, Map<String, Estimate> variables) {
    return switch (expr.getKind()) {
      case CONSTANT -> new Estimate(0, Size.of(size(expr.constant())), null, none);
      case IDENT -> variable(expr, variables.get(expr.ident().name()));
      case SELECT -> select(expr, of(expr.select().operand(), variables));
      case CALL -> call(expr, variables);
      case LIST -> container(CallCosts.NEW_LIST, List.of(), expr.list().elements(), variables);
      case MAP ->
          container(
              CallCosts.NEW_MAP,
              expr.map().entries().stream().map(CelExpr.CelMap.Entry::key).toList(),
              expr.map().entries().stream().map(CelExpr.CelMap.Entry::value).toList(),
              variables);
      case COMPREHENSION -> loop(expr, variables);
      default -> new Estimate(0, null, null, none);
    };
  }

  private Estimate variable(CelExpr expr, @Nullable Estimate local) {
    if (local == null) {
      SchemaPath path = none.field(expr.ident().name());
      return new Estimate(1, size(expr, path), null, path);
    }
    if (expr.ident().name().equals(BOUND_RECEIVER)) {
      return local;
    }
    Size size = size(expr, local.path);
    return new Estimate(1, size == null ? local.size : size, local.entries, local.path);
  }

  private Estimate select(CelExpr expr, Estimate operand) {
    if (expr.select().testOnly()) {
      return new Estimate(operand.cost, Size.of(1), null, none);
    }
    CelKind kind = type(expr.select().operand()).kind();
    SchemaPath path = operand.path.field(expr.select().field());
    return new Estimate(
        plus(operand.cost, kind == CelKind.MAP || kind == CelKind.STRUCT ? 1 : 0),
        size(expr, path),
        null,
        path);
  }

  private Estimate container(
      long base, List<CelExpr> keys, List<CelExpr> values, Map<String, Estimate> variables) {
    List<Estimate> keyParts = keys.stream().map(key -> of(key, variables)).toList();
    List<Estimate> valueParts = values.stream().map(value -> of(value, variables)).toList();
    Entries entries =
        new Entries(base == CallCosts.NEW_LIST ? Size.of(1) : union(keyParts), union(valueParts));
    return new Estimate(
        plus(base, plus(total(keyParts), total(valueParts))),
        Size.of(values.size()),
        entries,
        none);
  }

  private Estimate call(CelExpr expr, Map<String, Estimate> variables) {
    List<CelExpr> inputs = operands(expr.call());
    List<Estimate> parts = inputs.stream().map(input -> of(input, variables)).toList();
    return switch (expr.call().function()) {
      case "dyn" ->
          new Estimate(plus(1, total(parts)), parts.get(0).size, parts.get(0).entries, none);
      case "_?_:_" ->
          new Estimate(
              plus(parts.get(0).cost, Math.max(parts.get(1).cost, parts.get(2).cost)),
              union(parts.subList(1, 3)),
              Entries.union(parts.get(1).entries, parts.get(2).entries),
              none);
      default -> costliestOverload(expr, inputs, parts);
    };
  }

  private Estimate costliestOverload(CelExpr expr, List<CelExpr> inputs, List<Estimate> parts) {
    List<CallCosts.Operand> operands = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      operands.add(operand(inputs.get(i), parts.get(i)));
    }
    long cost = 0;
    Size size = null;
    Entries entries = null;
    SchemaPath path = none;
    for (String overload : tree.getReferenceOrThrow(expr.id()).overloadIds()) {
      CallCosts.Price price = CallCosts.price(expr.call().function(), overload, operands);
      cost = Math.max(cost, price.cost());
      if (price.result() != null) {
        size = size == null ? price.result() : size.union(price.result());
      }
      if (overload.equals("index_list") || overload.equals("index_map")) {
        Entries indexed = parts.get(0).entries;
        size = indexed == null ? null : indexed.value;
        path = parts.get(0).path.each();
      } else if (overload.equals("add_list")) {
        entries = Entries.union(parts.get(0).entries, parts.get(1).entries);
      }
      size = size == null ? size(expr, path) : size;
    }
    return new Estimate(plus(cost, total(parts)), size, entries, path);
  }

  private CallCosts.Operand operand(CelExpr input, Estimate part) {
    Size item = part.path.isEmpty() ? null : part.path.each().size();
    return new CallCosts.Operand(
        type(input),
        part.sizeOrUnknown(),
        Objects.requireNonNullElse(item, Size.UNKNOWN),
        LiteralChecks.constant(input, CelConstant.Kind.INT64_VALUE).stream()
            .mapToLong(CelConstant::int64Value)
            .findFirst());
  }

  private Estimate loop(CelExpr expr, Map<String, Estimate> outer) {
    CelExpr.CelComprehension loop = expr.comprehension();
    Estimate range = of(loop.iterRange(), outer);
    Estimate start = of(loop.accuInit(), outer);
    Map<String, Estimate> after = new HashMap<>(outer);
    after.put(loop.accuVar(), start);
    Estimate result = of(loop.result(), after);
    if (loop.accuVar().equals(BOUND_RECEIVER)) {
      return result;
    }
    long once = plus(plus(range.cost, start.cost), result.cost);
    if (LiteralChecks.constant(loop.loopCondition(), CelConstant.Kind.BOOLEAN_VALUE)
        .filter(condition -> !condition.booleanValue())
        .isPresent()) {
      // A loop that never runs binds a name, as optMap does.
      return new Estimate(once, result.size, result.entries, none);
    }

    Map<String, Estimate> inside = new HashMap<>(after);
    boolean list = type(loop.iterRange()).kind() == CelKind.LIST;
    Entries entries = range.entries;
    Estimate key = new Estimate(0, entries == null ? null : entries.key, null, range.path.key());
    Estimate value =
        new Estimate(0, entries == null ? null : entries.value, null, range.path.each());
    inside.put(loop.iterVar(), list && loop.iterVar2().isEmpty() ? value : key);
    inside.put(loop.iterVar2(), value);
    Estimate step = of(loop.loopStep(), inside);
    long cost =
        plus(
            once,
            Costs.times(
                range.sizeOrUnknown().max(),
                plus(step.cost, of(loop.loopCondition(), inside).cost)));
    Kind built = loop.accuInit().getKind();
    return built == Kind.LIST || built == Kind.MAP
        ? new Estimate(cost, range.sizeOrUnknown(), step.entries, none)
        : new Estimate(cost, start.size, null, none);
  }

  /** The receiver, if there is one, and then the arguments. */
  static List<CelExpr> operands(CelExpr.CelCall call) {
    List<CelExpr> operands = new ArrayList<>(call.target().stream().toList());
    operands.addAll(call.args());
    return operands;
  }

  private @Nullable Size size(CelExpr expr, SchemaPath path) {
    Size declared = path.size();
    CelType type = type(expr);
    CelType content = type instanceof OptionalType ? type.parameters().get(0) : type;
    return declared == null && SCALARS.contains(content.kind()) ? Size.of(1) : declared;
  }

  private static long size(CelConstant constant) {
    return switch (constant.getKind()) {
      case STRING_VALUE -> constant.stringValue().codePoints().count();
      case BYTES_VALUE -> constant.bytesValue().size();
      default -> 1;
    };
  }

  private CelType type(CelExpr expr) {
    return tree.getType(expr.id()).orElse(SimpleType.DYN);
  }

  private static long total(List<Estimate> parts) {
    return parts.stream().mapToLong(Estimate::cost).reduce(0, Costs::plus);
  }

  private static Size union(List<Estimate> parts) {
    return parts.stream().map(Estimate::sizeOrUnknown).reduce(Size::union).orElse(Size.of(0));
  }
}
