package dev.plumbline.controller.client;

import dev.plumbline.controller.config.ConfigReader;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** What the linter needs to know of a cluster to accept what the controller accepts. */
public final class ClusterLint {
  /** Where controller/deploy puts the controller. */
  private static final String DEFAULT_NAMESPACE = "plumbline";

  private final ApiServer api;
  private final String namespace;

  public ClusterLint(ApiServer api, String namespace) {
    this.api = api;
    this.namespace = namespace;
  }

  public Optional<JsonNode> template(boolean clusterScope, String name) {

    return api.get(Resource.ofTemplate(clusterScope), new Key(clusterScope ? "" : namespace, name))
        .map(JsonNode.class::cast);
  }

  /**
   * The {@code workflowDefaults} of the controller of one instance, whose id may be empty. Its
   * ConfigMap is sought in this namespace, then in the usual one, then wherever the user may look.
   */
  public JsonNode workflowDefaults(String instanceId) {
    return Stream.of(namespace, DEFAULT_NAMESPACE, "")
        .flatMap(where -> configMaps(where).stream())
        .map(configMap -> ConfigReader.examine(configMap).config())
        .filter(config -> Objects.requireNonNullElse(config.instanceId(), "").equals(instanceId))
        .map(ControllerConfig::workflowDefaults)
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private List<JsonNode> configMaps(String where) {
    Key key = new Key(where, ControllerConfig.CONFIG_MAP);
    List<JsonNode> found = new ArrayList<>();
    try {
      if (where.isEmpty()) {
        api.list(Selection.named(Resource.CONFIG_MAP, key), found::add);
      } else {
        api.get(Resource.CONFIG_MAP, key).ifPresent(found::add);
      }
    } catch (ApiException e) {
      if (e.code() != 403) {
        throw e;
      }
    }
    return found;
  }
}
