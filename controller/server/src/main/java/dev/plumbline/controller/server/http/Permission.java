package dev.plumbline.controller.server.http;

import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.ResourceType;
import tools.jackson.databind.node.ObjectNode;

/**
 * A question to Kubernetes' RBAC.
 *
 * @param namespace empty for all, and for a kind that has none
 * @param name empty for any object
 */
public record Permission(
    String verb, ResourceType resource, String subresource, String namespace, String name) {
  private static final ResourceType REVIEW =
      ResourceType.of(
          "authorization.k8s.io/v1", "SelfSubjectAccessReview", "selfsubjectaccessreviews");

  public static Permission of(String verb, ResourceType resource, String namespace) {
    return new Permission(verb, resource, "", namespace, "");
  }

  /** On one object, or on any if the key's name is empty. */
  public static Permission of(String verb, ResourceType resource, Key object) {
    return new Permission(verb, resource, "", object.namespace(), object.name());
  }

  /** Asks whether the user of this client has the permission. */
  public boolean isGrantedTo(ApiServer api) {
    String apiVersion = resource.apiVersion();
    ObjectNode review =
        Trees.object().put("apiVersion", REVIEW.apiVersion()).put("kind", REVIEW.kind());
    review
        .putObject(WorkflowView.SPEC)
        .putObject("resourceAttributes")
        .put("verb", verb)
        .put("group", apiVersion.substring(0, Math.max(0, apiVersion.indexOf('/'))))
        .put("resource", resource.plural())
        .put("subresource", subresource)
        .put("namespace", namespace)
        .put("name", name);
    return api.create(REVIEW, "", review)
        .path(WorkflowView.STATUS)
        .path("allowed")
        .asBoolean(false);
  }

  @Override
  public String toString() {
    return verb
        + " "
        + resource.plural()
        + (subresource.isEmpty() ? "" : "/" + subresource)
        + (name.isEmpty() ? "" : " \"" + name + "\"")
        + (namespace.isEmpty() ? " in the whole cluster" : " in namespace \"" + namespace + "\"");
  }
}
