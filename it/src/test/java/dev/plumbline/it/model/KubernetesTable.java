package dev.plumbline.it.model;

import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Derives the plugin's table of facts about the built-in types from a server's OpenAPI. */
final class KubernetesTable {
  static final Path FILE =
      Repository.path(
          "toolchain/crd-class-reader/src/main/resources/dev/plumbline/generator/read/builtin/kubernetes.tsv");

  private final Map<String, String> rows = new TreeMap<>();

  private KubernetesTable() {}

  static String of(TestCluster cluster) {
    KubernetesTable table = new KubernetesTable();
    for (String path : get(cluster, "/openapi/v3").path("paths").propertyNames()) {
      if (path.matches("api/v1|apis/[a-z]+(\\.[a-z]+)*/v\\d+")) {
        JsonNode document = get(cluster, "/openapi/v3/" + path);
        document.at("/components/schemas").forEachEntry(table::addType);
      }
    }
    JsonNode version = cluster.get("/version").body();
    return "# Facts about Kubernetes' own types. Generated: see CONTRIBUTING.md.\n"
        + "release\tv%s.%s\n"
            .formatted(version.path("major").asString(), version.path("minor").asString())
        + table.rows.entrySet().stream()
            .map(row -> row.getKey() + "\t" + row.getValue() + "\n")
            .collect(Collectors.joining());
  }

  /** The server labels some of its JSON as plain text. */
  private static JsonNode get(TestCluster cluster, String path) {
    JsonNode body = cluster.get(path).orThrow();
    return body.isString() ? JsonMapper.shared().readTree(body.asString()) : body;
  }

  static void write(String table) throws IOException {
    Files.createDirectories(FILE.getParent());
    Files.writeString(FILE, table);
  }

  private void addType(String name, JsonNode type) {
    if (!name.startsWith("io.k8s.api.") && !name.startsWith("io.k8s.apimachinery.pkg.apis.meta.")) {
      return;
    }
    List<String> facts = new ArrayList<>(List.of("type"));
    add(facts, "mapType", type.path("x-kubernetes-map-type"));
    rows.put(name, String.join("\t", facts));
    String group = type.at("/x-kubernetes-group-version-kind/0/group").asString("");
    if (name.startsWith("io.k8s.api.") && group.contains(".")) {
      rows.put(name.substring(0, name.lastIndexOf('.')), group.substring(group.indexOf('.')));
    }
    type.path("properties").forEachEntry((field, schema) -> addField(name, type, field, schema));
  }

  private void addField(String owner, JsonNode type, String name, JsonNode field) {
    List<String> facts = new ArrayList<>();
    if (type.path("required").valueStream().anyMatch(each -> each.asString().equals(name))) {
      facts.add("required");
    }
    JsonNode value = field.has("items") ? field.path("items") : field;
    add(facts, "enum", value.path("enum"));
    if (value.at("/allOf/0/$ref").asString("").matches(".*\\.meta\\.v1\\.(Micro)?Time")) {
      facts.add("format=date-time");
    }
    // Atomic is what a list is unless told otherwise.
    if (!field.path("x-kubernetes-list-type").asString("").equals("atomic")) {
      add(facts, "listType", field.path("x-kubernetes-list-type"));
    }
    add(facts, "keys", field.path("x-kubernetes-list-map-keys"));
    add(facts, "mapType", field.path("x-kubernetes-map-type"));
    add(facts, "mergeKey", field.path("x-kubernetes-patch-merge-key"));
    if (!facts.isEmpty()) {
      rows.put(owner + "#" + name, String.join("\t", facts));
    }
  }

  private static void add(List<String> facts, String name, JsonNode value) {
    if (value.isArray()) {
      facts.add(
          name
              + "="
              + value.valueStream().map(JsonNode::asString).collect(Collectors.joining(",")));
    } else if (value.isString()) {
      facts.add(name + "=" + value.asString());
    }
  }
}
