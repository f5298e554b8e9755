package dev.plumbline.controller.cli;

import dev.plumbline.controller.config.ConfigReader;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.kube.check.StoredTemplates;
import dev.plumbline.controller.kube.client.ApiException;
import dev.plumbline.controller.kube.client.ApiServer;
import dev.plumbline.controller.kube.client.Key;
import dev.plumbline.controller.kube.client.Resource;
import dev.plumbline.controller.kube.client.Selection;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.TemplateLookup;
import dev.plumbline.controller.lint.run.Environment;
import io.fabric8.kubernetes.client.Config;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.ArrayList;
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
  private @Nullable JsonNode defaults;
  private @Nullable Connection connection;

  private record Connection(ApiServer api, String namespace) {}

  ClusterEnvironment(ClusterOptions options, @Nullable JsonNode givenDefaults) {
    this.options = options;
    this.defaults = givenDefaults;
  }

  @Override
  public synchronized JsonNode workflowDefaults() {
    if (defaults == null) {
      defaults =
          asking(this::findConfigMap)
              .map(map -> ConfigReader.examine(map).config())
              .orElse(ControllerConfig.DEFAULT)
              .workflowDefaults();
    }
    return defaults;
  }

  @Override
  public TemplateLookup templatesFor(String namespace) {
    return (clusterScope, name) ->
        templates.computeIfAbsent(
            List.of(namespace, clusterScope, name),
            unused ->
                asking(
                    cluster ->
                        new StoredTemplates(
                                cluster.api(),
                                namespace.isEmpty() ? cluster.namespace() : namespace)
                            .find(clusterScope, name)));
  }

  @Override
  public LintContext.Purpose purpose() {
    return LintContext.Purpose.ONLINE;
  }

  /** Nothing says where the controller runs, so this tries the likely namespaces and then all. */
  private Optional<JsonNode> findConfigMap(Connection cluster) {
    List<JsonNode> found = new ArrayList<>();
    for (String namespace : List.of(cluster.namespace(), "plumbline", "argo", "")) {
      try {
        if (found.isEmpty()) {
          cluster
              .api()
              .list(
                  Selection.named(
                      Resource.CONFIG_MAP, new Key(namespace, ControllerConfig.CONFIG_MAP)),
                  found::add);
        }
      } catch (ApiException e) {
        if (e.code() != HttpURLConnection.HTTP_FORBIDDEN) {
          throw e;
        }
      }
    }
    return found.stream().findFirst();
  }

  private <T> T asking(Function<Connection, T> question) {
    try {
      return question.apply(connection());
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
