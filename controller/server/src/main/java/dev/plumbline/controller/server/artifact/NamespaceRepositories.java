package dev.plumbline.controller.server.artifact;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.plan.Repositories;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.view.ArtifactRepositoryRefStatusView;
import dev.plumbline.controller.view.ArtifactRepositoryRefView;
import dev.plumbline.controller.view.ArtifactRepositoryView;
import dev.plumbline.runtime.kube.Key;
import io.fabric8.kubernetes.api.model.ConfigMap;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Reads the artifact repositories that ConfigMaps give a namespace, as the controller does. */
record NamespaceRepositories(ServerContext server) {
  ArtifactRepositoryView find(
      Caller caller, String namespace, ArtifactRepositoryRefView reference) {
    Repositories repositories =
        new Repositories(
            (where, name) ->
                configMap(caller, new Key(where, name))
                    .map(map -> ArgoJson.bind(map, ConfigMap.class)),
            server.namespace(),
            server.config().controller().artifactRepository());
    try {
      return ArtifactRepositoryRefStatusView.of(repositories.choice(namespace, reference))
          .artifactRepository();
    } catch (PlanError e) {
      throw ServerError.badRequest(String.valueOf(e.getMessage()));
    }
  }

  /** As deployed, the server may read only the ConfigMap of the usual name. */
  private Optional<ObjectNode> configMap(Caller caller, Key key) {
    return caller.readAsServerOrSelf(server.api(), api -> api.get(Resource.CONFIG_MAP, key));
  }
}
