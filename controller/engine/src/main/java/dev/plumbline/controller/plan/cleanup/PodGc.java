package dev.plumbline.controller.plan.cleanup;

import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.api.LabelRequirement;
import dev.plumbline.controller.expr.GoDurations;
import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.plan.action.PlannedActions;
import dev.plumbline.controller.plan.budget.Pass;
import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.plan.status.PodFacts;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.view.PodGCView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.model.Choice;
import dev.plumbline.model.pod.PodGCStrategy;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.WorkflowPhase;
import io.fabric8.kubernetes.api.model.Pod;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stops the pods whose nodes have ended, then deletes each or labels it as completed. */
final class PodGc {
  private final WorkflowDraft draft;
  private final PlannedActions actions;
  private final Pass pass;
  private final PodGCView settings;
  private final List<LabelRequirement> selector;
  private final Duration defaultDelay;
  private final List<Pod> open;

  PodGc(
      Snapshot snapshot,
      WorkflowDraft draft,
      WorkflowSpecView spec,
      PlannedActions actions,
      Pass pass) {
    this.pass = pass;
    this.draft = draft;
    this.actions = actions;
    this.settings = spec.podGC();
    this.selector = selector(settings);
    this.defaultDelay = snapshot.config().podGcDeleteDelay();
    this.open =
        snapshot.pods().stream()
            .filter(pod -> !PodFacts.isMarkedCompleted(pod))
            .filter(pod -> PodFacts.isOwnedBy(pod, draft) && !PodFacts.isBeingDeleted(pod))
            .filter(pod -> pod.getMetadata().getAnnotations().containsKey(ArgoAnnotations.NODE_ID))
            .toList();
  }

  /** Whether some pod is neither labelled nor deleted yet. */
  boolean isUnfinished() {
    return !open.isEmpty();
  }

  void plan() {
    for (Pod pod : open) {
      Node node = PodFacts.nodeOf(pod, draft);
      // A pod without a node comes from an unsaved plan, and gets its node if the workflow goes on.
      if (draft.isFinished()
          || (node != null && node.isFinished())
          || PodFacts.isAbandoned(pod, draft)) {
        pass.visit("pod:" + pod.getMetadata().getName(), () -> plan(pod, node));
      }
    }
  }

  private void plan(Pod pod, @Nullable Node node) {
    String name = pod.getMetadata().getName();
    if (!PodFacts.hasEnded(pod)) {
      actions.stop(pod);
      return;
    }
    PodGCStrategy strategy =
        Choice.parse(PodGCStrategy.class, settings.strategy())
            .filter(any -> LabelRequirement.allMatch(selector, pod.getMetadata().getLabels()))
            .orElse(null);
    boolean awaitsWorkflow =
        strategy == PodGCStrategy.ON_WORKFLOW_COMPLETION
            || strategy == PodGCStrategy.ON_WORKFLOW_SUCCESS;
    if (awaitsWorkflow && !draft.isFinished()) {
      return;
    }
    if (strategy == null || !deletes(strategy, node)) {
      actions.afterSave(new Action.MarkPodCompleted(name));
      return;
    }
    Instant ended =
        awaitsWorkflow || node == null
            ? draft.finishedAt()
            : node.finishedAt().orElse(node.startedAt());
    if (actions.isDue(ended.plus(delay(settings, defaultDelay)), draft.now())) {
      actions.afterSave(new Action.DeletePod(name));
    }
  }

  private boolean deletes(PodGCStrategy strategy, @Nullable Node node) {
    return switch (strategy) {
      case ON_POD_COMPLETION, ON_WORKFLOW_COMPLETION -> true;
      case ON_POD_SUCCESS -> node != null && node.phase() == NodePhase.SUCCEEDED;
      case ON_WORKFLOW_SUCCESS -> draft.is(WorkflowPhase.SUCCEEDED);
    };
  }

  /** Throws if the delay or the selector is malformed. */
  static void check(PodGCView settings) {
    Duration unused = delay(settings, Duration.ZERO);
    selector(settings);
  }

  private static Duration delay(PodGCView settings, Duration defaultDelay) {
    String delay = settings.deleteDelayDuration();
    return delay.isEmpty() ? defaultDelay : GoDurations.parseOrSeconds(delay);
  }

  private static List<LabelRequirement> selector(PodGCView settings) {
    try {
      return LabelRequirement.of(settings.labelSelector());
    } catch (IllegalArgumentException e) {
      throw new PlanError("podGC.labelSelector: " + e.getMessage());
    }
  }
}
