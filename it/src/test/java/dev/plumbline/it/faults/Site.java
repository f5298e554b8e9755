package dev.plumbline.it.faults;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * A value in a manifest whose type the model declares.
 *
 * @param pattern the path with wildcards, such as {@code spec.templates[*].name}
 * @param type the simple name of its type, if it has one
 */
record Site(FieldPath path, String pattern, String type, Schema schema, JsonNode value) {

  /** The root and every declared value below it. */
  static List<Site> in(TypeGraph graph, Manifest manifest) {
    Schema root =
        graph.kind("argoproj.io", manifest.kind()).orElseThrow().versions().get(0).schema();
    List<Site> sites = new ArrayList<>();
    collect(graph, FieldPath.ROOT, "", root, manifest.root(), sites);
    return sites;
  }

  private static void collect(
      TypeGraph graph,
      FieldPath path,
      String pattern,
      Schema use,
      JsonNode value,
      List<Site> sites) {
    Schema schema = graph.resolve(use);
    if (value.isNull() || schema.shape() instanceof Shape.Any) {
      return;
    }
    String type =
        use.shape() instanceof Shape.Ref ref ? ref.typeName().replaceAll(".*\\.", "") : "";
    sites.add(new Site(path, pattern, type, schema, value));
    for (int i = 0; schema.shape() instanceof Shape.ListOf list && i < value.size(); i++) {
      collect(graph, path.index(i), pattern + "[*]", list.item(), value.get(i), sites);
    }
    for (Map.Entry<String, JsonNode> entry : value.properties()) {
      String key = entry.getKey();
      if (schema.shape() instanceof Shape.MapOf map) {
        collect(graph, path.field(key), pattern + ".*", map.value(), entry.getValue(), sites);
      } else if (schema.shape() instanceof Shape.Struct struct
          && struct.fields().containsKey(key)) {
        collect(
            graph,
            path.field(key),
            pattern + (path.isRoot() ? "" : ".") + key,
            struct.fields().get(key),
            entry.getValue(),
            sites);
      }
    }
  }
}
