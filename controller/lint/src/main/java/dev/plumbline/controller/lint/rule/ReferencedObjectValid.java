package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Link;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.schema.finding.Finding;
import java.util.ArrayList;
import java.util.List;

final class ReferencedObjectValid extends Rule {

  ReferencedObjectValid() {
    super(
        "reference.invalid",
        "The part of a referenced object that the manifest uses does not fit the schema.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    List<Link> links = new ArrayList<>(manifest.links());
    manifest.base().ifPresent(links::add);
    for (Link link : links) {
      for (Finding error : link.errors()) {
        report.error(
            link.field(), link.label() + " is invalid at " + error.path() + ": " + error.message());
      }
    }
  }
}
