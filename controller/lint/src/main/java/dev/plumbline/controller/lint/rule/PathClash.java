package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.VolumeMountView;
import java.util.HashMap;
import java.util.Map;

final class PathClash extends Rule {

  PathClash() {
    super(
        "artifact.path-clash",
        "Two mounts or input artifacts of a container, or two mounts of a container set,"
            + " have the same path.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      if (template.body() != TemplateType.CONTAINER
          && template.body() != TemplateType.CONTAINER_SET) {
        continue;
      }
      Map<String, String> users = new HashMap<>();
      for (Field mount :
          template.get(template.body().field()).get(ContainerView.VOLUME_MOUNTS).items()) {
        claim(mount, VolumeMountView.MOUNT_PATH, "the mount of ", users, report);
      }
      if (template.body() == TemplateType.CONTAINER) {
        for (Field artifact : template.get(TemplateView.INPUTS).get(InputsView.ARTIFACTS).items()) {
          claim(artifact, ArtifactView.PATH, "the input artifact ", users, report);
        }
      }
    }
  }

  private static void claim(
      Field user, String pathField, String sort, Map<String, String> users, RuleFindings report) {
    Field path = user.get(pathField);
    String earlier =
        users.putIfAbsent(path.text(), sort + excerpt(user.get(ArtifactView.NAME).text()));
    if (earlier != null && !path.text().isEmpty()) {
      report.error(path, excerpt(path.text()) + " is already taken by " + earlier);
    }
  }
}
