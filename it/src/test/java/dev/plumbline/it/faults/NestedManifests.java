package dev.plumbline.it.faults;

import dev.plumbline.schema.validate.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Valid manifests that hold the templates of Argo's examples where {@code crds/} checks nothing.
 */
public final class NestedManifests {
  private static final List<BiConsumer<ObjectNode, JsonNode>> PLACES =
      List.of(
          (spec, template) -> spec.set("templateDefaults", template),
          (spec, template) -> task(outer(spec)).set("inline", template),
          (spec, template) -> step(outer(spec)).set("inline", template),
          (spec, template) ->
              step(task(step(outer(spec)).putObject("inline")).putObject("inline"))
                  .set("inline", template));

  private NestedManifests() {}

  public static List<Manifest> all() {
    Validator validator = new Validator(ArgoManifests.graph());
    List<Manifest> nested = new ArrayList<>();
    for (Manifest example : ArgoManifests.examples()) {
      for (JsonNode template : example.root().at("/spec/templates")) {
        for (BiConsumer<ObjectNode, JsonNode> place : PLACES) {
          ObjectNode root = example.root().objectNode();
          root.put("apiVersion", "argoproj.io/v1alpha1").put("kind", "Workflow");
          root.putObject("metadata").put("name", "nested");
          place.accept(root.putObject("spec"), template);
          if (validator.validate(root).isValid()) {
            nested.add(new Manifest(example.file(), root));
          }
        }
      }
    }
    return nested;
  }

  private static ObjectNode outer(ObjectNode spec) {
    return spec.putArray("templates").addObject().put("name", "outer");
  }

  private static ObjectNode task(ObjectNode template) {
    return template.putObject("dag").putArray("tasks").addObject().put("name", "task");
  }

  private static ObjectNode step(ObjectNode template) {
    return template.putArray("steps").addArray().addObject().put("name", "step");
  }
}
