package dev.plumbline.controller.operator.check;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.expr.WorkLimit;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Stored;
import io.fabric8.kubernetes.api.model.ConfigMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * The templates and ConfigMaps that one reconcile reads, each once and from the API server itself.
 * A workflow copies what it needs into its status, so these reads are few, and a cache would give
 * it the version before the one that was applied with it.
 */
public final class References {
  private record Address(Resource resource, Key key) {
    Optional<Stored> fetch(ApiServer api) {
      return api.get(resource, key).map(Stored::new);
    }
  }

  private final Function<Address, Optional<Stored>> fetch;
  private final Map<Address, Optional<Stored>> read = new HashMap<>();

  public References(ApiServer api) {
    this.fetch = address -> address.fetch(api);
  }

  /** The same for one workflow of many. */
  public References(ApiServer api, SharedReads shared, Stored workflow) {
    this.fetch =
        address ->
            address.resource() == Resource.CONFIG_MAP
                ? shared.read(address.key(), workflow, () -> address.fetch(api))
                : address.fetch(api);
  }

  /** Throws {@link InvalidObject} if it is malformed. */
  public Optional<JsonNode> workflowTemplate(String namespace, String name) {
    return template(Resource.WORKFLOW_TEMPLATE, new Key(namespace, name));
  }

  /** Throws {@link InvalidObject} if it is malformed. */
  public Optional<JsonNode> clusterWorkflowTemplate(String name) {
    return template(Resource.CLUSTER_WORKFLOW_TEMPLATE, new Key("", name));
  }

  public Optional<ConfigMap> configMap(String namespace, String name) {
    return get(Resource.CONFIG_MAP, new Key(namespace, name))
        .map(found -> found.view(ConfigMap.class, References::configMap));
  }

  public boolean wasAsked() {
    return !read.isEmpty();
  }

  /** Whether something was asked for that does not exist. */
  public boolean hasMissed() {
    return read.containsValue(Optional.<Stored>empty());
  }

  private static ConfigMap configMap(Stored stored) {
    WorkLimit.spend(stored.size());
    return stored.bind(ArgoJson.mapper(), ConfigMap.class);
  }

  private Optional<JsonNode> template(Resource resource, Key key) {
    return get(resource, key).map(found -> found.view(JsonNode.class, ObjectValidator::wellFormed));
  }

  private Optional<Stored> get(Resource resource, Key key) {
    return read.computeIfAbsent(new Address(resource, key), fetch);
  }
}
