package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.merge.Defaults;

/** The schema refuses a second body. */
final class BodyRequired extends Rule {

  BodyRequired() {
    super(
        "template.body",
        "A template has no body, such as `container`, `script`, `steps` or `dag`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      Field declared = template.declared();
      if (declared.isSet()
          && Defaults.BODIES.stream()
              .map(declared::get)
              .noneMatch(body -> body.isSet() || body.mayBeMistyped())) {
        report.error(declared, "a template needs one of " + String.join(", ", Defaults.BODIES));
      }
    }
  }
}
