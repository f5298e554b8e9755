package dev.plumbline.controller.merge;

import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Merges one part of a Workflow into another with the model's merge keys. Unlike a patch, an
 * overlay is plain data: null means unset and no key is a directive. Results share nodes with the
 * inputs.
 */
final class Overlay {
  private Overlay() {}

  static ObjectNode object(JsonNode base, JsonNode over, MergeField place) {
    ObjectNode result = Trees.copy(base);
    over.forEachEntry(
        (name, value) -> {
          if (!value.isNull()) {
            result.set(name, value(base.path(name), value, place, name));
          }
        });
    return result;
  }

  private static JsonNode value(JsonNode base, JsonNode over, MergeField owner, String name) {
    MergeField place = owner.field(name);
    if (base.isObject() && over.isObject() && !owner.isMap()) {
      return object(base, over, place);
    }
    if (base.isArray() && over.isArray()) {
      return place.mergeKey().map(key -> list(base, over, place, key)).orElse(over);
    }
    return over;
  }

  private static JsonNode list(JsonNode base, JsonNode over, MergeField place, String key) {
    Map<KeyedItems.Id, JsonNode> below = KeyedItems.of(base, key);
    Map<KeyedItems.Id, JsonNode> above = KeyedItems.of(over, key);
    above.replaceAll(
        (id, item) -> {
          JsonNode match = below.get(id);
          return match == null || winsWhole(item, place) ? item : object(match, item, place);
        });
    return KeyedItems.join(below, above);
  }

  private static boolean winsWhole(JsonNode item, MergeField place) {
    return !item.isObject()
        || (place.isArgumentParameters()
            && (item.hasNonNull(ParameterView.VALUE) || item.hasNonNull(ParameterView.VALUE_FROM)));
  }
}
