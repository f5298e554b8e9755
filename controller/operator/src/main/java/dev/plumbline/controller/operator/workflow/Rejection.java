package dev.plumbline.controller.operator.workflow;

import dev.plumbline.controller.api.CompressedNodes;
import dev.plumbline.controller.config.Persistence;
import dev.plumbline.controller.operator.check.InvalidObject;
import dev.plumbline.controller.operator.check.ObjectValidator;
import dev.plumbline.controller.operator.journal.Journals;
import dev.plumbline.controller.plan.Plan;
import dev.plumbline.controller.plan.Planner;
import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Stored;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** The end of a workflow that cannot be planned. */
record Rejection(String phase, String message) {
  private static final int MAX_MESSAGE = 4096;

  /** Saves the workflow's end, and gives what remains to be done. */
  List<Action.AfterSave> save(
      Stored workflow,
      Journals.Journal journal,
      Children children,
      WorkflowStore store,
      Persistence persistence,
      Instant now) {
    Plan plan;
    try {
      plan = write(workflow, withReadableStatus(store, workflow, journal), store, persistence, now);
    } catch (ApiException e) {
      if (e.isTransient() || e.isNotFound()) {
        throw e;
      }
      plan = write(workflow, bare(workflow), store, persistence, now);
    }
    List<Action.AfterSave> after = new ArrayList<>(plan.after());
    children.storedPods().stream()
        .filter(pod -> !pod.isFinished())
        .forEach(pod -> after.add(new Action.StopPod(pod.key().name())));
    return after;
  }

  private Plan write(
      Stored workflow, ObjectNode tree, WorkflowStore store, Persistence persistence, Instant now) {
    String brief =
        message.length() > MAX_MESSAGE ? message.substring(0, MAX_MESSAGE) + "..." : message;
    Plan plan = Planner.reject(tree, phase, brief, persistence, now);
    store.saveStatus(workflow, plan.workflow(), persistence);
    return plan;
  }

  /** A malformed status is dropped, so that clients can read the message. */
  private static ObjectNode withReadableStatus(
      WorkflowStore store, Stored workflow, Journals.Journal journal) {
    ObjectNode tree = workflow.tree();
    try {
      CompressedNodes.expandWithinLimit(store.withOffloadedNodes(workflow, tree));
    } catch (IllegalArgumentException | InvalidObject e) {
      return tree.without(WorkflowView.STATUS);
    }
    return ObjectValidator.hasWellFormedStatus(tree)
        ? journal.applyTo(tree)
        : tree.without(WorkflowView.STATUS);
  }

  /** The form that any CRD accepts: without the old status, and with at least an empty spec. */
  private static ObjectNode bare(Stored workflow) {
    ObjectNode tree = workflow.tree().without(WorkflowView.STATUS);
    tree.putIfAbsent(WorkflowView.SPEC, tree.objectNode());
    return tree;
  }
}
