package dev.plumbline.controller.plan;

import dev.plumbline.controller.plan.action.Agenda;
import dev.plumbline.controller.plan.cleanup.Cleanup;
import dev.plumbline.controller.plan.input.Snapshot;
import dev.plumbline.controller.plan.report.Events;
import dev.plumbline.controller.plan.status.Draft;
import dev.plumbline.model.Choice;
import dev.plumbline.model.status.WorkflowPhase;
import java.time.Instant;
import tools.jackson.databind.node.ObjectNode;

/** Decides what happens next to a workflow. */
public final class Planner {
  private Planner() {}

  /** Plans for a workflow in any phase; a finished one still has its clean-up. */
  public static Plan plan(Snapshot snapshot) {
    Draft draft = new Draft(snapshot.workflow(), snapshot.now());
    Agenda agenda = new Agenda();
    if (!draft.isFinished()) {
      new Lifecycle(snapshot, draft, agenda).advance();
      announce(snapshot, draft, agenda);
    }
    new Cleanup(snapshot, draft, EffectiveSpec.forCleanup(snapshot, draft), agenda).plan();
    return toPlan(snapshot.workflow(), draft, agenda);
  }

  /**
   * Ends a workflow that must not run. Its spec may have any shape, and is not touched.
   *
   * @param phase Failed or Error
   */
  public static Plan reject(ObjectNode workflow, String phase, String message, Instant now) {
    Draft draft = new Draft(workflow, now);
    draft.status().remove("synchronization");
    draft.end(Choice.parse(WorkflowPhase.class, phase).orElseThrow(), message);
    Agenda agenda = new Agenda();
    Events.forEnd(draft, agenda);
    return toPlan(workflow, draft, agenda);
  }

  private static void announce(Snapshot snapshot, Draft draft, Agenda agenda) {
    if (snapshot.config().workflowEvents()) {
      Events.forStart(draft, agenda);
    }
    if (snapshot.config().nodeEvents()) {
      Events.forNodes(draft, agenda);
    }
    if (snapshot.config().workflowEvents()) {
      Events.forEnd(draft, agenda);
    }
  }

  private static Plan toPlan(ObjectNode saved, Draft draft, Agenda agenda) {
    ObjectNode next = draft.build();
    return new Plan(next, !next.equals(saved), agenda.before(), agenda.after(), agenda.nextWake());
  }
}
