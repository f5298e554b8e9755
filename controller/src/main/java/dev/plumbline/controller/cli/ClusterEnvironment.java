package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.ClusterLint;
import dev.plumbline.controller.kube.client.ApiException;
import dev.plumbline.controller.kube.client.ApiServer;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.TemplateLookup;
import dev.plumbline.controller.lint.run.Environment;
import io.fabric8.kubernetes.client.Config;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The defaults and templates of a cluster, each fetched once and only when needed. */
final class ClusterEnvironment implements Environment {
  private final ClusterOptions options;
  private final Map<List<Object>, Optional<JsonNode>> templates = new ConcurrentHashMap<>();
  private final Map<List<String>, JsonNode> defaults = new ConcurrentHashMap<>();
  private final @Nullable JsonNode givenDefaults;
  private @Nullable Connection connection;

  private record Connection(ApiServer api, String namespace) {}

  ClusterEnvironment(ClusterOptions options, @Nullable JsonNode givenDefaults) {
    this.options = options;
    this.givenDefaults = givenDefaults;
  }

  @Override
  public JsonNode workflowDefaults(String namespace, String instanceId) {
    if (givenDefaults != null) {
      return givenDefaults;
    }
    return defaults.computeIfAbsent(
        List.of(namespace, instanceId),
        unused -> asking(namespace, cluster -> cluster.workflowDefaults(instanceId)));
  }

  @Override
  public TemplateLookup templatesFor(String namespace) {
    return (clusterScope, name) ->
        templates.computeIfAbsent(
            List.of(namespace, clusterScope, name),
            unused -> asking(namespace, cluster -> cluster.template(clusterScope, name)));
  }

  @Override
  public LintContext.Purpose purpose() {
    return LintContext.Purpose.ONLINE;
  }

  private <T> T asking(String namespace, Function<ClusterLint, T> question) {
    Connection cluster = connection();
    try {
      return question.apply(
          new ClusterLint(cluster.api(), namespace.isEmpty() ? cluster.namespace() : namespace));
    } catch (ApiException e) {
      throw new CommandFailure(
          "cannot ask the cluster: " + e.getMessage() + "; use --offline to lint without it", e);
    }
  }

  private synchronized Connection connection() {
    if (connection == null) {
      Config config = options.config();
      connection =
          new Connection(
              ApiServer.connect(config, (resource, verb, code) -> {})
                  .withTimeout(Duration.ofSeconds(15)),
              config.getNamespace());
    }
    return connection;
  }
}
