package dev.plumbline.generator.compat;

import dev.plumbline.generator.emit.CrdDocument;
import dev.plumbline.schema.crd.SchemaReader;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.validate.Verdict;
import dev.plumbline.schema.yaml.Document;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One version of a kind in one release. Its schemas are given as a CRD would spell them, so that a
 * model compares equal to its own output; unlike that output, they are never cut.
 */
final class Release {
  static final Schema ANYTHING = Schema.of(Shape.ANY);

  private static final Schema NAME =
      Schema.of(
          Shape.STRING,
          new Constraint.Matches(
              "^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$", null),
          new Constraint.MaxSize(Constraint.Measure.LENGTH, 253));

  private final TypeGraph graph;
  private final Kind kind;
  private final Version version;
  private final Validator validator;
  private final IdentityHashMap<Schema, Schema> resolved = new IdentityHashMap<>();
  private final IdentityHashMap<Schema, String> typeNames = new IdentityHashMap<>();
  private final IdentityHashMap<Schema, Function<JsonNode, Verdict>> validators =
      new IdentityHashMap<>();

  Release(TypeGraph graph, Validator validator, Kind kind, Version version) {
    this.graph = graph;
    this.kind = kind;
    this.version = version;
    this.validator = validator;
  }

  Version version() {
    return version;
  }

  /** The root, with the same metadata whether or not the release spells it out. */
  Schema root() {
    Schema root = resolve(version.schema());
    if (!(root.shape() instanceof Shape.Struct struct)) {
      return root;
    }
    Map<String, Schema> fields = new LinkedHashMap<>(struct.fields());
    fields.keySet().removeAll(Version.SERVER_FIELDS);
    fields.put("metadata", metadata(resolve(struct.fields().getOrDefault("metadata", ANYTHING))));
    List<String> required =
        root.required().stream().filter(name -> !Version.SERVER_FIELDS.contains(name)).toList();
    return root.withShape(new Shape.Struct(fields, struct.keepsUnknown()))
        .withConstraints(
            root.constraints().stream()
                .filter(each -> !(each instanceof Constraint.Required))
                .toList())
        .with(new Constraint.Required(List.of("metadata")))
        .with(new Constraint.Required(required));
  }

  private Schema metadata(Schema declared) {
    Map<String, Schema> own =
        declared.shape() instanceof Shape.Struct struct ? struct.fields() : Map.of();
    Schema name = resolve(own.getOrDefault("name", ANYTHING));
    Map<String, Schema> fields = new LinkedHashMap<>();
    fields.put(
        "name",
        Schema.of(Shape.STRING)
            .withConstraints(
                Stream.concat(NAME.constraints().stream(), name.constraints().stream()).toList())
            .withOrigin(name.origin()));
    fields.put("generateName", own.getOrDefault("generateName", Schema.of(Shape.STRING)));
    return Schema.of(new Shape.Struct(fields, false), new Constraint.Required(List.of("name")));
  }

  Schema resolve(Schema use) {
    Schema schema = resolved.computeIfAbsent(use, unseen -> asInCrd(graph.resolve(unseen)));
    if (use.shape() instanceof Shape.Ref ref) {
      typeNames.put(schema, ref.typeName());
    }
    return schema;
  }

  /** As {@link #resolve}, but with the constraints as the model has them. */
  Schema inModel(Schema use) {
    return graph.resolve(use);
  }

  /** False for a release that was read from CRDs, which spell out each use of a type. */
  boolean hasNamedTypes() {
    return !graph.types().isEmpty();
  }

  /** The name of the type that a result of {@link #resolve} is a use of. */
  Optional<String> typeName(Schema schema) {
    return Optional.ofNullable(typeNames.get(schema));
  }

  /** That type itself, without what the use adds. */
  Optional<Schema> namedType(Schema schema) {
    return typeName(schema).map(graph::type).map(this::resolve);
  }

  private static Schema asInCrd(Schema schema) {
    boolean scalar = schema.shape() instanceof Shape.Scalar;
    boolean limitsValues = !schema.constraints(Constraint.OnValues.class).isEmpty();
    Schema alone =
        Schema.of(scalar || limitsValues ? schema.shape() : Shape.FREE_OBJECT)
            .withConstraints(schema.constraints());
    Schema read =
        SchemaReader.CRD.read(
            Document.of(CrdDocument.schema(alone)), FieldPath.ROOT, finding -> {});
    return schema
        .withShape(scalar ? read.shape() : schema.shape())
        .withConstraints(Implication.flatten(read.constraints()));
  }

  /** What an object takes under a key; nothing if it takes no such key. */
  Optional<Schema> field(Schema object, String name) {
    if (object.shape() instanceof Shape.Struct struct) {
      return Optional.ofNullable(struct.fields().get(name))
          .map(this::resolve)
          .or(() -> Optional.of(ANYTHING).filter(any -> struct.keepsUnknown()));
    }
    return Optional.of(object.shape() instanceof Shape.MapOf map ? resolve(map.value()) : ANYTHING);
  }

  /** If a rule cannot be evaluated, the value counts as neither accepted nor refused. */
  boolean accepts(Schema schema, JsonNode value) {
    return validate(schema, value).findings().isEmpty();
  }

  boolean refuses(Schema schema, JsonNode value) {
    return !validate(schema, value).isValid();
  }

  private Verdict validate(Schema schema, JsonNode value) {
    return validators.computeIfAbsent(schema, validator::forValuesOf).apply(value);
  }

  /** A value of {@link #root} as a whole manifest. */
  JsonNode manifest(JsonNode root) {
    ObjectNode manifest =
        JsonNodeFactory.instance
            .objectNode()
            .put("apiVersion", kind.apiVersion(version))
            .put("kind", kind.names().kind());
    return manifest.set("metadata", root.path("metadata")).setAll((ObjectNode) root);
  }

  /** What the server would store of a manifest; nothing if it refuses it or would prune a field. */
  Optional<JsonNode> stored(JsonNode manifest) {
    Verdict verdict =
        validator.validate(manifest, Options.DEFAULT.withStatus(Options.Status.CHECKED));
    return verdict.isValid() ? Optional.of(verdict.object()) : Optional.empty();
  }
}
