package dev.plumbline.controller.api;

import dev.plumbline.schema.graph.GraphJson;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.TypeGraph;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The type graph that the build made from the model, read on first use. */
public final class ArgoGraph {
  public static final String GROUP = "argoproj.io";
  public static final String VERSION = "v1alpha1";
  public static final String API_VERSION = GROUP + "/" + VERSION;

  private static final String RESOURCE = "/dev/plumbline/generated/graph/graph.json";

  private ArgoGraph() {}

  public static TypeGraph graph() {
    return Holder.GRAPH;
  }

  /** The root schema of one of Argo's kinds, such as {@code Workflow}. */
  public static Schema root(String kind) {
    return graph()
        .kind(GROUP, kind)
        .flatMap(found -> found.version(VERSION))
        .orElseThrow(() -> new IllegalArgumentException(API_VERSION + " has no kind " + kind))
        .schema();
  }

  private static final class Holder {
    static final TypeGraph GRAPH = read();

    private static TypeGraph read() {
      try (InputStream in = ArgoGraph.class.getResourceAsStream(RESOURCE)) {
        return GraphJson.read(Objects.requireNonNull(in, RESOURCE + " is not on the class path"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
