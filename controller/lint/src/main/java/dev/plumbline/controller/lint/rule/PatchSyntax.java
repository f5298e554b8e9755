package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TagPlaceholders;
import dev.plumbline.controller.merge.PatchException;
import dev.plumbline.controller.merge.PodSpecPatch;
import dev.plumbline.controller.view.PodSpecView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlReader;
import io.fabric8.kubernetes.api.model.PodSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

final class PatchSyntax extends Rule {
  private static final List<String> SHAPE_RULES = List.of("schema.type", "schema.unknown-field");

  PatchSyntax() {
    super(
        "pod.patch",
        "`podSpecPatch` is not YAML or JSON. A patch without placeholders is also checked"
            + " for fields that a PodSpec lacks, and for malformed containers.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    List<Field> patches = new ArrayList<>();
    for (Field owner :
        List.of(
            manifest.spec(),
            manifest.spec().get(WorkflowSpecView.TEMPLATE_DEFAULTS),
            manifest.spec().get(WorkflowSpecView.ARTIFACT_GC))) {
      patches.add(owner.get(WorkflowSpecView.POD_SPEC_PATCH));
    }
    for (SpecTemplate template : manifest.templates()) {
      patches.add(template.declared().get(TemplateView.POD_SPEC_PATCH));
    }
    for (Field patch : patches) {
      if (!patch.text().isBlank()) {
        TagPlaceholders.fault(patch.text(), TagPlaceholders.YAML, YamlReader::parse)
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
    return patch.properties().stream()
        .flatMap(field -> faultIn(field.getKey(), field.getValue()).stream())
        .findFirst()
        .map(fault -> "in the patch, " + fault);
  }

  private static Optional<String> faultIn(String name, JsonNode value) {
    if (name.startsWith("$") || value.isNull()) {
      return Optional.empty();
    }
    Map<String, Class<?>> fields =
        Stream.of(PodSpec.class.getDeclaredFields())
            .filter(each -> each.isAnnotationPresent(JsonProperty.class))
            .collect(Collectors.toMap(each -> each.getName(), each -> each.getType()));
    if (!fields.containsKey(name)) {
      return Optional.of(
          excerpt(name) + " is no field of a PodSpec" + NearestName.hint(name, fields.keySet()));
    } else if (List.class.equals(fields.get(name)) && !value.isArray()) {
      return Optional.of(name + " must be a list");
    }
    return name.equals(PodSpecView.CONTAINERS) || name.equals(PodSpecView.INIT_CONTAINERS)
        ? faultInContainers(name, value)
        : Optional.empty();
  }

  /** A patch may leave required fields out, and holds directives that no schema knows. */
  private static Optional<String> faultInContainers(String name, JsonNode containers) {
    Schema container =
        ArgoGraph.field(
                List.of(WorkflowView.SPEC, WorkflowSpecView.TEMPLATES, TemplateView.CONTAINER))
            .orElseThrow();
    return ArgoGraph.validator()
        .validateValue(
            Schema.of(new Shape.ListOf(container)), Document.of(containers), Options.DEFAULT)
        .errors()
        .stream()
        .filter(error -> SHAPE_RULES.contains(error.rule()) && !error.path().contains("$"))
        .findFirst()
        .map(error -> name + error.path() + ": " + error.message());
  }
}
