package dev.plumbline.controller.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.server.workflow.UserLabels;
import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.schema.yaml.YamlWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The part of an object that people write. The rest is written by Kubernetes, the controller and
 * this server, so an editor neither shows nor changes it, and a change of it is no conflict.
 */
final class EditablePart {
  /** Past the YAML reader's limit, so a text that lacks what is deeper cannot be saved as it is. */
  private static final int MOST_DEPTH = 210;

  private static final List<String> MANAGED_METADATA =
      List.of(
          ObjectMetaView.UID,
          ObjectMetaView.RESOURCE_VERSION,
          ObjectMetaView.GENERATION,
          ObjectMetaView.CREATION_TIMESTAMP,
          ObjectMetaView.DELETION_TIMESTAMP,
          ObjectMetaView.DELETION_GRACE_PERIOD_SECONDS,
          ObjectMetaView.MANAGED_FIELDS);

  private static final List<String> MANAGED_LABELS =
      Stream.concat(
              UserLabels.NAMES.stream(),
              Stream.of(ArgoLabels.INSTANCE_ID, ArgoLabels.PHASE, ArgoLabels.COMPLETED))
          .toList();

  private static final Map<String, List<String>> MANAGED_ENTRIES =
      Map.of(
          ObjectMetaView.LABELS,
          MANAGED_LABELS,
          ObjectMetaView.ANNOTATIONS,
          List.of(ArgoAnnotations.LAST_USED_SCHEDULE, ArgoAnnotations.LAST_APPLIED));

  private EditablePart() {}

  /** A copy of the object's editable part. */
  static ObjectNode of(JsonNode object) {
    return combine(object, Trees.missing());
  }

  /** A copy of the editable part of one object, with the rest of another. */
  static ObjectNode combine(JsonNode edited, JsonNode stored) {
    ObjectNode result = copy(edited, 0).asObject();
    take(List.of(WorkflowView.STATUS), stored, result);
    if (result.get(WorkflowView.METADATA) instanceof ObjectNode metadata) {
      JsonNode old = AnyResourceView.of(stored).metadataJson();
      take(MANAGED_METADATA, old, metadata);
      MANAGED_ENTRIES.forEach(
          (map, keys) -> {
            if (!metadata.hasNonNull(map) || metadata.get(map).isObject()) {
              ObjectNode entries = Trees.copy(metadata.path(map));
              take(keys, old.path(map), entries);
              Trees.setUnlessEmpty(metadata, map, entries);
            }
          });
    }
    return result;
  }

  /** The editable part as YAML. */
  static String text(JsonNode stored) {
    return YamlWriter.write(of(stored));
  }

  /** Changes whenever {@link #text} does, and only then. */
  static String revision(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString();
  }

  private static void take(List<String> keys, JsonNode from, ObjectNode into) {
    into.remove(keys);
    keys.stream().filter(from::has).forEach(key -> into.set(key, from.get(key)));
  }

  /** Puts names first, since Kubernetes sorts keys, which buries the name of each step. */
  private static JsonNode copy(JsonNode value, int depth) {
    if (!value.isContainer()) {
      return value;
    } else if (depth > MOST_DEPTH) {
      return Trees.array();
    } else if (value.isArray()) {
      return Trees.array().addAll(value.valueStream().map(item -> copy(item, depth + 1)).toList());
    }
    ObjectNode sorted = Trees.object();
    take(List.of(ObjectMetaView.NAME), value, sorted);
    value.forEachEntry((key, child) -> sorted.set(key, copy(child, depth + 1)));
    return sorted;
  }
}
