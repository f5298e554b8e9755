package dev.plumbline.controller.plan.input;

import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.pod.ContainerRoles;
import dev.plumbline.controller.task.TaskEnvironment;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.EnvVarView;
import dev.plumbline.controller.view.PodSpecView;
import dev.plumbline.controller.view.PodView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowTaskResultView;
import dev.plumbline.controller.view.WorkflowView;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reduces objects to what the controller must always have at hand. It caches them all, and whole
 * ones, with their scripts and outputs, could fill any heap.
 */
public final class Abridged {
  /** The label of an abridged workflow, and the annotation of an abridged task result. */
  public static final String MARK = "plumbline.dev/abridged";

  private static final int MAX_OTHER_ANNOTATION = 256;

  private Abridged() {}

  /** Changes the given pod. Its status stays whole. */
  public static ObjectNode pod(ObjectNode whole) {
    PodView pod = PodView.of(whole);
    PodSpecView spec = pod.spec();
    pod.setSpec(
        PodSpecView.create()
            .setNodeName(spec.nodeNameJson())
            .setInitContainers(containers(spec.initContainers()))
            .setContainers(containers(spec.containers())));
    pod.editMetadata()
        .editAnnotations()
        .properties()
        .removeIf(
            entry ->
                !isRead(entry.getKey())
                    && Trees.text(entry.getValue()).length() > MAX_OTHER_ANNOTATION);
    return whole;
  }

  /** Changes the given task result. The planner then reads its outputs from the API server. */
  public static ObjectNode taskResult(ObjectNode whole) {
    WorkflowTaskResultView.of(whole)
        .removeOutputs()
        .removeMessage()
        .editMetadata()
        .removeAnnotations()
        .editAnnotations()
        .put(MARK, "true");
    return whole;
  }

  /**
   * What orders a workflow in the queues and rebuilds its locks. Of a CronWorkflow, its metadata.
   */
  public static ObjectNode workflow(ObjectNode whole) {
    WorkflowView workflow = WorkflowView.of(whole);
    WorkflowStatusView status = workflow.status();
    WorkflowStatusView kept =
        WorkflowStatusView.of(
            Trees.copy(status.json())
                .retain(WorkflowStatusView.PHASE, WorkflowStatusView.SYNCHRONIZATION));
    workflow.setStatus(
        kept.setStoredWorkflowTemplateSpec(priorityOf(status.storedWorkflowTemplateSpec())));
    workflow.setSpec(priorityOf(workflow.spec()));
    workflow.editMetadata().removeAnnotations().editLabels().put(MARK, "true");
    return whole;
  }

  private static WorkflowSpecView priorityOf(WorkflowSpecView spec) {
    return WorkflowSpecView.of(Trees.copy(spec.json()).retain(WorkflowSpecView.PRIORITY));
  }

  public static boolean lacksOutputs(WorkflowTaskResultView result) {
    return result.metadata().annotations().containsKey(MARK);
  }

  /** A node's id and a pod's list of main containers may be of any length. */
  private static boolean isRead(String annotation) {
    return annotation.equals(ArgoAnnotations.NODE_ID) || annotation.equals(ContainerRoles.MAINS);
  }

  private static ArrayNode containers(List<ContainerView> whole) {
    ArrayNode containers = Trees.array();
    for (ContainerView container : whole) {
      ContainerView kept =
          ContainerView.create().setName(container.name()).setResources(container.resources());
      // This variable marks a container as one of the executor's.
      if (container.env().named(TaskEnvironment.FIRST_VARIABLE).isSet()) {
        kept.editEnv().add(EnvVarView.create().setName(TaskEnvironment.FIRST_VARIABLE).json());
      }
      containers.add(kept.json());
    }
    return containers;
  }
}
