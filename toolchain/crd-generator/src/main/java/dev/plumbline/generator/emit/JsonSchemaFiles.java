package dev.plumbline.generator.emit;

import dev.plumbline.generator.emit.DraftSchemas.Definition;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes closed draft-07 schemas: one for all kinds, and one for each version of each. */
public final class JsonSchemaFiles {
  private static final String DRAFT_07 = "http://json-schema.org/draft-07/schema#";

  private JsonSchemaFiles() {}

  /** The schemas by their path within the folder. */
  public static Map<String, JsonNode> of(TypeGraph graph) {
    List<ResourceRoot.Served> served = ResourceRoot.served(graph.kinds());
    DraftSchemas schemas = new DraftSchemas(graph);
    Map<String, Definition> roots = new TreeMap<>();
    Map<String, JsonNode> files = new LinkedHashMap<>();
    for (ResourceRoot.Served each : served) {
      Definition root = root(schemas, each);
      roots.put(each.typeName(), root);
      ObjectNode file = Json.object("$schema", DRAFT_07).setAll(root.json());
      String name =
          each.kind().group()
              + "/"
              + each.kind().names().kind()
              + "_"
              + each.version().name()
              + ".json";
      files.put(
          name.toLowerCase(Locale.ROOT),
          file.set("definitions", Json.object().setAll(schemas.reachedFrom(List.of(root)))));
    }
    Map<String, JsonNode> definitions = schemas.reachedFrom(roots.values());
    roots.forEach((name, root) -> definitions.put(name, root.json()));
    files.put("schema.json", forAll(served).set("definitions", Json.object().setAll(definitions)));
    return files;
  }

  private static Definition root(DraftSchemas schemas, ResourceRoot.Served each) {
    Kind kind = each.kind();
    Schema metadata =
        MetaTypes.ref(DraftSchemas.RESOURCE_METADATA)
            .with(
                Constraint.FieldChoice.of(
                    Constraint.Count.AT_LEAST_ONE, List.of("name", "generateName")));
    Definition root =
        schemas.define(ResourceRoot.spelledOut(kind, each.version(), metadata), false);
    ObjectNode marked =
        Json.object("title", kind.names().kind())
            .setAll(root.json())
            .set(
                "x-kubernetes-group-version-kind",
                Json.array(
                    ResourceRoot.groupVersionKind(kind, each.version(), kind.names().kind())));
    return new Definition(marked, root.uses());
  }

  /**
   * Only documents of the graph's API groups are checked, as an editor may apply this to all YAML.
   *
   * <p>The kinds are branches of nested conditions. IntelliJ's completion does not evaluate an
   * {@code if}: it offers the fields of every such branch, but would merge the entries of an {@code
   * allOf} into one schema, in which one kind's {@code spec} hides the others.
   */
  private static ObjectNode forAll(List<ResourceRoot.Served> served) {
    List<String> groups = distinct(served, each -> each.kind().group());
    List<String> apiVersions = distinct(served, JsonSchemaFiles::apiVersion);
    List<String> kinds = distinct(served, JsonSchemaFiles::kind);
    ObjectNode rest =
        Json.object(
            "properties",
            Json.object("apiVersion", suggesting(apiVersions)).set("kind", suggesting(kinds)));
    ObjectNode items = Json.object("items", Json.object("items", Json.object("$ref", "#")));
    rest =
        ifElse(
            having("kind", matching(List.of("List"))),
            ifElse(
                having("apiVersion", matching(List.of("v1"))),
                Json.object("properties", items),
                Json.object()),
            rest);
    if (!served.isEmpty()) {
      ObjectNode versionless =
          Json.object("type", "object")
              .set("not", having("apiVersion", Json.object("type", "string")));
      rest =
          ifElse(
              having("kind", matching(kinds)).setAll(versionless),
              having("apiVersion", among(apiVersions)),
              rest);
      String ours =
          groups.stream()
              .map(group -> group.replace(".", "\\."))
              .collect(Collectors.joining("|", "^(", ")/"));
      ObjectNode byVersion =
          choose(
              "apiVersion",
              apiVersions,
              apiVersion -> ofVersion(served, apiVersion),
              having("apiVersion", among(apiVersions)));
      rest =
          ifElse(
              having("apiVersion", Json.object("type", "string").put("pattern", ours)),
              byVersion,
              rest);
    }
    return Json.object("$schema", DRAFT_07).put("title", String.join(", ", groups)).setAll(rest);
  }

  private static ObjectNode ofVersion(List<ResourceRoot.Served> served, String apiVersion) {
    Map<String, ObjectNode> roots = new TreeMap<>();
    served.stream()
        .filter(each -> apiVersion(each).equals(apiVersion))
        .forEach(each -> roots.put(kind(each), DraftSchemas.ref(each.typeName())));
    List<String> kinds = List.copyOf(roots.keySet());
    return choose("kind", kinds, roots::get, having("kind", among(kinds)));
  }

  /** Picks a schema by a field's value. Halving keeps the nesting shallow for hundreds of kinds. */
  private static ObjectNode choose(
      String field,
      List<String> values,
      Function<String, ObjectNode> schemas,
      ObjectNode otherwise) {
    List<String> first = values.subList(0, (values.size() + 1) / 2);
    List<String> others = values.subList(first.size(), values.size());
    return ifElse(
        having(field, matching(first)),
        chooseKnown(field, first, schemas),
        others.isEmpty() ? otherwise : choose(field, others, schemas, otherwise));
  }

  /** The same for a field that is known to have one of the values. */
  private static ObjectNode chooseKnown(
      String field, List<String> values, Function<String, ObjectNode> schemas) {
    int last = values.size() - 1;
    ObjectNode ofLast = schemas.apply(values.get(last));
    return last == 0 ? ofLast : choose(field, values.subList(0, last), schemas, ofLast);
  }

  private static String kind(ResourceRoot.Served each) {
    return each.kind().names().kind();
  }

  private static String apiVersion(ResourceRoot.Served each) {
    return each.kind().apiVersion(each.version());
  }

  private static List<String> distinct(
      List<ResourceRoot.Served> served, Function<ResourceRoot.Served, String> part) {
    return served.stream().map(part).distinct().sorted().toList();
  }

  /** Any value, with these offered for completion. */
  private static ObjectNode suggesting(List<String> values) {
    return values.isEmpty()
        ? Json.object()
        : Json.object("anyOf", Json.array(among(values), Json.object()));
  }

  private static ObjectNode among(List<String> values) {
    return Json.object("enum", Json.strings(values));
  }

  /**
   * Unlike an enum, this does not match a half-typed value when yaml-language-server completes it.
   */
  private static ObjectNode matching(List<String> values) {
    return Json.object("type", "string")
        .put("pattern", "^(" + String.join("|", values).replace(".", "\\.") + ")$");
  }

  private static ObjectNode having(String field, ObjectNode value) {
    return Json.object("type", "object")
        .set("required", Json.strings(List.of(field)))
        .set("properties", Json.object(field, value));
  }

  private static ObjectNode ifElse(ObjectNode condition, ObjectNode then, ObjectNode otherwise) {
    return Json.object("if", condition).set("then", then).set("else", otherwise);
  }
}
