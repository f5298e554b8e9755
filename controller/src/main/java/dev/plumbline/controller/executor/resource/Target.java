package dev.plumbline.controller.executor.resource;

import dev.plumbline.controller.executor.web.Call;
import tools.jackson.databind.JsonNode;

/**
 * An object on the API server, or with an empty name a collection.
 *
 * @param namespace empty for all namespaces; ignored if the type has none
 */
record Target(Type type, String namespace, String name) {
  /** A kind as the server serves it. */
  record Type(String apiVersion, String kind, String plural, boolean namespaced) {}

  static String groupPath(String apiVersion) {
    return (apiVersion.contains("/") ? "/apis/" : "/api/")
        + Call.escape(apiVersion).replace("%2F", "/");
  }

  /** Where an object of this type lives that the server has sent. */
  Target of(JsonNode object) {
    JsonNode metadata = object.path("metadata");
    return new Target(
        type, metadata.path("namespace").asString(namespace), metadata.path("name").asString(name));
  }

  String collectionPath() {
    String scope =
        type.namespaced() && !namespace.isEmpty() ? "/namespaces/" + Call.escape(namespace) : "";
    return groupPath(type.apiVersion()) + scope + "/" + type.plural();
  }

  String path() {
    return collectionPath() + "/" + Call.escape(name);
  }

  @Override
  public String toString() {
    return type.plural() + "/" + name;
  }
}
