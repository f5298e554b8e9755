package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.expr.CronSchedule;
import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.CronWorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;

final class CronSchedules extends Rule {

  CronSchedules() {
    super("cron.schedule", "A schedule does not parse. A date that never comes is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field schedule :
        manifest.root().get(WorkflowView.SPEC).get(CronWorkflowSpecView.SCHEDULES).items()) {
      try {
        if (!CronSchedule.parse(schedule.text()).comesDue()) {
          report.warning(schedule, "this date never comes");
        }
      } catch (ExpressionException malformed) {
        report.error(schedule, malformed.getMessage());
      }
    }
  }
}
