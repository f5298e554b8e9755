package dev.plumbline.it.api;

import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.TestCluster;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sends objects of a graph's kinds to the default namespace of a test cluster. */
public final class CustomResources {
  public static final String STRICT_DRY_RUN = "?dryRun=All&fieldValidation=Strict";

  private CustomResources() {}

  /** The path at which such an object is created. */
  public static String collection(TypeGraph graph, JsonNode object) {
    String apiVersion = object.get("apiVersion").stringValue();
    Kind kind =
        graph.kind(apiVersion.split("/")[0], object.get("kind").stringValue()).orElseThrow();
    return "/apis/"
        + apiVersion
        + (kind.namespaced() ? "/namespaces/default/" : "/")
        + kind.names().plural();
  }

  /** What the server says to creating the object, with strict field validation. */
  public static Response dryRun(TestCluster cluster, TypeGraph graph, JsonNode object) {
    return cluster.request("POST", collection(graph, object) + STRICT_DRY_RUN, object);
  }

  /** A copy of a manifest that may name a namespace which the cluster lacks. */
  public static JsonNode withoutNamespace(JsonNode manifest) {
    JsonNode copy = manifest.deepCopy();
    if (copy.path("metadata") instanceof ObjectNode metadata) {
      metadata.remove("namespace");
    }
    return copy;
  }
}
