package dev.plumbline.controller.config;

import tools.jackson.databind.JsonNode;

/** The settings whose types are part of Argo's API. */
final class ModelSettings {
  private ModelSettings() {}

  static JsonNode workflow(Setting setting) {
    return setting.withOnly("apiVersion", "kind", "metadata", "spec", "status").value();
  }

  static JsonNode artifactRepository(Setting setting) {
    setting.keys();
    return setting.value();
  }

  static JsonNode container(Setting setting) {
    setting.keys();
    return setting.value();
  }
}
