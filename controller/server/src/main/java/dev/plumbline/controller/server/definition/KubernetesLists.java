package dev.plumbline.controller.server.definition;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Selection;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Lists of the kinds that Kubernetes pages by itself. */
public final class KubernetesLists {
  private static final String CONTINUE = "continue";

  private KubernetesLists() {}

  /** One page of the objects of an instance, read as the caller and sorted by name. */
  public static ObjectNode page(RouteCall call, Resource resource, String instanceId) {
    String instance = ArgoLabels.instanceSelector(instanceId);
    String labels = call.query("listOptions.labelSelector");
    Selection selection =
        new Selection(
            resource,
            call.namespaceOf(resource),
            labels.isBlank() ? instance : labels + "," + instance,
            call.query("listOptions.fieldSelector"));
    Map<String, String> options = new HashMap<>();
    for (String name : List.of(CONTINUE, "resourceVersion", "resourceVersionMatch")) {
      options.put(name, call.query("listOptions." + name));
    }
    long limit = call.number("listOptions.limit").orElse(0);
    String pattern = call.query("namePattern");
    List<JsonNode> items = new ArrayList<>();
    ObjectNode page;
    String next;
    // Kubernetes cannot filter by part of a name, so it may take several pages to fill one.
    do {
      options.put("limit", String.valueOf(limit == 0 ? 0 : limit - items.size()));
      page = call.caller().api().page(selection, options);
      page.path("items")
          .valueStream()
          .filter(item -> Key.of(item).name().contains(pattern))
          .forEach(item -> items.add(ReadablePart.of(resource, item.asObject())));
      next = page.path("metadata").path(CONTINUE).asString("");
      options = new HashMap<>(Map.of(CONTINUE, next));
    } while (!next.isEmpty() && items.size() < limit);
    if (next.isEmpty()) {
      page.withObjectProperty("metadata").remove(CONTINUE);
    }
    items.sort(Comparator.comparing(item -> Key.of(item).name()));
    page.putArray("items").addAll(items);
    return page;
  }
}
