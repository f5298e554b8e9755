package dev.plumbline.it.model;

import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testing.Fabric8;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A folder with one Java file, and what its CRD must take and refuse: whole manifests in {@code
 * accept.yaml} and {@code reject.yaml}, or lists of specs under those keys in {@code specs.yaml}.
 */
record ModelCase(Path source) {
  static List<ModelCase> all() throws IOException {
    try (Stream<Path> files = Files.walk(Repository.path("it/src/test/resources/models"))) {
      return files
          .filter(file -> file.toString().endsWith(".java"))
          .sorted()
          .map(ModelCase::new)
          .toList();
    }
  }

  String name() {
    return source.getParent().getFileName().toString();
  }

  String kind() {
    return source.getFileName().toString().replace(".java", "");
  }

  String className() {
    return "cases." + name().replace("-", "") + "." + kind();
  }

  /** Those that it must {@code accept} or {@code reject}. */
  List<JsonNode> manifests(String expected, Fabric8 fabric8) throws IOException {
    Path specs = source.resolveSibling("specs.yaml");
    if (Files.exists(specs)) {
      return YamlReader.parse(Files.readString(specs))
          .path(expected)
          .valueStream()
          .map(spec -> manifest(spec, fabric8))
          .toList();
    }
    String text = fabric8.adapt(Files.readString(source.resolveSibling(expected + ".yaml")));
    return YamlReader.read(expected, text).documents().stream().map(Document::root).toList();
  }

  JsonNode manifest(JsonNode spec, Fabric8 fabric8) {
    ObjectNode manifest = JsonNodeFactory.instance.objectNode();
    manifest.put("apiVersion", fabric8.adapt(name() + ".example.com/v1")).put("kind", kind());
    manifest.putObject("metadata").put("name", "sample");
    return manifest.set("spec", spec);
  }
}
