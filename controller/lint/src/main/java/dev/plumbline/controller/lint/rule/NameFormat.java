package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.ParameterView;
import java.util.Optional;
import java.util.regex.Pattern;

/** Covers the names that the schema leaves open because they may hold placeholders. */
final class NameFormat extends Rule {
  private static final Pattern VALUE_NAME = Pattern.compile("[-a-zA-Z0-9_]+");
  private static final Pattern CONTAINER_NAME = Pattern.compile("[a-zA-Z0-9][-a-zA-Z0-9]{0,127}");

  NameFormat() {
    super(
        "name.format",
        "The name of an artifact, a global output or a container of a set does not have"
            + " the form that Argo requires.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field holder : manifest.valueHolders()) {
      for (Field artifact : holder.get(InputsView.ARTIFACTS).items()) {
        checkValueName(artifact.get(ArtifactView.NAME), manifest, report);
        checkValueName(artifact.get(ArtifactView.GLOBAL_NAME), manifest, report);
      }
      for (Field parameter : holder.get(InputsView.PARAMETERS).items()) {
        checkValueName(parameter.get(ParameterView.GLOBAL_NAME), manifest, report);
      }
    }
    for (SpecTemplate template : manifest.templates()) {
      for (Field container : template.setContainers()) {
        Field name = container.get(ContainerView.NAME);
        if (!Tags.holdsTag(name.text()) && !CONTAINER_NAME.matcher(name.text()).matches()) {
          report.error(
              name,
              "a container's name has 1 to 128 letters, digits and hyphens, and starts with no hyphen");
        }
      }
    }
  }

  private static void checkValueName(Field name, Manifest manifest, RuleFindings report) {
    Optional<String> text = manifest.known().text(name);
    if (text.isPresent() && !VALUE_NAME.matcher(text.get()).matches()) {
      report.error(
          name, excerpt(text.get()) + " may hold only letters, digits, hyphens and underscores");
    }
  }
}
