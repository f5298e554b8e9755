package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.lint.spec.Use;

final class PodVariables extends Rule {

  PodVariables() {
    super("variable.pod", "`pod.name` is read in a template that has no pod.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Use use : manifest.expressions().under("pod")) {
      SpecTemplate template = use.site().template();
      if (!use.rest().equals("name")) {
        Unresolved.report(use, "a pod's only variable is pod.name", report);
      } else if (template != null
          && template.body() != TemplateType.UNKNOWN
          && !template.body().runsPod()) {
        Unresolved.report(use, "a " + template.body().field() + " template has no pod", report);
      }
    }
  }
}
