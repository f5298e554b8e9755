package dev.plumbline.maven.from;

import dev.plumbline.schema.crd.SchemaReader;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Reads the definitions that some kinds lead to. The rest of the file may be as it likes. */
final class SwaggerTypes {
  private static final List<String> OWNED_BY_SERVER = List.of("apiVersion", "kind", "metadata");

  private final Swagger swagger;
  private final Consumer<Finding> findings;
  private final Set<String> inheriting = new HashSet<>();

  SwaggerTypes(Swagger swagger, Consumer<Finding> findings) {
    this.swagger = swagger;
    this.findings = findings;
  }

  Schema root(String definition) {
    Schema root = expanded(definition);
    if (!(root.shape() instanceof Shape.Struct struct)) {
      findings.accept(swagger.origin(definition).error(ApiFiles.RULE, "a kind must be an object"));
      return Schema.of(Shape.FREE_OBJECT);
    }
    Map<String, Schema> fields = new LinkedHashMap<>(struct.fields());
    fields.keySet().removeAll(OWNED_BY_SERVER);
    return root.withShape(new Shape.Struct(fields, struct.keepsUnknown()));
  }

  TypeGraph graph(List<Kind> kinds) {
    Map<String, Schema> types = new HashMap<>();
    Deque<Schema> pending = new ArrayDeque<>();
    kinds.forEach(kind -> kind.versions().forEach(version -> pending.add(version.schema())));
    while (!pending.isEmpty()) {
      Schema schema = pending.pop();
      if (schema.shape() instanceof Shape.Ref ref && !types.containsKey(ref.typeName())) {
        Schema type = exists(ref, schema) ? expanded(ref.typeName()) : Schema.of(Shape.ANY);
        types.put(ref.typeName(), type);
        pending.add(type);
      }
      pending.addAll(schema.inside());
    }
    return SwaggerHabits.undo(new TypeGraph(kinds, types));
  }

  private boolean exists(Shape.Ref ref, Schema use) {
    boolean exists = !swagger.definition(ref.typeName()).isMissingNode();
    if (!exists) {
      String hint = NearestName.hint(ref.typeName(), swagger.names());
      findings.accept(
          use.origin()
              .error(ApiFiles.RULE, "this file has no definition " + ref.typeName() + hint));
    }
    return exists;
  }

  /** A definition with all that it inherits through {@code allOf} or is an alias of. */
  private Schema expanded(String name) {
    if (!inheriting.add(name)) {
      findings.accept(swagger.origin(name).error(ApiFiles.RULE, "the definition extends itself"));
      return Schema.of(Shape.ANY);
    }
    Schema schema = expanded(swagger.path(name));
    inheriting.remove(name);
    return schema;
  }

  private Schema expanded(FieldPath at) {
    JsonNode branches = at.field("allOf").find(swagger.document().root());
    boolean inherits =
        branches.size() > 1
            && branches.valueStream().anyMatch(branch -> branch.has("$ref") || branch.has("type"));
    String ownBranches = at.field("allOf").toString();
    Schema schema =
        SchemaReader.OPEN_API.read(
            swagger.document(),
            at,
            finding -> {
              if (!inherits || !finding.path().startsWith(ownBranches)) {
                findings.accept(finding);
              }
            });
    if (inherits) {
      for (int i = 0; i < branches.size(); i++) {
        schema = merged(expanded(at.field("allOf").index(i)), schema);
      }
    } else if (schema.shape() instanceof Shape.Ref ref && exists(ref, schema)) {
      return merged(expanded(ref.typeName()), schema.withShape(ownFields(at)));
    }
    return schema;
  }

  /** The properties that stand beside a reference, which the reader passes over. */
  private Shape ownFields(FieldPath at) {
    FieldPath properties = at.field("properties");
    Map<String, Schema> fields = new LinkedHashMap<>();
    for (String name : properties.find(swagger.document().root()).propertyNames()) {
      fields.put(
          name, SchemaReader.OPEN_API.read(swagger.document(), properties.field(name), findings));
    }
    return fields.isEmpty() ? Shape.ANY : new Shape.Struct(fields, false);
  }

  private static Schema merged(Schema inherited, Schema own) {
    Shape shape =
        own.shape() instanceof Shape.Struct || inherited.shape() instanceof Shape.Any
            ? own.shape()
            : inherited.shape();
    if (inherited.shape() instanceof Shape.Struct base
        && own.shape() instanceof Shape.Struct struct) {
      Map<String, Schema> fields = new LinkedHashMap<>(struct.fields());
      base.fields().forEach(fields::putIfAbsent);
      shape = new Shape.Struct(fields, fields.isEmpty() || isOpen(base) || isOpen(struct));
    }
    List<Constraint> constraints = new ArrayList<>(own.constraints());
    constraints.addAll(inherited.constraints());
    return new Schema(
        shape,
        constraints,
        own.traits().isEmpty() ? inherited.traits() : own.traits(),
        own.origin());
  }

  private static boolean isOpen(Shape.Struct struct) {
    return struct.keepsUnknown() && !struct.fields().isEmpty();
  }
}
