package dev.plumbline.controller.server.editor;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.Permission;
import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.runtime.kube.Key;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The kinds that the editor handles, their paths, and what of them a caller may see. */
final class EditorTargets {
  static final List<Resource> KINDS =
      List.of(
          Resource.WORKFLOW,
          Resource.WORKFLOW_TEMPLATE,
          Resource.CLUSTER_WORKFLOW_TEMPLATE,
          Resource.CRON_WORKFLOW,
          Resource.EVENT_BINDING);

  private EditorTargets() {}

  static String path(String group, Resource resource) {
    String namespace = resource == Resource.CLUSTER_WORKFLOW_TEMPLATE ? "" : "/{namespace}";
    return "/api/plumbline/v1/" + group + "/" + resource.plural() + namespace;
  }

  /** The linter also reads templates that the caller may not, which must not be passed on. */
  static List<JsonNode> readableBy(Caller caller, List<JsonNode> templates) {
    return templates.stream()
        .filter(
            template -> {
              Key key = Key.of(template);
              Resource resource = Resource.ofKind(AnyResourceView.of(template).kind());
              return caller.can(Permission.of("get", resource, key));
            })
        .<JsonNode>map(EditablePart::of)
        .toList();
  }
}
