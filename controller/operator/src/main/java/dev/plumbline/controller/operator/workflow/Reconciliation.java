package dev.plumbline.controller.operator.workflow;

import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.expr.WorkLimit;
import dev.plumbline.controller.operator.check.InvalidObject;
import dev.plumbline.controller.operator.check.ObjectValidator;
import dev.plumbline.controller.operator.check.References;
import dev.plumbline.controller.operator.journal.Journals;
import dev.plumbline.controller.operator.lock.LockManager;
import dev.plumbline.controller.plan.Plan;
import dev.plumbline.controller.plan.Planner;
import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.plan.budget.Checkpoint;
import dev.plumbline.controller.plan.budget.PassBudget;
import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.status.LimitExceeded;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.WorkflowPhase;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Stored;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.ObjectNode;

/** One pass over one version of a workflow: validate, plan, create, save, clean up. */
final class Reconciliation {
  private static final Logger LOG = LoggerFactory.getLogger(Reconciliation.class);

  /** How long a new workflow waits for objects that may follow it in the same file. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final Duration GRACE_POLL = Duration.ofMillis(250);

  /** Each pod is in memory during a pass, so more than this many need a large budget. */
  private static final int MANY_PODS = 500;

  private final PassTimer timer = new PassTimer();
  private final PassBudget budget;
  private final Checkpoint checkpoint;
  private final OperatorContext context;
  private final ReconcileState state;
  private final Stored workflow;
  private final ControllerConfig config;
  private final Journals.Journal journal;
  private final Children children;
  private final References references;
  private final Creations creations;
  private final PostSaveActions postSave;

  Reconciliation(OperatorContext context, ReconcileState state, Stored workflow, boolean large) {
    this.budget = timer.budget(large);
    this.checkpoint = state.checkpoints().take(workflow);
    this.context = context;
    this.state = state;
    this.workflow = workflow;
    this.config = context.config().current();
    this.journal = state.journals().of(workflow);
    this.children = new Children(context, workflow);
    this.references = new References(context.api(), state.reads(), workflow);
    this.creations = new Creations(context, workflow);
    this.postSave =
        new PostSaveActions(context, state.unsavedCacheEntries(), state.completedPods(), workflow);
  }

  /** Returns when to look again. Throws a failure that is worth a retry, such as an outage. */
  Optional<Duration> run() {
    if (!budget.isLargest() && children.storedPods().size() > MANY_PODS) {
      return askForLargeBudget();
    }
    Plan plan;
    try {
      plan = planAndCreate();
      if (hasFailed(plan) && isEarlyForMissingObject()) {
        return Optional.of(GRACE_POLL);
      }
    } catch (WorkLimit.Exceeded e) {
      return askForLargeBudget();
    } catch (LimitExceeded e) {
      return reject(new Rejection("Error", e.getMessage()));
    } catch (InvalidObject e) {
      return reject(new Rejection(e.phase(), e.getMessage()));
    } catch (ApiException e) {
      return rejectUnlessTransient(e, "");
    } catch (RuntimeException | StackOverflowError e) {
      if (!workflow.isFinished()) {
        LOG.error("cannot plan workflow {}", workflow.key(), e);
      }
      return reject(new Rejection("Error", "the controller cannot run this workflow: " + e));
    }
    return save(plan);
  }

  private Optional<Duration> askForLargeBudget() {
    state.costly().add(workflow.key());
    state.checkpoints().put(workflow, checkpoint);
    return Optional.of(Duration.ZERO);
  }

  private Plan planAndCreate() {
    ObjectNode tree =
        journal.latest(
            () ->
                ObjectValidator.within(
                    budget.steps(), () -> state.store().withOffloadedNodes(workflow, validated())));
    Plan plan;
    do {
      plan =
          Planner.plan(
              snapshot(tree),
              creations.leftOf(budget),
              checkpoint,
              next -> journal.needsSave(tree, next));
    } while (!creations.carryOut(plan.before()));
    return plan;
  }

  private ObjectNode validated() {
    if (workflow.isFinished() || state.store().isOwnWrite(workflow)) {
      return ObjectValidator.expanded(workflow);
    }
    if (!workflow.phase().isEmpty()) {
      return ObjectValidator.wellFormed(workflow);
    }
    children.deleteLeftOvers();
    return ObjectValidator.runnable(workflow, config, references);
  }

