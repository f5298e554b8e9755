package dev.plumbline.controller.kube.check;

import dev.plumbline.controller.kube.client.ApiServer;
import dev.plumbline.controller.kube.client.Key;
import dev.plumbline.controller.kube.client.Resource;
import dev.plumbline.controller.lint.TemplateLookup;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Asks the API server for the templates that a manifest of one namespace refers to. */
public record StoredTemplates(ApiServer api, String namespace) implements TemplateLookup {
  @Override
  public Optional<JsonNode> find(boolean clusterScope, String name) {
    if (!clusterScope && namespace.isEmpty()) {
      return Optional.empty();
    }
    Resource kind = clusterScope ? Resource.CLUSTER_WORKFLOW_TEMPLATE : Resource.WORKFLOW_TEMPLATE;
    return api.get(kind, new Key(clusterScope ? "" : namespace, name)).map(JsonNode.class::cast);
  }
}
