package dev.plumbline.it.agreement;

import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The files of cases, and the small CRDs and objects that carry a case to the server. */
final class Cases {
  private Cases() {}

  static String resource(String name) {
    try (InputStream in = Cases.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A CRD in the group {@code example.com} with the given schema for {@code spec}. */
  static ObjectNode crd(String kind, JsonNode spec) {
    String plural = kind.toLowerCase(Locale.ROOT) + "s";
    JsonNode crd =
        YamlReader.parse(
            """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: %s.example.com}
            spec:
              group: example.com
              scope: Namespaced
              names: {kind: %s, plural: %s}
              versions:
              - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
            """
                .formatted(plural, kind, plural));
    root(crd).withObjectProperty("properties").set("spec", spec);
    return (ObjectNode) crd;
  }

  static ObjectNode root(JsonNode crd) {
    return (ObjectNode) crd.at("/spec/versions/0/schema/openAPIV3Schema");
  }

  static ObjectNode object(String kind, String name, JsonNode spec) {
    JsonNode object =
        YamlReader.parse(
            "{apiVersion: example.com/v1, kind: %s, metadata: {name: %s}}".formatted(kind, name));
    return ((ObjectNode) object).set("spec", spec);
  }
}
