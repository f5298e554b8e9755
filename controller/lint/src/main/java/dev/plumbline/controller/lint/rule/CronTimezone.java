package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.expr.CronSchedule;
import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.CronWorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;

final class CronTimezone extends Rule {

  CronTimezone() {
    super("cron.timezone", "`timezone` is not the IANA name of a time zone.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Field timezone = manifest.root().get(WorkflowView.SPEC).get(CronWorkflowSpecView.TIMEZONE);
    try {
      if (timezone.isGiven()) {
        CronSchedule.zone(timezone.text());
      }
    } catch (ExpressionException unknown) {
      report.error(timezone, unknown.getMessage());
    }
  }
}
