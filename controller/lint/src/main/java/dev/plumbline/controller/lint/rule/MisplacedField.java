package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.view.TemplateView;

/** Exempts what {@code templateDefaults} sets, since that goes to templates of all types. */
final class MisplacedField extends Rule {

  MisplacedField() {
    super(
        "template.field",
        "A template sets a field that its type cannot use: `timeout` or `pendingTimeout`"
            + " on steps, dag or suspend, `parallelism` outside steps and dag, `resourceClaims`"
            + " without a pod, or `podResources` on http or plugin.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      TemplateType body = template.body();
      if (body == TemplateType.UNKNOWN) {
        continue;
      }
      // The schema refuses timeout and activeDeadlineSeconds on steps and dag.
      refuseIf(body == TemplateType.SUSPEND, template, TemplateView.TIMEOUT, report);
      refuseIf(!body.isLeaf(), template, TemplateView.PENDING_TIMEOUT, report);
      refuseIf(!body.hasCalls(), template, TemplateView.PARALLELISM, report);
      refuseIf(!body.runsPod(), template, TemplateView.RESOURCE_CLAIMS, report);
      refuseIf(
          body == TemplateType.HTTP || body == TemplateType.PLUGIN,
          template,
          TemplateView.POD_RESOURCES,
          report);
    }
  }

  private static void refuseIf(
      boolean misplaced, SpecTemplate template, String name, RuleFindings report) {
    Field field = template.declared().get(name);
    if (misplaced && field.isGiven()) {
      report.error(
          field, name + " is not allowed on a template of type " + template.body().field());
    }
  }
}
