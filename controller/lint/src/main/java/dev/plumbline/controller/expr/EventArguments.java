package dev.plumbline.controller.expr;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;
import java.util.function.Function;
import tools.jackson.databind.node.ArrayNode;

/**
 * The parameters of a workflow that an event submitted. They come from the event's sender, who is
 * no author, so they are data.
 */
public final class EventArguments {
  private EventArguments() {}

  /** Whether an event submitted the workflow. */
  public static boolean areIn(WorkflowView workflow) {
    return areIn(workflow.metadata(), workflow.spec());
  }

  private static boolean areIn(ObjectMetaView metadata, WorkflowSpecView own) {
    return metadata.labelsJson().has(ArgoLabels.EVENT_BINDING) && own.hasWorkflowTemplateRef();
  }

  /**
   * A spec in which the values that an event gave hold no tags. The arguments are not changed.
   *
   * @param own the spec as it was submitted
   * @param spec that spec, or its merger with the template's
   */
  public static WorkflowSpecView asData(
      ObjectMetaView metadata, WorkflowSpecView own, WorkflowSpecView spec) {
    if (!areIn(metadata, own) || spec.arguments().parameters().isEmpty()) {
      return spec;
    }
    Function<String, ParameterView> ofEvent = own.arguments().parameters().byName();
    ArrayNode parameters = Trees.array();
    for (ParameterView parameter : spec.arguments().parameters()) {
      boolean given = ofEvent.apply(parameter.name()).hasValue();
      parameters.add(given ? TaggedText.data(parameter.json()) : parameter.json());
    }
    return spec.shallowCopy()
        .setArguments(spec.arguments().shallowCopy().setParameters(parameters));
  }
}
