package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Body;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.Template;
import dev.plumbline.controller.lint.spec.Use;

/** {@code pod.name} is read where there is a pod. */
final class PodVariables extends Rule {

  PodVariables() {
    super("variable.pod");
  }

  @Override
  void check(Manifest manifest, Report report) {
    for (Use use : manifest.readings().under("pod")) {
      Template template = use.site().template();
      if (!use.rest().equals("name")) {
        Unresolved.report(use, "a pod's only variable is pod.name", report);
      } else if (template != null
          && template.body() != Body.UNKNOWN
          && !template.body().runsPod()) {
        Unresolved.report(use, "a " + template.body().field() + " template has no pod", report);
      }
    }
  }
}
