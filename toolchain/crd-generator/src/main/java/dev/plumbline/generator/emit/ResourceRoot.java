package dev.plumbline.generator.emit;

import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Adds the three fields that the server owns to the root of a resource. */
public final class ResourceRoot {
  private static final String API_VERSION = "The API group and version of this resource.";
  private static final String KIND = "The kind of this resource.";

  private ResourceRoot() {}

  /** For a CRD, where the server checks their values itself. */
  public static Kind forCrd(Kind kind) {
    Schema text = Schema.of(Shape.STRING);
    Schema metadata = Schema.of(new Shape.Struct(Map.of(), false));
    return kind.mapSchemas(root -> withHead(root, text, text, metadata, false));
  }

  /** For OpenAPI and JSON Schema, which must state the allowed values themselves. */
  static Schema spelledOut(Kind kind, Version version, Schema metadata) {
    return withHead(
            version.schema(),
            constant(kind.apiVersion(version)),
            constant(kind.names().kind()),
            limited(metadata, version.schema()),
            true)
        .with(new Constraint.Required(Version.SERVER_FIELDS));
  }

  /** For an embedded resource, which may be of any kind. */
  static Schema embedded(Schema schema, Schema metadata) {
    Schema text = Schema.of(Shape.STRING, new Constraint.MinSize(Constraint.Measure.LENGTH, 1));
    return withHead(schema, text, text, metadata, false)
        .with(new Constraint.Required(List.of("apiVersion", "kind")));
  }

  static ObjectNode groupVersionKind(Kind kind, Version version, String name) {
    return Json.object("group", kind.group()).put("version", version.name()).put("kind", name);
  }

  static Schema constant(String value) {
    return Schema.of(
        Shape.STRING,
        new Constraint.Values(List.of(JsonNodeFactory.instance.stringNode(value)), null));
  }

  /** The standard metadata with the limits that the root puts on its name. */
  private static Schema limited(Schema metadata, Schema root) {
    if (root.shape() instanceof Shape.Struct struct
        && struct.fields().getOrDefault("metadata", metadata).shape() instanceof Shape.Struct own
        && !own.fields().isEmpty()) {
      Map<String, List<Constraint>> limits = new LinkedHashMap<>();
      own.fields().forEach((name, field) -> limits.put(name, field.constraints()));
      return metadata.with(new Constraint.OnFields(limits));
    }
    return metadata;
  }

  private static Schema withHead(
      Schema root, Schema apiVersion, Schema kind, Schema metadata, boolean replace) {
    if (!(root.shape() instanceof Shape.Struct struct)) {
      return root;
    }
    Map<String, Schema> head = new LinkedHashMap<>();
    head.put("apiVersion", apiVersion.with(new Trait.Description(API_VERSION)));
    head.put("kind", kind.with(new Trait.Description(KIND)));
    head.put("metadata", metadata);
    Map<String, Schema> fields = new LinkedHashMap<>(head);
    fields.putAll(struct.fields());
    if (replace) {
      fields.putAll(head);
    }
    return root.withShape(new Shape.Struct(fields, struct.keepsUnknown()));
  }

  /** The versions that the server answers for. */
  static List<Served> served(List<Kind> kinds) {
    List<Served> served = new ArrayList<>();
    kinds.forEach(
        kind ->
            kind.versions().stream()
                .filter(Version::served)
                .forEach(version -> served.add(new Served(kind, version))));
    return served;
  }

  /** A served version of a kind. */
  record Served(Kind kind, Version version) {
    /** The name of its definition, formed as the API server forms it. */
    String typeName(String simpleName) {
      List<String> parts = new ArrayList<>();
      for (String label : kind.group().split("\\.")) {
        parts.add(0, label);
      }
      return String.join(".", parts) + "." + version.name() + "." + simpleName;
    }

    String typeName() {
      return typeName(kind.names().kind());
    }

    String listTypeName() {
      return typeName(kind.names().listKind());
    }
  }
}
