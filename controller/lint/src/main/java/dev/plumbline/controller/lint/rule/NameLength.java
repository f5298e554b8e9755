package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.WorkflowView;

/** The name must fit into a label, with room for a scheduled run's suffix. */
final class NameLength extends Rule {

  NameLength() {
    super(
        "name.length",
        "The object's name has more than 63 characters, or more than 52 for a CronWorkflow.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Field name = manifest.root().get(WorkflowView.METADATA).get(ObjectMetaView.NAME);
    int limit = manifest.isCron() ? 52 : 63;
    if (name.text().length() > limit) {
      report.error(
          name,
          "the name has "
              + name.text().length()
              + " characters; at most "
              + limit
              + " are allowed");
    }
  }
}
