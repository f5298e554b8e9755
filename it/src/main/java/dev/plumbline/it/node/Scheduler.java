package dev.plumbline.it.node;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Binds pods to the node. Of a pod's wishes it weighs only the node selector and the gates. */
final class Scheduler {
  private Scheduler() {}

  static void place(Pod pod, NodeApi api) {
    JsonNode spec = pod.spec();
    boolean ours = spec.path("schedulerName").asString().equals("default-scheduler");
    if (!ours || pod.isBeingDeleted() || !spec.path("schedulingGates").isEmpty()) {
      return;
    }
    boolean selected =
        spec.path("nodeSelector")
            .propertyStream()
            .allMatch(
                label -> label.getValue().asString().equals(NodeApi.LABELS.get(label.getKey())));
    if (selected) {
      api.bind(pod);
    } else {
      api.report(pod, unschedulable());
    }
  }

  private static JsonNode unschedulable() {
    ObjectNode status = JsonNodeFactory.instance.objectNode();
    status
        .putArray("conditions")
        .addObject()
        .put("type", "PodScheduled")
        .put("status", "False")
        .put("reason", "Unschedulable")
        .put("message", "0/1 nodes are available: the node does not match the node selector");
    return status;
  }
}
