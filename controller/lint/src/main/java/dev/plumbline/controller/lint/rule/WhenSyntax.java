package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.expr.When;
import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TagPlaceholders;
import dev.plumbline.controller.view.CronWorkflowSpecView;
import dev.plumbline.controller.view.CronWorkflowView;
import dev.plumbline.controller.view.MetricsView;
import dev.plumbline.controller.view.PrometheusView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowStepView;
import java.util.Optional;

final class WhenSyntax extends Rule {
  private static final String ADVICE = "; quote text that holds spaces, hyphens, slashes or dots";

  WhenSyntax() {
    super(
        "when.syntax",
        "`when` does not parse, or has no placeholders and gives neither true nor false."
            + " If it fails only with the parameters' present values, that is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Call call : manifest.calls()) {
      checkCondition(call.get(WorkflowStepView.WHEN), manifest, report);
    }
    for (Field metrics : manifest.atEachLevel(TemplateView.METRICS)) {
      for (Field metric : metrics.get(MetricsView.PROMETHEUS).items()) {
        checkCondition(metric.get(PrometheusView.WHEN), manifest, report);
      }
    }
    checkCondition(
        manifest.root().get(CronWorkflowView.SPEC).get(CronWorkflowSpecView.WHEN),
        manifest,
        report);
  }

  private static void checkCondition(Field when, Manifest manifest, RuleFindings report) {
    if (when.text().isEmpty()) {
      return;
    }
    Optional<String> fault =
        TagPlaceholders.fault(when.text(), TagPlaceholders.OPERANDS, When::checkSyntax);
    if (fault.isPresent()) {
      report.error(when, "the condition does not parse: " + fault.get() + ADVICE);
      return;
    }
    try {
      manifest.known().text(when).ifPresent(When::evaluate);
    } catch (ExpressionException e) {
      // A parameter's value may be only a sample that submit replaces.
      report.errorIf(
          !Tags.holdsTag(when.text()),
          when,
          "the condition cannot be evaluated: " + e.getMessage() + ADVICE);
    }
  }
}
