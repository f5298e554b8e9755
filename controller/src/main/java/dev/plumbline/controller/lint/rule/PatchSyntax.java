package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.Masks;
import dev.plumbline.controller.lint.spec.Template;
import dev.plumbline.controller.merge.PatchException;
import dev.plumbline.controller.merge.PodSpecPatch;
import dev.plumbline.schema.yaml.YamlReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Every {@code podSpecPatch} is YAML or JSON in the shape of a PodSpec. */
final class PatchSyntax extends Rule {
  private static final List<String> LISTS =
      List.of(
          "containers",
          "initContainers",
          "volumes",
          "tolerations",
          "imagePullSecrets",
          "hostAliases");

  PatchSyntax() {
    super("pod.patch");
  }

  @Override
  void check(Manifest manifest, Report report) {
    List<Field> patches = new ArrayList<>();
    for (Field owner :
        List.of(
            manifest.spec(),
            manifest.spec().get("templateDefaults"),
            manifest.spec().get("artifactGC"))) {
      patches.add(owner.get("podSpecPatch"));
    }
    for (Template template : manifest.templates()) {
      patches.add(template.declared().get("podSpecPatch"));
    }
    for (Field patch : patches) {
      if (!patch.text().isBlank()) {
        Masks.fault(patch.text(), Masks.YAML, YamlReader::parse)
            .map(reason -> "the patch is neither YAML nor JSON: " + reason)
            .or(
                () ->
                    Tags.holdsTag(patch.text())
                        ? Optional.empty()
                        : shapeFault(YamlReader.parse(patch.text())))
            .ifPresent(fault -> report.error(patch, fault));
      }
    }
  }

  private static Optional<String> shapeFault(JsonNode patch) {
    try {
      if (!patch.isNull()) {
        PodSpecPatch.apply(JsonNodeFactory.instance.objectNode(), patch);
      }
    } catch (PatchException e) {
      return Optional.ofNullable(e.getMessage());
    }
    return LISTS.stream()
        .filter(list -> patch.hasNonNull(list) && !patch.path(list).isArray())
        .findFirst()
        .map(list -> "in the patch, " + list + " must be a list");
  }
}
