package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.ResourceRequirementsView;
import dev.plumbline.controller.view.TemplateView;

final class PodResources extends Rule {

  PodResources() {
    super("pod.resources", "`podResources` holds something other than cpu, memory and huge pages.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field resources : manifest.atEachLevel(TemplateView.POD_RESOURCES)) {
      if (resources.get(ResourceRequirementsView.CLAIMS).isGiven()) {
        report.error(
            resources.get(ResourceRequirementsView.CLAIMS), "podResources may not have claims");
      }
      checkNames(resources.get(ResourceRequirementsView.REQUESTS), report);
      checkNames(resources.get(ResourceRequirementsView.LIMITS), report);
    }
  }

  private static void checkNames(Field amounts, RuleFindings report) {
    for (Field amount : amounts.entries()) {
      String name = amount.key();
      if (!name.equals("cpu")
          && !name.equals("memory")
          && !name.startsWith("hugepages-")
          && !Tags.holdsTag(name)) {
        report.error(
            amount, "podResources takes only cpu, memory and hugepages-*, not " + excerpt(name));
      }
    }
  }
}
