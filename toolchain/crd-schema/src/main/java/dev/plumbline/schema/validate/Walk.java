package dev.plumbline.schema.validate;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * One pass over a value. It prunes and defaults the parts and then checks the whole, which gives
 * what the server's separate passes give. Only containers that change are copied.
 */
final class Walk {
  /** The occasions on which the server looks at a value. */
  enum Mode {
    /** A create or an update. */
    WRITE,
    /** Decoding a value that is not being validated, so rules do not run. */
    READ,
    /** A default in a CRD, which must hold as it is written. */
    DEFAULT
  }

  private final Faults faults;
  private final Mode mode;
  private final RuleChecks rules;
  private final List<PreparedSchema> beingDefaulted = new ArrayList<>();
  private boolean prunes = true;
  private @Nullable String withoutDefault;

  Walk(Faults faults, Mode mode) {
    this.faults = faults;
    this.mode = mode;
    this.rules = new RuleChecks(faults);
  }

  /** Gives no default to one field of the root, which the server drops after defaulting. */
  Walk withoutDefaultFor(@Nullable String rootField) {
    withoutDefault = rootField;
    return this;
  }

  JsonNode value(PreparedSchema node, JsonNode given, @Nullable JsonNode old, FieldPath path) {
    int mark = faults.mark();
    JsonNode value = given;
    if (Types.fits(node, given)) {
      if (given.isObject() && !(node.schema.shape() instanceof Shape.Any)) {
        value = object(node, given, old, path);
      } else if (given.isArray()) {
        value = list(node, given, old, path);
      }
      if (!node.schema.constraints().isEmpty()) {
        new Checks(node.schemas, faults).apply(node.schema.constraints(), value, path);
      }
      if (node.hasRules && mode != Mode.READ && !value.isNull()) {
        rules.apply(node, value, old, path, mark);
      }
    } else {
      faults.add(RuleId.TYPE, path, () -> Types.mismatch(node, given));
    }
    if (old != null
        && mode == Mode.WRITE
        && faults.mark() > mark
        && Correlation.isUnchanged(node, value, old)) {
      faults.dropSince(mark, fault -> !fault.firm());
    }
    return value;
  }

  static ObjectNode shallowCopy(JsonNode object) {
    return JsonNodeFactory.instance.objectNode().setAll((ObjectNode) object);
  }

  private JsonNode object(
      PreparedSchema node, JsonNode given, @Nullable JsonNode old, FieldPath path) {
    ObjectNode changed = null;
    for (Map.Entry<String, JsonNode> field : given.properties()) {
      String name = field.getKey();
      JsonNode result =
          field(node, name, field.getValue(), old == null ? null : old.get(name), path.field(name));
      if (!isSame(result, field.getValue())) {
        changed = changed == null ? shallowCopy(given) : changed;
        if (result == null) {
          changed.remove(name);
        } else {
          changed.set(name, result);
        }
      }
    }
    for (Map.Entry<String, PreparedSchema> fallback : node.parts().defaults()) {
      String name = fallback.getKey();
      if (!given.has(name) && mode != Mode.DEFAULT && !(node.root && name.equals(withoutDefault))) {
        JsonNode result =
            defaulted(fallback.getValue(), old == null ? null : old.get(name), path.field(name));
        if (result != null) {
          changed = changed == null ? shallowCopy(given) : changed;
          changed.set(name, result);
        }
      }
    }

    JsonNode object = changed == null ? given : changed;
    if (node.embedded) {
      MetadataChecks.checkEmbedded(object, path, faults);
    }
    return object;
  }

  /** What is stored for a field, or null if it is dropped. */
  private @Nullable JsonNode field(
      PreparedSchema owner, String name, JsonNode given, @Nullable JsonNode old, FieldPath path) {
    PreparedSchema node = owner.parts().field(name);
    if (owner.isResource() && name.equals("metadata") && !given.isNull()) {
      return metadata(node, given, old, path);
    }
    if (node == null) {
      if (!prunes
          || owner.keepsUnknown()
          || (owner.isResource() && Version.SERVER_FIELDS.contains(name))) {
        return given;
      }
      faults.addAtKey(
          RuleId.UNKNOWN_FIELD,
          path,
          () ->
              "unknown field "
                  + Wording.excerpt(name)
                  + NearestName.hint(name, MetadataChecks.fieldNames(owner)));
      return null;
    }
    if (!given.isNull() || node.nullable || mode == Mode.DEFAULT) {
      return value(node, given, old, path);
    }
    return defaulted(node, old, path);
  }

  /** A field's default, or null. Within itself a recursive type's default would never end. */
  private @Nullable JsonNode defaulted(
      PreparedSchema field, @Nullable JsonNode old, FieldPath path) {
    if (field.defaultValue == null || beingDefaulted.contains(field)) {
      return null;
    }
    beingDefaulted.add(field);
    JsonNode value = value(field, field.defaultValue, old, path);
    beingDefaulted.remove(field);
    return value;
  }

  /** The server decodes metadata by its own type; a declared schema only adds limits. */
  private JsonNode metadata(
      @Nullable PreparedSchema declared, JsonNode given, @Nullable JsonNode old, FieldPath path) {
    JsonNode metadata = value(MetadataChecks.SCHEMA, given, null, path);
    MetadataChecks.checkContent(metadata, path, faults);
    if (declared != null) {
      boolean before = prunes;
      prunes = false;
      metadata = value(declared, metadata, old, path);
      prunes = before;
    }
    return metadata;
  }

  private JsonNode list(
      PreparedSchema node, JsonNode given, @Nullable JsonNode old, FieldPath path) {
    PreparedSchema item = node.parts().each();
    if (item == null) {
      return given;
    }
    Function<JsonNode, @Nullable JsonNode> earlier = Correlation.earlierItems(node, item, old);
    ArrayNode changed = null;
    for (int i = 0; i < given.size(); i++) {
      JsonNode each = given.get(i);
      JsonNode before = earlier.apply(each);
      if (each.isNull() && !item.nullable && item.defaultValue != null && mode != Mode.DEFAULT) {
        each = item.defaultValue;
      }
      JsonNode result = value(item, each, before, path.index(i));
      if (!isSame(result, given.get(i))) {
        changed =
            changed == null
                ? JsonNodeFactory.instance.arrayNode().addAll((ArrayNode) given)
                : changed;
        changed.set(i, result);
      }
    }
    return changed == null ? given : changed;
  }

  /** Identity, as equality would walk both trees. */
  private static boolean isSame(@Nullable Object result, Object given) {
    return result == given;
  }
}
