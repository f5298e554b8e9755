package dev.plumbline.controller.merge;

import dev.plumbline.controller.view.ContainerPortView;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.HostAliasView;
import dev.plumbline.controller.view.PodSpecView;
import dev.plumbline.controller.view.TopologySpreadConstraintView;
import dev.plumbline.controller.view.VolumeDeviceView;
import dev.plumbline.controller.view.VolumeMountView;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Applies a strategic merge patch to a PodSpec or a Container, as {@code kubectl patch} does. */
public final class PodSpecPatch {
  private static final String DIRECTIVE = "$patch";
  private static final String RETAIN_KEYS = "$retainKeys";
  private static final String SET_ORDER = "$setElementOrder/";
  private static final String DELETE_VALUES = "$deleteFromPrimitiveList/";

  /** No other list under a PodSpec shares a name with one of these, so the name is enough. */
  private static final Map<String, String> MERGE_KEYS =
      Map.ofEntries(
          Map.entry(PodSpecView.CONTAINERS, ContainerView.NAME),
          Map.entry(PodSpecView.INIT_CONTAINERS, ContainerView.NAME),
          Map.entry(PodSpecView.EPHEMERAL_CONTAINERS, ContainerView.NAME),
          Map.entry(PodSpecView.VOLUMES, ContainerView.NAME),
          Map.entry(PodSpecView.IMAGE_PULL_SECRETS, ContainerView.NAME),
          Map.entry(PodSpecView.SCHEDULING_GATES, ContainerView.NAME),
          Map.entry(PodSpecView.RESOURCE_CLAIMS, ContainerView.NAME),
          Map.entry(PodSpecView.HOST_ALIASES, HostAliasView.IP),
          Map.entry(
              PodSpecView.TOPOLOGY_SPREAD_CONSTRAINTS, TopologySpreadConstraintView.TOPOLOGY_KEY),
          Map.entry(ContainerView.ENV, ContainerView.NAME),
          Map.entry(ContainerView.PORTS, ContainerPortView.CONTAINER_PORT),
          Map.entry(ContainerView.VOLUME_MOUNTS, VolumeMountView.MOUNT_PATH),
          Map.entry(ContainerView.VOLUME_DEVICES, VolumeDeviceView.DEVICE_PATH));

  private PodSpecPatch() {}

  /**
   * The patched copy; neither argument changes.
   *
   * @throws PatchException if the patch is no object, or a directive or a merge key is wrong
   */
  public static ObjectNode apply(JsonNode target, JsonNode patch) {
    if (!patch.isObject()) {
      throw new PatchException("a patch must be an object");
    }
    return object(target.deepCopy(), patch);
  }

  private static ObjectNode object(JsonNode target, JsonNode patch) {
    String directive = directive(patch);
    if (directive.equals("delete")) {
      return JsonNodeFactory.instance.objectNode();
    }
    ObjectNode result =
        target instanceof ObjectNode existing && !directive.equals("replace")
            ? existing
            : JsonNodeFactory.instance.objectNode();
    if (patch.has(RETAIN_KEYS)) {
      result.retain(texts(patch.path(RETAIN_KEYS)));
    }
    patch.forEachEntry((name, value) -> field(result, name, value));
    patch.forEachEntry(
        (name, value) -> {
          if (name.startsWith(SET_ORDER)) {
            reorder(result, name.substring(SET_ORDER.length()), value);
          }
        });
    return result;
  }

  private static void field(ObjectNode result, String name, JsonNode value) {
    if (name.equals(DIRECTIVE) || name.equals(RETAIN_KEYS) || name.startsWith(SET_ORDER)) {
      return;
    }
    if (name.startsWith(DELETE_VALUES)) {
      if (result.path(name.substring(DELETE_VALUES.length())) instanceof ArrayNode list) {
        Set<String> unwanted = texts(value);
        list.removeIf(item -> unwanted.contains(item.asString("")));
      }
    } else if (value.isNull() || (directive(value).equals("delete") && !result.has(name))) {
      result.remove(name);
    } else if (value.isObject()) {
      result.set(name, object(result.path(name), value));
    } else if (value.isArray()) {
      result.set(name, list(name, result.path(name), value));
    } else {
      result.set(name, value);
    }
  }

  private static ArrayNode list(String name, JsonNode target, JsonNode patch) {
    String key = MERGE_KEYS.get(name);
    if (key == null || patch.valueStream().anyMatch(item -> directive(item).equals("replace"))) {
      return replacement(patch);
    }
    Map<KeyedItems.Id, JsonNode> base = KeyedItems.of(target, key);
    Map<KeyedItems.Id, JsonNode> changed = new LinkedHashMap<>();
    Set<String> deleted = new HashSet<>();
    for (JsonNode item : patch) {
      if (!item.hasNonNull(key)) {
        throw new PatchException("each item of " + name + " needs its merge key, " + key);
      }
      if (directive(item).equals("delete")) {
        deleted.add(KeyedItems.first(item, key).value());
      }
    }
    base.keySet().removeIf(id -> deleted.contains(id.value()));
    for (JsonNode item : patch) {
      if (!directive(item).equals("delete")) {
        KeyedItems.Id id = KeyedItems.first(item, key);
        JsonNode before = base.getOrDefault(id, JsonNodeFactory.instance.objectNode());
        changed.put(id, object(changed.getOrDefault(id, before), item));
      }
    }
    return KeyedItems.join(base, changed);
  }

  private static ArrayNode replacement(JsonNode patch) {
    ArrayNode list = JsonNodeFactory.instance.arrayNode();
    for (JsonNode item : patch) {
      if (!item.has(DIRECTIVE)) {
        list.add(item.isObject() ? object(list.objectNode(), item) : item.deepCopy());
      }
    }
    return list;
  }

  private static void reorder(ObjectNode result, String name, JsonNode order) {
    String key = MERGE_KEYS.get(name);
    if (key != null && result.has(name)) {
      Map<KeyedItems.Id, JsonNode> items = KeyedItems.of(result.path(name), key);
      Map<KeyedItems.Id, JsonNode> named = KeyedItems.of(order, key);
      named.keySet().retainAll(items.keySet());
      named.replaceAll((id, stub) -> items.getOrDefault(id, stub));
      result.set(name, KeyedItems.join(items, named));
    }
  }

  private static String directive(JsonNode patch) {
    if (!patch.has(DIRECTIVE)) {
      return "merge";
    }
    String directive = patch.path(DIRECTIVE).asString("");
    if (!List.of("merge", "replace", "delete").contains(directive)) {
      throw new PatchException(
          "$patch must be merge, replace or delete, not " + patch.path(DIRECTIVE));
    }
    return directive;
  }

  private static Set<String> texts(JsonNode list) {
    return list.valueStream().map(item -> item.asString("")).collect(Collectors.toSet());
  }
}
