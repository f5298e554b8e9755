package dev.plumbline.generator.from;

import dev.plumbline.generator.read.builtin.SpecialTypes;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ScalarType;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Undoes what Go's OpenAPI generators write that would be wrong, or refused, in a CRD. */
record GoSwaggerFixes(TypeGraph graph) {

  private static final List<String> ZERO_VALUES = List.of("\"\"", "{}", "0", "false");

  static TypeGraph undo(TypeGraph graph) {
    GoSwaggerFixes fixes = new GoSwaggerFixes(graph);
    Map<String, Schema> types = new HashMap<>();
    graph
        .types()
        .forEach(
            (name, type) ->
                types.put(
                    name,
                    fixes.undo(
                        name.equals(SpecialTypes.QUANTITY) ? quantity(type) : type,
                        Swagger.isBuiltIn(name))));
    return new TypeGraph(
        graph.kinds().stream()
            .map(kind -> kind.mapSchemas(root -> fixes.undo(root, false)))
            .toList(),
        types);
  }

  /** Kubernetes publishes Quantity as a string, but reads a number too. */
  private static Schema quantity(Schema type) {
    return type.withShape(Shape.Scalar.of(ScalarType.NUMBER, ScalarType.STRING));
  }

  private Schema undo(Schema schema, boolean builtIn) {
    Schema result = schema.mapInside(part -> undo(part, builtIn));
    // Go's zero values are published as defaults, which in a CRD would switch `required` off.
    if (builtIn
        && result
            .trait(Trait.Default.class)
            .map(Trait.Default::value)
            .filter(GoSwaggerFixes::isZero)
            .isPresent()) {
      result = result.without(Trait.Default.class);
    }
    if (result.constraints().stream().anyMatch(GoSwaggerFixes::isNumberOrString)) {
      result = result.withShape(Shape.INT_OR_STRING);
    }
    return result.withConstraints(
        result.constraints().stream()
            .filter(each -> !isNumberOrString(each) && !isUnenforceable(each, schema))
            .toList());
  }

  private static boolean isZero(JsonNode value) {
    return ZERO_VALUES.contains(value.toString());
  }

  /** Swagger 2 has no unions, so a format such as {@code int64-or-string} stands for one. */
  private static boolean isNumberOrString(Constraint constraint) {
    return constraint instanceof Constraint.Format format
        && format.name().matches("int\\d*-or-string");
  }

  /**
   * Swagger 2 drops the defaults that let a list be keyed by an optional field, such as a port's
   * protocol.
   */
  private boolean isUnenforceable(Constraint constraint, Schema list) {
    if (!(constraint instanceof Constraint.ListType type)
        || !(graph.resolve(list).shape() instanceof Shape.ListOf of)) {
      return false;
    }
    Schema item = graph.resolve(of.item());
    if (type.type().equals("set")) {
      boolean objects = item.shape() instanceof Shape.Struct || item.shape() instanceof Shape.MapOf;
      return objects && !item.constraints().contains(new Constraint.MapType("atomic"));
    }
    return item.shape() instanceof Shape.Struct struct
        && type.keys().stream()
            .anyMatch(
                key -> !item.required().contains(key) && !keepsDefault(struct.fields().get(key)));
  }

  private static boolean keepsDefault(@Nullable Schema field) {
    return field != null
        && field.trait(Trait.Default.class).filter(each -> !isZero(each.value())).isPresent();
  }
}
