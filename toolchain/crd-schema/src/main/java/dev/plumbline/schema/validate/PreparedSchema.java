package dev.plumbline.schema.validate;

import dev.plumbline.schema.cel.CompiledRule;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One use of a type, with what a walk asks of it at hand. Its parts are made on first use. */
final class PreparedSchema {
  /**
   * What lies below a shape.
   *
   * @param each the items of a list or the values of a map
   * @param defaults the fields that have one
   */
  record Parts(
      Map<String, PreparedSchema> fields,
      List<Map.Entry<String, PreparedSchema>> defaults,
      @Nullable PreparedSchema each) {
    @Nullable PreparedSchema field(String name) {
      return each != null ? each : fields.get(name);
    }

    static Parts of(PreparedSchemas schemas, Shape shape) {
      if (shape instanceof Shape.ListOf list) {
        return new Parts(Map.of(), List.of(), new PreparedSchema(schemas, list.item(), false));
      }
      if (shape instanceof Shape.MapOf map) {
        return new Parts(Map.of(), List.of(), new PreparedSchema(schemas, map.value(), false));
      }
      Map<String, PreparedSchema> fields = new LinkedHashMap<>();
      List<Map.Entry<String, PreparedSchema>> defaults = new ArrayList<>();
      if (shape instanceof Shape.Struct struct) {
        for (Map.Entry<String, Schema> field : struct.fields().entrySet()) {
          PreparedSchema node = new PreparedSchema(schemas, field.getValue(), false);
          fields.put(field.getKey(), node);
          if (node.defaultValue != null) {
            defaults.add(Map.entry(field.getKey(), node));
          }
        }
      }
      return new Parts(fields, defaults, null);
    }
  }

  final PreparedSchemas schemas;
  final Schema schema;
  final boolean nullable;
  final @Nullable JsonNode defaultValue;
  final boolean root;
  final boolean embedded;
  final boolean hasRules;

  /** The keys of a list of type {@code map}; otherwise empty. */
  final List<String> listKeys;

  private final boolean named;
  private volatile @Nullable Parts parts;
  private volatile @Nullable List<CompiledRule> rules;

  PreparedSchema(PreparedSchemas schemas, Schema use, boolean root) {
    this.schemas = schemas;
    this.schema = schemas.graph().resolve(use);
    this.named = use.shape() instanceof Shape.Ref;
    this.root = root;
    this.nullable = schema.has(Trait.Nullable.class);
    Trait.Default fallback = schema.trait(Trait.Default.class).orElse(null);
    this.defaultValue = fallback == null || fallback.value().isNull() ? null : fallback.value();
    this.embedded = !schema.constraints(Constraint.EmbeddedResource.class).isEmpty();
    this.hasRules = !schema.constraints(Constraint.Rule.class).isEmpty();
    List<Constraint.ListType> listTypes = schema.constraints(Constraint.ListType.class);
    this.listKeys = listTypes.isEmpty() ? List.of() : listTypes.get(listTypes.size() - 1).keys();
  }

  Parts parts() {
    Parts known = parts;
    if (known == null) {
      known = named ? schemas.partsOfNamed(schema.shape()) : Parts.of(schemas, schema.shape());
      parts = known;
    }
    return known;
  }

  List<CompiledRule> rules() {
    List<CompiledRule> known = rules;
    if (known == null) {
      known = CompiledRule.compileAll(schemas.graph(), schema, root);
      rules = known;
    }
    return known;
  }

  boolean isResource() {
    return root || embedded;
  }

  boolean keepsUnknown() {
    return !(schema.shape() instanceof Shape.Struct struct) || struct.keepsUnknown();
  }
}
