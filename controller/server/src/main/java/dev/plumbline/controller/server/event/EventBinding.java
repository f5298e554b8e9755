package dev.plumbline.controller.server.event;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.client.NewWorkflows;
import dev.plumbline.controller.expr.Expression;
import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.SubmitView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowEventBindingView;
import dev.plumbline.controller.view.WorkflowMetadataView;
import dev.plumbline.controller.view.WorkflowTemplateRefView;
import dev.plumbline.controller.view.WorkflowView;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A WorkflowEventBinding as it meets one event. */
record EventBinding(WorkflowEventBindingView binding, Scope event) {
  private static final int LONGEST_LABEL = 63;

  /** Whether it submits a workflow for the event. */
  boolean matches() {
    JsonNode result = evaluate("event.selector", binding.spec().event().selector());
    if (!result.isBoolean()) {
      throw fault("event.selector", "must give true or false");
    }
    return result.booleanValue() && binding.spec().hasSubmit();
  }

  WorkflowTemplateRefView template() {
    return submit().workflowTemplateRef();
  }

  ObjectNode workflow(JsonNode template) {
    Resource kind = Resource.ofTemplate(template().clusterScope());
    WorkflowView workflow = WorkflowView.of(NewWorkflows.from(kind, template, Instant.now()));
    ObjectMetaView metadata = workflow.editMetadata();
    WorkflowMetadataView inherited = WorkflowView.of(template).spec().workflowMetadata();
    inherit(inherited.labels(), metadata.editLabels());
    inherit(inherited.annotations(), metadata.editAnnotations());
    describe(metadata);
    // The label also tells the linter and the controller that the parameters are data.
    String name = binding.metadata().name();
    metadata
        .editLabels()
        .put(
            ArgoLabels.EVENT_BINDING,
            name.substring(0, Math.min(name.length(), LONGEST_LABEL)).replaceFirst("[-.]+$", ""));
    if (!submit().arguments().artifacts().isEmpty()) {
      workflow.editSpec().editArguments().setArtifacts(submit().arguments().artifactsJson());
    }
    return workflow.jsonObject();
  }

  Map<String, String> parameters() {
    Map<String, String> values = new LinkedHashMap<>();
    for (ParameterView parameter : submit().arguments().parameters()) {
      String field = "submit.arguments.parameters." + parameter.name() + ".valueFrom.event";
      JsonNode value = evaluate(field, parameter.valueFrom().event());
      values.put(parameter.name(), Trees.textIfSet(value).orElseGet(value::toString));
    }
    return values;
  }

  /** The controller adds those with tags, once it can resolve them. */
  private static void inherit(Map<String, String> entries, ObjectNode target) {
    entries.forEach(
        (key, value) -> {
          if (!Tags.holdsTag(key) && !Tags.holdsTag(value)) {
            target.put(key, value);
          }
        });
  }

  private void describe(ObjectMetaView metadata) {
    ObjectMetaView expressions = submit().metadata();
    if (!expressions.generateName().isEmpty()) {
      metadata.setGenerateName(text("generateName", expressions.generateName()));
    }
    if (!expressions.name().isEmpty()) {
      metadata.setName(text("name", expressions.name())).removeGenerateName();
    }
    expressions
        .labels()
        .forEach((key, source) -> metadata.editLabels().put(key, text("labels." + key, source)));
    expressions
        .annotations()
        .forEach(
            (key, source) ->
                metadata.editAnnotations().put(key, text("annotations." + key, source)));
  }

  private String text(String field, String source) {
    String path = "submit.metadata." + field;
    return evaluate(path, source)
        .stringValueOpt()
        .orElseThrow(() -> fault(path, "must give a string"));
  }

  private JsonNode evaluate(String field, String source) {
    if (source.isBlank()) {
      throw fault(field, "must be an expression");
    }
    try {
      return Expression.parse(source).json(event);
    } catch (ExpressionException e) {
      throw fault(field, e.getMessage());
    }
  }

  private SubmitView submit() {
    return binding.spec().submit();
  }

  private static ServerError fault(String field, String message) {
    return ServerError.badRequest("spec." + field + ": " + message);
  }
}
