package dev.plumbline.schema.crd;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ScalarType;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Reads one schema, in either of two dialects. */
public enum SchemaReader {
  /** A structural schema, as a CRD has it. */
  CRD,

  /**
   * A schema of Swagger 2 or OpenAPI 3. A {@code $ref} becomes a {@link Shape.Ref} to the last part
   * of its pointer, an object without properties keeps whatever it is given, and unknown keywords
   * are passed over.
   */
  OPEN_API;

  private static final List<String> TYPES =
      List.of("object", "array", "string", "integer", "number", "boolean");

  public Schema read(Document document, FieldPath at, Consumer<Finding> findings) {
    return read(Part.of(document, at, findings));
  }

  Schema read(Part schema) {
    return read(schema, false);
  }

  /** A list that preserves unknown fields passes that on to its items. */
  private Schema read(Part schema, boolean inheritsPreserve) {
    if (this == CRD) {
      Keywords.checkSchema(schema);
    }
    boolean preserves = schema.get(Keywords.PRESERVE).flag() || inheritsPreserve;
    Shape shape = shape(schema, preserves);
    List<Constraint> constraints = new ConstraintReader(this).read(schema);
    if (shape instanceof Shape.Any) {
      shape = MixedScalars.extract(constraints);
    }
    return new Schema(shape, constraints, traits(schema), schema.origin());
  }

  private Shape shape(Part schema, boolean preserves) {
    Part reference = schema.has("$ref") ? schema.get("$ref") : onlyBranch(schema).get("$ref");
    if (this == OPEN_API && reference.isPresent()) {
      String pointer = reference.textOr("");
      return new Shape.Ref(
          pointer.substring(pointer.lastIndexOf('/') + 1).replace("~1", "/").replace("~0", "~"));
    }
    if (schema.get(Keywords.INT_OR_STRING).flag()
        || (this == OPEN_API && Keywords.hasIntOrStringFormat(schema))) {
      return Shape.INT_OR_STRING;
    }
    String type = schema.get("type").textOr("");
    return switch (type) {
      case "object" -> object(schema, preserves);
      case "array" -> list(schema, preserves);
      case "string" -> Shape.STRING;
      case "integer" -> Shape.INTEGER;
      case "number" -> Shape.NUMBER;
      case "boolean" -> Shape.BOOLEAN;
      case "" -> typeless(schema, preserves);
      default -> {
        schema
            .get("type")
            .refuse(
                Wording.excerpt(type)
                    + " is not one of "
                    + String.join(", ", TYPES)
                    + NearestName.hint(type, TYPES));
        yield Shape.ANY;
      }
    };
  }

  /** OpenAPI 3 wraps a reference in {@code allOf} to give it a description. */
  private Part onlyBranch(Part schema) {
    return schema.node().path("allOf").size() == 1
        ? schema.get("allOf").items().stream().findFirst().orElse(schema)
        : schema;
  }

  private Shape typeless(Part schema, boolean preserves) {
    if (this == CRD && !schema.get(Keywords.PRESERVE).flag() && !schema.has("$ref")) {
      schema.refuse("a field needs a type, unless it is int-or-string or preserves unknown fields");
    }
    if (schema.has("properties") || schema.has("additionalProperties")) {
      return object(schema, preserves);
    }
    if (schema.has("items")) {
      return list(schema, preserves);
    }
    return this == OPEN_API
        ? scalarUnion(schema.get(schema.has("oneOf") ? "oneOf" : "anyOf"))
        : Shape.ANY;
  }

  private static Shape scalarUnion(Part branches) {
    Set<ScalarType> types = EnumSet.noneOf(ScalarType.class);
    for (Part branch : branches.items()) {
      if (!(OPEN_API.shape(branch, false) instanceof Shape.Scalar scalar)) {
        return Shape.ANY;
      }
      types.addAll(scalar.types());
    }
    return types.isEmpty() ? Shape.ANY : new Shape.Scalar(types);
  }

  private Shape list(Part schema, boolean preserves) {
    if (schema.has("items")) {
      return new Shape.ListOf(read(schema.get("items"), preserves));
    }
    if (this == CRD) {
      schema.refuse("a list needs a schema for its items");
    }
    return new Shape.ListOf(Schema.of(Shape.ANY));
  }

  private Shape object(Part schema, boolean preserves) {
    Map<String, Schema> fields = new LinkedHashMap<>();
    schema.get("properties").fields().forEach((name, field) -> fields.put(name, read(field)));
    Part others = schema.get("additionalProperties");
    if (!others.isPresent()) {
      return new Shape.Struct(fields, preserves || (this == OPEN_API && fields.isEmpty()));
    }
    boolean anyOthers = others.node().booleanValue(false);
    if (this == CRD && !fields.isEmpty() && !anyOthers) {
      others.refuse("beside properties, additionalProperties may only be true");
    }
    if (others.node().isBoolean()) {
      return new Shape.Struct(fields, anyOthers);
    }
    return fields.isEmpty() ? new Shape.MapOf(read(others)) : new Shape.Struct(fields, true);
  }

  private List<Trait> traits(Part schema) {
    List<Trait> traits = new ArrayList<>();
    text(schema.get("description"), text -> traits.add(new Trait.Description(text)));
    text(schema.get("title"), text -> traits.add(new Trait.Title(text)));
    text(schema.get("externalDocs").get("url"), text -> traits.add(new Trait.Link(text)));
    text(schema.get("x-kubernetes-patch-merge-key"), text -> traits.add(new Trait.MergeKey(text)));
    JsonNode node = schema.node();
    if (schema.has("default")) {
      traits.add(new Trait.Default(node.get("default")));
    }
    if (schema.has("example")) {
      traits.add(new Trait.Example(node.get("example")));
    }
    if (schema.get("nullable").flag()) {
      traits.add(new Trait.Nullable());
    }
    return traits;
  }

  private static void text(Part part, Consumer<String> use) {
    String text = part.textOr("");
    if (!text.isEmpty()) {
      use.accept(text);
    }
  }
}
