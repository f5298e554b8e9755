package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Body;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.Template;

/**
 * A template sets no field that its type cannot honour. What {@code templateDefaults} sets is
 * exempt, since it goes to templates of all types.
 */
final class MisplacedField extends Rule {

  MisplacedField() {
    super("template.field");
  }

  @Override
  void check(Manifest manifest, Report report) {
    for (Template template : manifest.templates()) {
      Body body = template.body();
      if (body == Body.UNKNOWN) {
        continue;
      }
      // The schema refuses timeout and activeDeadlineSeconds on steps and dag.
      refuseIf(body == Body.SUSPEND, template, "timeout", report);
      refuseIf(!body.isLeaf(), template, "pendingTimeout", report);
      refuseIf(!body.hasCalls(), template, "parallelism", report);
      refuseIf(!body.runsPod(), template, "resourceClaims", report);
      refuseIf(body == Body.HTTP || body == Body.PLUGIN, template, "podResources", report);
    }
  }

  private static void refuseIf(boolean misplaced, Template template, String name, Report report) {
    Field field = template.declared().get(name);
    if (misplaced && field.isGiven()) {
      report.error(
          field, name + " is not allowed on a template of type " + template.body().field());
    }
  }
}
