package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.TemplateView;
import java.util.ArrayList;
import java.util.List;

final class ReservedContainerName extends Rule {

  ReservedContainerName() {
    super(
        "name.reserved",
        "A sidecar or a container of a set is named `wait`, `supervisor` or `artifact-plugin-*`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      List<Field> containers = new ArrayList<>(template.get(TemplateView.SIDECARS).items());
      containers.addAll(template.setContainers());
      for (Field container : containers) {
        String name = container.get(ContainerView.NAME).text();
        if (name.equals("wait")
            || name.equals("supervisor")
            || name.startsWith("artifact-plugin-")) {
          report.error(
              container.get(ContainerView.NAME), "the name " + excerpt(name) + " is reserved");
        }
      }
    }
  }
}
