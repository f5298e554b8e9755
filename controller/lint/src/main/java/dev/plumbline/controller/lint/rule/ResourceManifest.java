package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TagPlaceholders;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.ManifestFromView;
import dev.plumbline.controller.view.ResourceTemplateView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.schema.yaml.YamlReader;
import java.util.List;

final class ResourceManifest extends Rule {
  private static final List<String> WRITES = List.of("create", "apply", "replace", "patch");

  ResourceManifest() {
    super(
        "resource.manifest",
        "A `resource` template that writes an object has no manifest, has one that is not"
            + " YAML, or takes it from an input artifact that does not exist.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      Field resource = template.get(TemplateView.RESOURCE);
      if (manifest
          .known()
          .text(resource.get(ResourceTemplateView.ACTION))
          .filter(WRITES::contains)
          .isEmpty()) {
        continue;
      }
      if (!resource.mayGiveAny(
          List.of(ResourceTemplateView.MANIFEST, ResourceTemplateView.MANIFEST_FROM))) {
        report.error(
            resource.get(ResourceTemplateView.MANIFEST),
            "this action needs manifest or manifestFrom");
      }
      Field text = resource.get(ResourceTemplateView.MANIFEST);
      TagPlaceholders.fault(text.text(), TagPlaceholders.YAML, ResourceManifest::parse)
          .ifPresent(reason -> report.error(text, "the manifest is not YAML: " + reason));
      Field artifact =
          resource
              .get(ResourceTemplateView.MANIFEST_FROM)
              .get(ManifestFromView.ARTIFACT)
              .get(ArtifactView.NAME);
      DeclaredNames inputs = template.names(TemplateView.INPUTS, InputsView.ARTIFACTS);
      manifest
          .known()
          .text(artifact)
          .filter(name -> !inputs.admits(name))
          .ifPresent(
              name ->
                  report.error(
                      artifact,
                      "no input artifact is named "
                          + excerpt(name)
                          + report.hint(name, inputs.declared())));
    }
  }

  /** Unlike a patch, a manifest may hold several documents. */
  private static void parse(String text) {
    for (String document : text.split("(?m)^---(?=\\s|$)")) {
      YamlReader.parse(document);
    }
  }
}
