package dev.plumbline.controller.kube;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.runtime.kube.ResourceType;
import java.util.Arrays;

/** The kinds that the controller reads or writes. */
public enum Resource implements ResourceType {
  WORKFLOW(ArgoGraph.API_VERSION, "Workflow", "workflows"),
  WORKFLOW_TEMPLATE(ArgoGraph.API_VERSION, "WorkflowTemplate", "workflowtemplates"),
  CLUSTER_WORKFLOW_TEMPLATE(
      ArgoGraph.API_VERSION, "ClusterWorkflowTemplate", "clusterworkflowtemplates"),
  CRON_WORKFLOW(ArgoGraph.API_VERSION, "CronWorkflow", "cronworkflows"),
  EVENT_BINDING(ArgoGraph.API_VERSION, "WorkflowEventBinding", "workfloweventbindings"),
  TASK_RESULT(ArgoGraph.API_VERSION, "WorkflowTaskResult", "workflowtaskresults"),
  POD("v1", "Pod", "pods"),
  CLAIM("v1", "PersistentVolumeClaim", "persistentvolumeclaims"),
  CONFIG_MAP("v1", "ConfigMap", "configmaps"),
  SECRET("v1", "Secret", "secrets"),
  SERVICE_ACCOUNT("v1", "ServiceAccount", "serviceaccounts"),
  EVENT("v1", "Event", "events"),
  BUDGET("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets"),
  LEASE("coordination.k8s.io/v1", "Lease", "leases");

  private final String apiVersion;
  private final String kind;
  private final String plural;

  Resource(String apiVersion, String kind, String plural) {
    this.apiVersion = apiVersion;
    this.kind = kind;
    this.plural = plural;
  }

  public static Resource ofTemplate(boolean clusterScope) {
    return clusterScope ? CLUSTER_WORKFLOW_TEMPLATE : WORKFLOW_TEMPLATE;
  }

  public static Resource ofKind(String kind) {
    return Arrays.stream(values())
        .filter(resource -> resource.kind.equals(kind))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("the controller handles no " + kind));
  }

  @Override
  public String apiVersion() {
    return apiVersion;
  }

  @Override
  public String kind() {
    return kind;
  }

  @Override
  public String plural() {
    return plural;
  }
}
