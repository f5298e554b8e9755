package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TemplateCall;
import dev.plumbline.controller.view.TemplateRefView;
import dev.plumbline.controller.view.WorkflowStepView;
import java.util.List;

final class CallTarget extends Rule {
  private static final List<String> WAYS =
      List.of(WorkflowStepView.TEMPLATE, WorkflowStepView.TEMPLATE_REF, WorkflowStepView.INLINE);

  CallTarget() {
    super(
        "call.target",
        "A step or hook does not have exactly one of `template`, `templateRef` and"
            + " `inline`, or a `templateRef` lacks one of its two names.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TemplateCall reference : manifest.references()) {
      if (reference.isObject()) {
        checkSite(
            reference.site(),
            reference.role() == TemplateCall.Role.CALL ? WAYS : WAYS.subList(0, 2),
            report);
      }
    }
  }

  private static void checkSite(Field site, List<String> ways, RuleFindings report) {
    List<String> given = site.given(ways);
    if (given.size() > 1) {
      report.error(
          site.get(given.get(1)), String.join(" and ", given) + " may not be set together");
    } else if (!site.mayGiveAny(ways)) {
      report.error(
          site.get(WorkflowStepView.TEMPLATE),
          "one of " + String.join(", ", ways) + " is required");
    }
    Field ref = site.get(WorkflowStepView.TEMPLATE_REF);
    for (Field part : List.of(ref.get(TemplateRefView.NAME), ref.get(TemplateRefView.TEMPLATE))) {
      if (ref.isSet() && !part.isGiven()) {
        report.error(part, "a templateRef needs both name and template");
      }
    }
  }
}
