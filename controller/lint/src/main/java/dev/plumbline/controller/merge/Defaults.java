package dev.plumbline.controller.merge;

import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Merges defaults into a workflow and into each of its templates. An absent layer is a missing
 * node. No argument changes, and each merge gives a tree of its own.
 */
public final class Defaults {
  /** The fields that give a template its type. */
  public static final List<String> BODIES =
      List.of(
          TemplateView.CONTAINER,
          TemplateView.CONTAINER_SET,
          TemplateView.SCRIPT,
          TemplateView.RESOURCE,
          TemplateView.DATA,
          TemplateView.HTTP,
          TemplateView.PLUGIN,
          TemplateView.SUSPEND,
          TemplateView.STEPS,
          TemplateView.DAG);

  private static final List<String> LIVE_FIELDS =
      List.of(WorkflowSpecView.SUSPEND, WorkflowSpecView.SHUTDOWN);

  private Defaults() {}

  /**
   * The spec of {@code workflowDefaults}, under the referenced template's, under the workflow's.
   */
  public static ObjectNode effectiveSpec(
      JsonNode defaultsSpec, JsonNode templateSpec, JsonNode workflowSpec) {
    JsonNode below = Overlay.object(defaultsSpec, templateSpec, MergeField.SPEC);
    return Overlay.object(below, workflowSpec, MergeField.SPEC).deepCopy();
  }

  /** A frozen spec with the fields that always follow the live Workflow; it shares their values. */
  public static ObjectNode withLiveFields(ObjectNode storedSpec, JsonNode workflowSpec) {
    ObjectNode spec = Trees.copy(storedSpec).without(LIVE_FIELDS);
    for (String field : LIVE_FIELDS) {
      if (workflowSpec.hasNonNull(field)) {
        spec.set(field, workflowSpec.path(field));
      }
    }
    return spec;
  }

  /** A Workflow's metadata with the default labels and annotations that it lacks. */
  public static ObjectNode metadata(JsonNode defaultsMetadata, JsonNode workflowMetadata) {
    ObjectNode metadata = Trees.deepCopy(workflowMetadata);
    for (String field : List.of(ObjectMetaView.LABELS, ObjectMetaView.ANNOTATIONS)) {
      defaultsMetadata
          .path(field)
          .forEachEntry((key, value) -> metadata.withObjectProperty(field).putIfAbsent(key, value));
    }
    return metadata;
  }

  /** A template over {@code templateDefaults}, of whose bodies only its own type counts. */
  public static ObjectNode template(JsonNode templateDefaults, JsonNode template) {
    ObjectNode defaults = Trees.object();
    templateDefaults.forEachEntry(
        (field, value) -> {
          if (!field.equals(TemplateView.NAME)
              && (!BODIES.contains(field) || template.hasNonNull(field))) {
            defaults.set(field, value);
          }
        });
    return Overlay.object(defaults, template, MergeField.TEMPLATE).deepCopy();
  }

  /** A container over defaults for it, such as the controller's {@code mainContainer}. */
  public static ObjectNode container(JsonNode defaults, JsonNode container) {
    return Overlay.object(defaults, container, MergeField.TEMPLATE.field(TemplateView.CONTAINER))
        .deepCopy();
  }
}
