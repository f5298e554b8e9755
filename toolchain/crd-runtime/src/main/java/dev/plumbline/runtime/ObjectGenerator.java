package dev.plumbline.runtime;

import dev.plumbline.runtime.kube.ApiJson;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.validate.Verdict;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Generates valid objects at random. Each value is proposed from its plain limits and then put to
 * the validator, so any other rule is met by trying again.
 */
final class ObjectGenerator {
  private static final int ATTEMPTS = 20;
  private static final int MOST_EXTRA_ENTRIES = 3;

  /** Past this many values in one object, it gets only what is required, which ends recursion. */
  private static final int USUAL_VALUES = 400;

  private static final int MOST_VALUES = 20_000;
  private static final int MOST_LEVELS = 40;

  private final TypeGraph graph;
  private final Validator validator;
  private final Random random;
  private final ScalarGenerator scalars;
  private final IdentityHashMap<Schema, Function<JsonNode, Verdict>> validators =
      new IdentityHashMap<>();
  private final Set<String> failed = new TreeSet<>();
  private final Set<String> filled = new HashSet<>();
  private double fullness;
  private int values;

  ObjectGenerator(TypeGraph graph, Random random) {
    this.graph = graph;
    this.validator = new Validator(graph);
    this.random = random;
    this.scalars = new ScalarGenerator(random);
  }

  /** Empty if a required value could not be found. The root's own rules are not yet checked. */
  Optional<JsonNode> object(Kind kind, Version version) {
    fullness = 0.2 + 0.8 * random.nextDouble();
    values = 0;
    return propose(version.schema(), "", 0)
        .map(
            content -> {
              ObjectNode object = withHead(content, kind.apiVersion(version), kind.names().kind());
              ObjectNode metadata = object.withObjectProperty("metadata");
              if (kind.namespaced()) {
                metadata.put("namespace", "default");
              }
              metadata.putObject("labels").put("example.com/team", "blue");
              metadata.putObject("annotations").put("example.com/note", "kept");
              return object;
            });
  }

  /** The paths for which a value was wanted, but none was ever found. */
  List<String> neverFilled() {
    return failed.stream().filter(path -> !filled.contains(path)).toList();
  }

  private Optional<JsonNode> value(Schema use, String path, int level) {
    Function<JsonNode, Verdict> validate = validators.computeIfAbsent(use, validator::forValuesOf);
    Schema schema = graph.resolve(use);
    for (int i = 0; i < ATTEMPTS && values++ < MOST_VALUES && level < MOST_LEVELS; i++) {
      Optional<Verdict> verdict = propose(schema, path, level).map(validate);
      if (verdict.isEmpty()) {
        break;
      }
      if (verdict.get().isValid()) {
        filled.add(path);
        return verdict.map(Verdict::object);
      }
    }
    failed.add(path);
    return Optional.empty();
  }

  private Optional<JsonNode> propose(Schema schema, String path, int level) {
    Shape shape = schema.shape();
    if (shape instanceof Shape.Struct struct) {
      return struct(schema, struct, path, level);
    }
    if (shape instanceof Shape.ListOf list) {
      ArrayNode items = ApiJson.MAPPER.createArrayNode();
      for (int i = size(schema, Constraint.Measure.ITEMS, level); i > 0; i--) {
        value(list.item(), path + "[]", level + 1).ifPresent(items::add);
      }
      return Optional.of(items);
    }
    if (shape instanceof Shape.MapOf map) {
      ObjectNode entries = ApiJson.MAPPER.createObjectNode();
      for (int i = size(schema, Constraint.Measure.PROPERTIES, level); i > 0; i--) {
        value(map.value(), path + "[]", level + 1)
            .ifPresent(value -> entries.set(scalars.word(4), value));
      }
      return Optional.of(entries);
    }
    return Optional.of(scalars.propose(schema));
  }

  private Optional<JsonNode> struct(Schema schema, Shape.Struct struct, String path, int level) {
    Set<String> wanted = new HashSet<>();
    for (String name : struct.fields().keySet()) {
      if (hasRoom(level) && random.nextDouble() < fullness) {
        wanted.add(name);
      }
    }
    for (Constraint.FieldChoice choice : schema.constraints(Constraint.FieldChoice.class)) {
      List<String> fields = choice.fields();
      if (!choice.count().allows((int) fields.stream().filter(wanted::contains).count())) {
        fields.forEach(wanted::remove);
        wanted.add(fields.get(random.nextInt(fields.size())));
      }
    }
    List<String> required = schema.required();
    wanted.addAll(required);
    boolean embedded = !schema.constraints(Constraint.EmbeddedResource.class).isEmpty();
    if (level == 0 || embedded) {
      Version.SERVER_FIELDS.forEach(wanted::remove);
    }
    ObjectNode object = ApiJson.MAPPER.createObjectNode();
    for (Map.Entry<String, Schema> field : struct.fields().entrySet()) {
      String name = field.getKey();
      if (wanted.contains(name)) {
        value(field.getValue(), path + (level == 0 ? "" : ".") + name, level + 1)
            .ifPresent(value -> object.set(name, value));
        if (!object.has(name) && required.contains(name)) {
          return Optional.empty();
        }
      }
    }
    if (struct.keepsUnknown() && random.nextDouble() < fullness) {
      object.put("x" + scalars.word(4), scalars.word(4));
    }
    return Optional.of(embedded ? withHead(object, "v1", "ConfigMap") : object);
  }

  private int size(Schema schema, Constraint.Measure measure, int level) {
    return scalars.size(schema, measure, hasRoom(level) ? MOST_EXTRA_ENTRIES : 0);
  }

  /** Each level is less likely to get optional parts, or a recursive field would take all room. */
  private boolean hasRoom(int level) {
    return values < USUAL_VALUES && random.nextInt(12) >= level - 3;
  }

  private ObjectNode withHead(JsonNode content, String apiVersion, String kind) {
    ObjectNode object = ApiJson.MAPPER.createObjectNode();
    object.put("apiVersion", apiVersion).put("kind", kind);
    object.putObject("metadata").put("name", scalars.word(5));
    return object.setAll(content.asObject());
  }
}
