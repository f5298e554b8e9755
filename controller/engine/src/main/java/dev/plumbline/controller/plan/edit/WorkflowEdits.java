package dev.plumbline.controller.plan.edit;

import dev.plumbline.controller.api.ArchiveMarks;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.NodeStatusView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.WorkflowPhase;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What {@code resume}, {@code stop}, {@code node set}, {@code retry} and {@code resubmit} do to a
 * Workflow whose nodes are expanded. No argument changes. A selector is given entries of {@code
 * status.nodes}. Each method throws {@link EditRefused} if the edit does not apply.
 */
public final class WorkflowEdits {
  private static final List<String> OUTCOME =
      List.of(
          WorkflowStatusView.MESSAGE,
          WorkflowStatusView.STARTED_AT,
          WorkflowStatusView.FINISHED_AT,
          WorkflowStatusView.CONDITIONS,
          WorkflowStatusView.PERSISTENT_VOLUME_CLAIMS,
          WorkflowStatusView.SYNCHRONIZATION,
          WorkflowStatusView.TASK_RESULTS_COMPLETION_STATUS,
          WorkflowStatusView.ARTIFACT_GC_STATUS);

  private WorkflowEdits() {}

  /**
   * A workflow to save once the pods of its removed nodes are gone.
   *
   * @param taskResultsToDelete those that the removed nodes may have left
   */
  public record Retried(
      ObjectNode workflow, List<String> podsToDelete, List<String> taskResultsToDelete) {}

  /** Lets suspended nodes succeed. Without a selector it also clears {@code spec.suspend}. */
  public static ObjectNode resume(
      ObjectNode workflow, @Nullable Predicate<JsonNode> selector, Instant now) {
    WorkflowDraft draft = draftOf(workflow, now);
    SuspendedNodes suspended = new SuspendedNodes(draft);
    if (selector == null) {
      draft.replaceSpec(draft.spec().shallowCopy().removeSuspend());
    }
    for (Node node : selector == null ? suspended.all() : suspended.matching(selector)) {
      suspended.end(node, NodePhase.SUCCEEDED, node.message());
    }
    return draft.build();
  }

  /** Fails the selected suspended nodes. */
  public static ObjectNode stopNodes(
      ObjectNode workflow, Predicate<JsonNode> selector, String message, Instant now) {
    return setNode(workflow, selector, Map.of(), NodePhase.FAILED, message, now);
  }

  /** Fills the supplied outputs of the selected suspended nodes, and may end them. */
  public static ObjectNode setNode(
      ObjectNode workflow,
      Predicate<JsonNode> selector,
      Map<String, String> outputs,
      @Nullable NodePhase phase,
      @Nullable String message,
      Instant now) {
    WorkflowDraft draft = draftOf(workflow, now);
    SuspendedNodes suspended = new SuspendedNodes(draft);
    for (Node node : suspended.matching(selector)) {
      suspended.supply(node, outputs);
      if (message != null) {
        node.set(NodeStatusView.MESSAGE, message);
      }
      if (phase != null && phase.isFinished()) {
        suspended.end(node, phase, node.message());
      }
    }
    return draft.build();
  }

  /**
   * Removes the failed nodes and all that followed them, so that the controller runs them again.
   * Parameters that the caller has set in {@code spec.arguments} apply to the new nodes.
   *
   * @param restartSuccessful selects further nodes to run again
   */
  public static Retried retry(
      ObjectNode workflow, @Nullable Predicate<JsonNode> restartSuccessful) {
    WorkflowDraft draft = draftOf(workflow, Instant.EPOCH);
    boolean restartsSuccess = draft.is(WorkflowPhase.SUCCEEDED) && restartSuccessful != null;
    if (!hasFailed(draft) && !restartsSuccess) {
      throw new EditRefused(
          "only a Failed or Error workflow can be retried, or a Succeeded one with"
              + " --restart-successful and a node field selector");
    }
    if (draft.nodes().all().isEmpty()) {
      // It may have been refused, so the controller must check it afresh.
      draft.status().jsonObject().removeAll();
      draft.replaceSpec(withoutShutdown(draft.spec()));
      draft.label(ArgoLabels.COMPLETED, "false");
      return new Retried(unarchived(draft), List.of(), List.of());
    }
    Set<Node> removed =
        new RetryReset(draft.nodes())
            .apply(restartSuccessful == null ? node -> false : restartSuccessful);
    restart(draft);
    List<Node> pods = removed.stream().filter(Node::hasPod).toList();
    return new Retried(
        unarchived(draft),
        pods.stream().map(draft::podName).toList(),
        pods.stream().map(Node::id).toList());
  }

  /**
   * The status for a copy of a failed workflow, in which the successes already stand.
   *
   * @return the given workflow under the new name with that status; its other metadata is the
   *     caller's to clean
   */
  public static ObjectNode resubmitMemoized(ObjectNode workflow, String newName) {
    WorkflowDraft draft = draftOf(workflow, Instant.EPOCH);
    if (!hasFailed(draft)) {
      throw new EditRefused("only a Failed or Error workflow can be resubmitted with --memoized");
    }
    new RetryReset(draft.nodes()).apply(node -> false);
    draft.replaceSpec(withoutShutdown(draft.spec()));
    ObjectNode status = Trees.object();
    Trees.setUnlessEmpty(status, WorkflowStatusView.NODES, new Renaming(draft, newName).nodes());
    Trees.setUnlessEmpty(status, WorkflowStatusView.OUTPUTS, draft.status().outputsJson());
    return WorkflowView.of(draft.build())
        .setStatus(status)
        .setMetadata(draft.metadata().shallowCopy().setName(newName))
        .jsonObject();
  }

  /** An edit that took offloaded nodes to be none would lose them. */
  private static WorkflowDraft draftOf(ObjectNode workflow, Instant now) {
    if (NodeStorage.isOffloaded(workflow)) {
      throw new EditRefused(
          "the workflow's nodes are offloaded to a database, so only a server that can read them"
              + " can change it; set ARGO_SERVER");
    }
    return new WorkflowDraft(workflow, now);
  }

  private static ObjectNode unarchived(WorkflowDraft draft) {
    ObjectNode workflow = draft.build();
    ArchiveMarks.clear(workflow);
    return workflow;
  }

  private static boolean hasFailed(WorkflowDraft draft) {
    return draft.is(WorkflowPhase.FAILED) || draft.is(WorkflowPhase.ERROR);
  }

  private static void restart(WorkflowDraft draft) {
    draft.status().jsonObject().remove(OUTCOME);
    draft.moveTo(WorkflowPhase.PENDING, "");
    draft.replaceSpec(withoutShutdown(draft.spec()));
    WorkflowSpecView stored = draft.status().storedWorkflowTemplateSpec();
    if (stored.isSet()) {
      ArgumentsView arguments = stored.arguments().shallowCopy();
      List<JsonNode> given =
          draft.spec().arguments().parameters().stream()
              .filter(ParameterView::hasValue)
              .map(ParameterView::json)
              .toList();
      if (!given.isEmpty()) {
        arguments.setParameters(Trees.withNamed(arguments.parametersJson(), given));
      }
      WorkflowSpecView spec = withoutShutdown(stored);
      Trees.setUnlessEmpty(spec.jsonObject(), WorkflowSpecView.ARGUMENTS, arguments.json());
      draft.status().setStoredWorkflowTemplateSpec(spec);
    }
  }

  private static WorkflowSpecView withoutShutdown(WorkflowSpecView spec) {
    return spec.shallowCopy().removeShutdown();
  }
}
