package dev.plumbline.it.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** The two kinds of object whose keys a pod can read. */
enum KeySource {
  CONFIG_MAP("configmap"),
  SECRET("secret");

  private final String singular;

  KeySource(String singular) {
    this.singular = singular;
  }

  /** The keys of the object that {@code reference} names; none if it is optional and missing. */
  Map<String, byte[]> read(NodeApi api, String namespace, JsonNode reference) {
    Map<String, byte[]> values = new TreeMap<>();
    Optional<JsonNode> found = api.read(namespace, singular + "s", name(reference));
    if (found.isEmpty() && !isOptional(reference)) {
      throw new IllegalStateException(singular + " \"" + name(reference) + "\" not found");
    }
    found.ifPresent(
        object -> {
          object.path("data").forEachEntry((key, value) -> values.put(key, bytes(value)));
          object
              .path("binaryData")
              .forEachEntry((key, value) -> values.put(key, value.binaryValue()));
        });
    return values;
  }

  Optional<byte[]> pick(Map<String, byte[]> values, String key, JsonNode reference) {
    if (!values.containsKey(key) && !isOptional(reference)) {
      throw new IllegalStateException(
          "couldn't find key " + key + " in " + singular + " " + name(reference));
    }
    return Optional.ofNullable(values.get(key));
  }

  private byte[] bytes(JsonNode value) {
    return this == SECRET ? value.binaryValue() : value.asString().getBytes(UTF_8);
  }

  private static String name(JsonNode reference) {
    return reference.path("secretName").asString(reference.path("name").asString(""));
  }

  private static boolean isOptional(JsonNode reference) {
    return reference.path("optional").asBoolean(false);
  }
}
