package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Link;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.TemplateRefView;
import java.util.Optional;

final class TemplateRefExists extends Rule {

  TemplateRefExists() {
    super(
        "reference.template",
        "The object or the template that a `templateRef` names does not exist. Offline, a"
            + " missing object is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Link link : manifest.links()) {
      DeclaredNames templates = link.templates();
      Field name = link.field().get(TemplateRefView.TEMPLATE);
      Optional<String> wanted = manifest.known().text(name);
      if (templates == null) {
        reportMissing(link, manifest, report);
      } else if (wanted.isPresent() && !templates.admits(wanted.get())) {
        report.error(
            name,
            link.label()
                + " has no template "
                + excerpt(wanted.get())
                + report.hint(wanted.get(), templates.declared()));
      }
    }
  }

  static void reportMissing(Link link, Manifest manifest, RuleFindings report) {
    boolean certain = manifest.context().knowsAllTemplates();
    report.errorIf(
        certain,
        link.field().get(TemplateRefView.NAME),
        link.label() + (certain ? " does not exist" : " was not found, so its use is not checked"));
  }
}
