package dev.plumbline.controller.server.definition;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.SchemaOf;
import dev.plumbline.controller.server.workflow.WorkflowRequests.CreateOptions;
import dev.plumbline.model.cron.CronWorkflow;
import dev.plumbline.model.workflow.ClusterWorkflowTemplate;
import dev.plumbline.model.workflow.WorkflowTemplate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The kinds that workflows are made from. Their routes differ only in names. */
enum DefinitionKind {
  TEMPLATE(
      Resource.WORKFLOW_TEMPLATE,
      "/api/v1/workflow-templates/{namespace}",
      "template",
      WorkflowTemplate.class,
      WorkflowTemplateRequest.class),
  CLUSTER_TEMPLATE(
      Resource.CLUSTER_WORKFLOW_TEMPLATE,
      "/api/v1/cluster-workflow-templates",
      "template",
      ClusterWorkflowTemplate.class,
      ClusterWorkflowTemplateRequest.class),
  CRON(
      Resource.CRON_WORKFLOW,
      "/api/v1/cron-workflows/{namespace}",
      "cronWorkflow",
      CronWorkflow.class,
      CronWorkflowRequest.class);

  /** The body of a request to create, lint or update. */
  sealed interface ManifestRequest {
    @Nullable CreateOptions createOptions();
  }

  public record WorkflowTemplateRequest(
      @SchemaOf(WorkflowTemplate.class) @Nullable JsonNode template,
      @Nullable CreateOptions createOptions)
      implements ManifestRequest {}

  public record ClusterWorkflowTemplateRequest(
      @SchemaOf(ClusterWorkflowTemplate.class) @Nullable JsonNode template,
      @Nullable CreateOptions createOptions)
      implements ManifestRequest {}

  public record CronWorkflowRequest(
      @SchemaOf(CronWorkflow.class) @Nullable JsonNode cronWorkflow,
      @Nullable CreateOptions createOptions)
      implements ManifestRequest {}

  final Resource resource;
  final String path;

  /** The field of a request that holds the manifest. */
  final String field;

  final Class<?> model;
  final Class<? extends ManifestRequest> request;

  DefinitionKind(
      Resource resource,
      String path,
      String field,
      Class<?> model,
      Class<? extends ManifestRequest> request) {
    this.resource = resource;
    this.path = path;
    this.field = field;
    this.model = model;
    this.request = request;
  }

  /** Such as {@code CronWorkflowService_GetCronWorkflow}. */
  String operation(String verb) {
    return resource.kind() + "Service_" + verb + resource.kind();
  }
}
