package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowTemplateRefView;

final class TemplatesBesideReference extends Rule {

  TemplatesBesideReference() {
    super(
        "workflow.template-ref",
        "`workflowTemplateRef` has no name, or the spec also has `templates`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Field ref = manifest.ownSpec().get(WorkflowSpecView.WORKFLOW_TEMPLATE_REF);
    Field templates = manifest.ownSpec().get(WorkflowSpecView.TEMPLATES);
    if (ref.isSet() && templates.isGiven()) {
      report.error(templates, "templates may not be set together with workflowTemplateRef");
    }
    if (ref.isSet() && !ref.get(WorkflowTemplateRefView.NAME).isGiven()) {
      report.error(ref.get(WorkflowTemplateRefView.NAME), "workflowTemplateRef needs a name");
    }
  }
}