  private Snapshot snapshot(ObjectNode tree) {
    int usualPriority = LockManager.priority(config.workflowDefaults(), 0);
    return new Snapshot(
        tree,
        children.pods(),
        children.taskResults(),
        config,
        context.home(),
        new PlannerLookups(workflow.key(), references, children, state, context.images()),
        state.locks().viewOf(workflow, LockManager.priority(tree, usualPriority)),
        creations.refusals(),
        context.clock().instant());
  }

  private Optional<Duration> save(Plan plan) {
    if (!journal.write()) {
      return Optional.of(Duration.ZERO);
    }
    int nodes = WorkflowView.of(plan.workflow()).status().nodesJson().size();
    Stored saved;
    try {
      saved =
          plan.toSave()
              .map(
                  next ->
                      journal.save(
                          next,
                          nodes,
                          tree -> state.store().save(workflow, tree, config.persistence())))
              .orElse(workflow);
      state.locks().settle(saved, plan.workflow());
    } catch (ApiException e) {
      return rejectUnlessTransient(e, "the workflow cannot be saved: ");
    }
    postSave.carryOut(plan.after());
    state.checkpoints().put(saved, plan.checkpoint());
    Optional<Duration> untilSave = state.journals().timeUntilSave(workflow.key());
    if (plan.isPartial() || timer.wasLong() || saved.size() > PassBudget.SMALL_STEPS) {
      state.costly().add(workflow.key());
    } else if (untilSave.isEmpty()) {
      state.costly().remove(workflow.key());
    }
    if (!checkpoint.isStart() && state.checkpoints().hasChanged(workflow.key())) {
      return Optional.of(Duration.ZERO);
    }
    Optional<Duration> wait =
        plan.wakeAt().map(time -> Duration.between(context.clock().instant(), time));
    return Stream.of(wait, creations.resumeAfter(), untilSave)
        .flatMap(Optional::stream)
        .min(Comparator.naturalOrder());
  }

  private Optional<Duration> rejectUnlessTransient(ApiException failure, String prefix) {
    if (failure.isTransient() || failure.isNotFound()) {
      throw failure;
    }
    return reject(new Rejection("Error", prefix + failure.getMessage()));
  }

  private Optional<Duration> reject(Rejection rejection) {
    if (workflow.isFinished()) {
      LOG.debug("finished workflow {} is left as it is: {}", workflow.key(), rejection.message());
      state.locks().forget(workflow.key());
      return Optional.empty();
    }
    if (isEarlyForMissingObject()) {
      return Optional.of(GRACE_POLL);
    }
    List<Action.AfterSave> after;
    try {
      after =
          rejection.save(
              workflow,
              journal,
              children,
              state.store(),
              config.persistence(),
              context.clock().instant());
    } catch (ApiException e) {
      return leaveUnmarked(rejection, e);
    }
    postSave.carryOut(
        after.stream()
            .filter(action -> config.workflowEvents() || !(action instanceof Action.Event))
            .toList());

    LOG.info("workflow {} {}: {}", workflow.key(), rejection.phase(), rejection.message());
    state.locks().forget(workflow.key());
    state.journals().forget(workflow.key());
    // The next pass cleans up as after any other end.
    return Optional.of(Duration.ZERO);
  }

  /**
   * The server takes no write at all to an object with a value on which a CEL rule cannot be
   * evaluated. Only a changed spec would help, and that is the user's.
   */
  private Optional<Duration> leaveUnmarked(Rejection rejection, ApiException refusal) {
    if (refusal.code() != 422) {
      throw refusal;
    }
    context
        .events()
        .warn(
            workflow,
            "WorkflowFailed",
            rejection.message()
                + " (the CRD refuses any change to this object's status: fix or delete it)");
    state.locks().forget(workflow.key());
    return Optional.empty();
  }

  private boolean isEarlyForMissingObject() {
    return workflow.phase().isEmpty()
        && references.hasMissed()
        && System.nanoTime() - workflow.receivedNanos() < GRACE.toNanos();
  }

  private static boolean hasFailed(Plan plan) {
    String phase = WorkflowView.of(plan.workflow()).status().phaseText();
    return WorkflowPhase.FAILED.is(phase) || WorkflowPhase.ERROR.is(phase);
  }
}
