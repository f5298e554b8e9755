package dev.plumbline.generator.policy;

import dev.plumbline.schema.cel.CelNames;
import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.graph.ScalarType;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.Optional;
import java.util.Set;

/**
 * A value of a manifest, as CEL code. Inside a cut the server drops no nulls and applies no
 * defaults, so the code for a field does both.
 *
 * @param schema never a reference
 * @param typed whether the value is known to have the type of its schema
 * @param depth sets the variables of nested loops apart
 */
record Operand(TypeGraph graph, String code, Schema schema, boolean typed, int depth) {
  private static final Schema ANYTHING = Schema.of(Shape.ANY).with(new Trait.Nullable());

  static Operand of(TypeGraph graph, String code, Schema use) {
    return new Operand(graph, code, graph.resolve(use), true, 0);
  }

  String has(String name) {
    return isPlain(name) ? "has(" + select(name) + ")" : CelText.string(name) + " in " + code;
  }

  /** Whether the manifest gives the field a value other than null. */
  String isWritten(String name) {
    return Cel.and(has(name), select(name) + " != null");
  }

  /** Whether a CRD without cuts would store the field. */
  String isSet(String name) {
    Schema field = fieldSchema(name);
    if (field.has(Trait.Default.class)) {
      return Cel.TRUE;
    }
    return field.has(Trait.Nullable.class) ? has(name) : isWritten(name);
  }

  /** A field that {@link #isSet}. */
  Operand field(String name) {
    Schema field = fieldSchema(name);
    String given = field.has(Trait.Nullable.class) ? has(name) : isWritten(name);
    String value =
        field
            .trait(Trait.Default.class)
            .map(or -> "(" + given + " ? " + select(name) + " : " + Cel.value(or.value()) + ")")
            .orElse(select(name));
    return new Operand(graph, value, field, false, depth);
  }

  /** A field of an object that the CRD checks. */
  Operand storedField(String name) {
    return new Operand(graph, select(name), fieldSchema(name), true, depth);
  }

  /** The item or value in a {@link #loop}. */
  Operand each() {
    boolean container =
        schema.shape() instanceof Shape.ListOf || schema.shape() instanceof Shape.MapOf;
    Schema inner = container ? graph.resolve(schema.inside().iterator().next()) : ANYTHING;
    return new Operand(graph, "v" + depth, inner, false, depth + 1);
  }

  /** The index or key in a {@link #loop}. */
  String key() {
    return "k" + depth;
  }

  String loop(String macro, String body) {
    return code + "." + macro + "(" + key() + ", " + each().code + ", " + body + ")";
  }

  /** A condition that only a value of this CEL type must meet. */
  String ifOfType(String type, String condition) {
    return typed && type.equals(celType())
        ? condition
        : Cel.or("type(" + code + ") != " + type, condition);
  }

  String ifNumber(String condition) {
    boolean known =
        typed
            && schema.shape() instanceof Shape.Scalar scalar
            && Set.of(ScalarType.INTEGER, ScalarType.NUMBER).containsAll(scalar.types());
    return known
        ? condition
        : Cel.or(Cel.and("type(" + code + ") != int", "type(" + code + ") != double"), condition);
  }

  private String celType() {
    Shape shape = schema.shape();
    if (shape instanceof Shape.Struct || shape instanceof Shape.MapOf) {
      return "map";
    }
    return shape instanceof Shape.ListOf ? "list" : shape.equals(Shape.STRING) ? "string" : "dyn";
  }

  private Schema fieldSchema(String name) {
    if (schema.shape() instanceof Shape.Struct struct) {
      return graph.resolve(struct.fields().getOrDefault(name, ANYTHING));
    }
    return schema.shape() instanceof Shape.MapOf map
        ? graph.resolve(map.value()).without(Trait.Default.class)
        : ANYTHING;
  }

  private String select(String name) {
    return isPlain(name) ? code + "." + name : code + "[" + CelText.string(name) + "]";
  }

  private static boolean isPlain(String name) {
    return CelNames.escape(name).equals(Optional.of(name));
  }
}
