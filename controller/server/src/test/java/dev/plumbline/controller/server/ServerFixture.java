package dev.plumbline.controller.server;

import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerOptions;
import dev.plumbline.controller.server.config.ServerOptionsBuilder;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.runtime.kube.ResourceType;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One real API server with the CRDs, and one server in {@code server} mode, for the whole JVM. */
public final class ServerFixture {
  private static final AtomicInteger NAMESPACES = new AtomicInteger();
  private static TestCluster cluster;
  private static ArgoServer server;

  private ServerFixture() {}

  public static synchronized TestCluster cluster() {
    if (cluster == null) {
      cluster = TestCluster.start();
      cluster.installCrds(Repository.path("generated/crds"));
    }
    return cluster;
  }

  /** The shared server. It has no ConfigMap, and acts as the cluster's administrator. */
  public static synchronized ArgoServer server() {
    if (server == null) {
      server = start(options());
      cluster().onClose(server::close);
    }
    return server;
  }

  public static Api api() {
    return Api.of(server());
  }

  /** The shared server's options, as a start for those of another. */
  public static ServerOptionsBuilder options() {
    return ServerOptions.builder()
        .port(0)
        .secure(false)
        .authModes(Set.of(AuthMode.SERVER))
        .environment(Map.of())
        .kubeconfig(cluster().kubeconfig());
  }

  /** Starts another server on the shared cluster. Close it. */
  public static ArgoServer start(ServerOptionsBuilder options) {
    try {
      return ArgoServer.start(options.build());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The same with a ConfigMap of these keys, in the options' namespace or else a new one. */
  public static ArgoServer start(ServerOptionsBuilder options, Map<String, String> config) {
    String given = options.build().namespace();
    String namespace = given.isEmpty() ? namespace() : given;
    ObjectNode configMap = Trees.object().put("apiVersion", "v1").put("kind", "ConfigMap");
    configMap.putObject("metadata").put("name", ControllerConfig.CONFIG_MAP);
    config.forEach(configMap.putObject("data")::put);
    create(namespace, configMap);
    return start(options.namespace(namespace));
  }

  /** Creates a namespace for one test. */
  public static String namespace() {
    String name = "test-" + NAMESPACES.incrementAndGet();
    cluster().createNamespace(name);
    return name;
  }

  public static ObjectNode yaml(String text) {
    return YamlReader.parse(text).asObject();
  }

  /** A valid Workflow. No controller runs it. */
  public static ObjectNode workflow(String name) {
    return yaml(
        """
        apiVersion: argoproj.io/v1alpha1
        kind: Workflow
        metadata: {name: "%s"}
        spec:
          entrypoint: main
          templates:
          - name: main
            container: {image: busybox, command: [echo, hello]}
        """
            .formatted(name));
  }

  /** Stores an object directly in Kubernetes, with its status if it is one of Argo's. */
  public static JsonNode create(String namespace, JsonNode object) {
    String apiVersion = object.path("apiVersion").asString();
    String kind = object.path("kind").asString();
    ResourceType type = ResourceType.of(apiVersion, kind, kind.toLowerCase(Locale.ROOT) + "s");
    return cluster().request("POST", "/" + type.path(namespace), object).orThrow();
  }

  /** Applies a merge patch, written as YAML, directly to a stored Workflow. */
  public static JsonNode patchWorkflow(String namespace, String name, String patch) {
    String path = "/" + Resource.WORKFLOW.path(namespace) + "/" + name;
    return cluster().request("PATCH", path, yaml(patch)).orThrow();
  }
}
