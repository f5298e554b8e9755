package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.feature.RefusedFeature;
import dev.plumbline.controller.feature.RefusedFeatures;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.schema.finding.Severity;
import java.util.List;

final class FeatureSupported extends Rule {
  FeatureSupported() {
    super(
        "feature.unsupported",
        Severity.WARNING,
        "The manifest uses a feature of Argo that the controller refuses, such as a plugin"
            + " template.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    warn(
        manifest.spec(),
        RefusedFeatures.inSpec(WorkflowSpecView.of(manifest.spec().value())),
        report);
    for (Field arguments : manifest.arguments()) {
      warn(arguments, RefusedFeatures.inArguments(ArgumentsView.of(arguments.value())), report);
    }
    for (SpecTemplate template : manifest.templates()) {
      TemplateView view = TemplateView.of(template.merged().value());
      warn(template.merged(), RefusedFeatures.inTemplate(view), report);
      warn(template.merged(), RefusedFeatures.inPodOf(view), report);
      warn(template.merged(), RefusedFeatures.inFlagsOf(view), report);
    }
  }

  private static void warn(Field searched, List<RefusedFeature> features, RuleFindings report) {
    for (RefusedFeature feature : features) {
      report.warning(
          searched.get(feature.path()), "the controller will refuse this: " + feature.reason());
    }
  }
}
