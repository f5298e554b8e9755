package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Manifest;

final class WorkflowTemplateExists extends Rule {

  WorkflowTemplateExists() {
    super(
        Rules.MISSING_WORKFLOW_TEMPLATE,
        "The object that `workflowTemplateRef` names does not exist. Offline, this is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    manifest
        .base()
        .filter(link -> link.templates() == null)
        .ifPresent(link -> TemplateRefExists.reportMissing(link, manifest, report));
  }
}
