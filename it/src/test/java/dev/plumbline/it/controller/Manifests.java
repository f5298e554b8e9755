package dev.plumbline.it.controller;

import dev.plumbline.schema.yaml.YamlReader;
import tools.jackson.databind.node.ObjectNode;

/** Small Argo objects, with their parts in YAML's flow style. */
final class Manifests {
  static final String CONTAINER = "container: {image: busybox, command: ['true']}";
  static final String ONE_STEP = "entrypoint: main, templates: [{name: main, " + CONTAINER + "}]";
  static final String UNSCHEDULABLE = ONE_STEP + ", nodeSelector: {pool: absent}";
  static final String SUSPENDS = "entrypoint: main, templates: [{name: main, suspend: {}}]";

  private Manifests() {}

  static ObjectNode object(String kind, String name, String fields) {
    return YamlReader.parse(
            "{apiVersion: argoproj.io/v1alpha1, kind: %s, metadata: {name: %s}, %s}"
                .formatted(kind, name, fields))
        .asObject();
  }

  static ObjectNode workflow(String name, String spec) {
    return object("Workflow", name, "spec: {" + spec + "}");
  }
}
