package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TemplateCall;

final class TemplateExists extends Rule {

  TemplateExists() {
    super(
        "template.unknown",
        "An entrypoint, exit handler, hook or step names a template that does not exist.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TemplateCall reference : manifest.references()) {
      DeclaredNames templates = reference.catalog().names();
      String name = manifest.known().text(reference.name()).orElse(null);
      if (name != null && !templates.admits(name)) {
        report.error(
            reference.name(),
            "no template is named " + excerpt(name) + report.hint(name, templates.declared()));
      }
    }
  }
}
