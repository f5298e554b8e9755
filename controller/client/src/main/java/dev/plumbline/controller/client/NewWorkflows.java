package dev.plumbline.controller.client;

import dev.plumbline.controller.api.ArchiveMarks;
import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.cron.RunManifest;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.plan.edit.WorkflowEdits;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.WorkflowTemplateRefView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.Key;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes Workflows from objects that the cluster already holds. */
public final class NewWorkflows {
  private static final int LONGEST_PREFIX = 58;
  private static final int SUFFIX_LENGTH = 5;

  private NewWorkflows() {}

  /** The kind that a word such as {@code cronwf} or {@code WorkflowTemplate} stands for. */
  public static Optional<Resource> sourceKind(String word) {
    return switch (word.toLowerCase(Locale.ROOT).replaceFirst("s$", "")) {
      case "workflowtemplate", "wftmpl" -> Optional.of(Resource.WORKFLOW_TEMPLATE);
      case "clusterworkflowtemplate", "clusterwftmpl", "cwft", "cwftmpl" ->
          Optional.of(Resource.CLUSTER_WORKFLOW_TEMPLATE);
      case "cronworkflow", "cronwf", "cwf" -> Optional.of(Resource.CRON_WORKFLOW);
      default -> Optional.empty();
    };
  }

  /** One run of a WorkflowTemplate, a ClusterWorkflowTemplate or a CronWorkflow. */
  public static ObjectNode from(Resource resource, JsonNode source, Instant scheduled) {
    String name = Key.of(source).name();
    WorkflowView workflow =
        resource == Resource.CRON_WORKFLOW
            ? WorkflowView.of(RunManifest.of(source, scheduled))
            : referring(name, resource == Resource.CLUSTER_WORKFLOW_TEMPLATE);
    workflow.editMetadata().setGenerateName(name + "-").removeName();
    return workflow.jsonObject();
  }

  /** A new run of a workflow; if {@code memoized}, one that reuses its successful nodes. */
  public static ObjectNode resubmission(ObjectNode original, boolean memoized) {
    WorkflowView source = WorkflowView.of(original);
    ObjectMetaView old = source.metadata().deepCopy();
    String prefix = old.hasGenerateName() ? old.generateName() : old.name() + "-";
    WorkflowView workflow = empty().setSpec(source.spec().deepCopy().removeShutdown());
    ObjectMetaView metadata =
        workflow
            .editMetadata()
            .setNamespace(old.namespace())
            .setGenerateName(prefix)
            .setLabels(old.labelsJson())
            .setAnnotations(old.annotationsJson())
            .setOwnerReferences(old.ownerReferencesJson());
    metadata
        .editLabels()
        .put(ArgoLabels.RESUBMITTED_FROM, old.name())
        .remove(List.of(ArgoLabels.PHASE, ArgoLabels.COMPLETED));
    metadata.editAnnotations().remove(ArgoAnnotations.LAST_APPLIED);
    if (memoized) {
      // Node ids depend on the name, so it cannot be left to the server.
      String name =
          prefix.substring(0, Math.min(prefix.length(), LONGEST_PREFIX))
              + UUID.randomUUID().toString().substring(0, SUFFIX_LENGTH);
      metadata.setName(name);
      workflow.setStatus(WorkflowView.of(WorkflowEdits.resubmitMemoized(original, name)).status());
    }
    ArchiveMarks.clear(workflow.jsonObject());
    return workflow.jsonObject();
  }

  private static WorkflowView referring(String template, boolean clusterScope) {
    WorkflowView workflow = empty();
    String label =
        clusterScope ? ArgoLabels.CLUSTER_WORKFLOW_TEMPLATE : ArgoLabels.WORKFLOW_TEMPLATE;
    workflow.editMetadata().editLabels().put(label, template);
    WorkflowTemplateRefView reference =
        workflow.editSpec().editWorkflowTemplateRef().setName(template);
    if (clusterScope) {
      reference.setClusterScope(true);
    }
    return workflow;
  }

  private static WorkflowView empty() {
    return WorkflowView.create().setApiVersion(ArgoGraph.API_VERSION).setKind("Workflow");
  }
}
