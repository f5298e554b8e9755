package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.WorkflowSpecView;

final class EntrypointRequired extends Rule {

  EntrypointRequired() {
    super("workflow.entrypoint", "A Workflow or CronWorkflow has no entrypoint.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Field entrypoint = manifest.spec().get(WorkflowSpecView.ENTRYPOINT);
    if (!entrypoint.isGiven() && !manifest.isTemplateKind() && !manifest.isIncomplete()) {
      report.error(entrypoint, "an entrypoint is required: the name of the template to start with");
    }
  }
}
