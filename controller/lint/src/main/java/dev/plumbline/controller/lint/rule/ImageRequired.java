package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.WorkflowSpecView;

final class ImageRequired extends Rule {

  ImageRequired() {
    super(
        "template.image", "A container or script has no image, not even from `templateDefaults`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      Field image = template.get(template.body().field()).get(ContainerView.IMAGE);
      Field fallback =
          manifest
              .spec()
              .get(WorkflowSpecView.TEMPLATE_DEFAULTS)
              .get(template.body().field())
              .get(ContainerView.IMAGE);
      boolean needed =
          template.body() == TemplateType.CONTAINER || template.body() == TemplateType.SCRIPT;
      if (needed && !image.isGiven() && !fallback.mayBeMistyped()) {
        report.error(image, "an image is required, here or in templateDefaults");
      }
    }
  }
}
