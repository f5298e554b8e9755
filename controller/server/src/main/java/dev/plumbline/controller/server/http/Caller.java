package dev.plumbline.controller.server.http;

import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.ResourceType;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The user behind a request.
 *
 * @param api Kubernetes, with the user's rights
 * @param rights says whether Kubernetes grants the user a permission
 */
public record Caller(UserClaims claims, ApiServer api, Predicate<Permission> rights) {

  /** Reads as the server, or as this caller if Kubernetes forbids that. */
  public <T> T readAsServerOrSelf(ApiServer server, Function<ApiServer, T> read) {
    try {
      return read.apply(server);
    } catch (ApiException e) {
      if (e.code() != 403) {
        throw e;
      }
      return read.apply(api);
    }
  }

  public boolean can(Permission permission) {
    return rights.test(permission);
  }

  /** An empty namespace stands for the whole cluster. */
  public boolean can(String verb, ResourceType resource, String namespace) {
    return can(Permission.of(verb, resource, namespace));
  }

  /** Refuses the request with 403 unless the caller has the permission. */
  public void require(Permission permission) {
    if (!can(permission)) {
      throw ServerError.forbidden("Permission denied: you are not allowed to " + permission);
    }
  }

  public void require(String verb, ResourceType resource, String namespace) {
    require(Permission.of(verb, resource, namespace));
  }
}
