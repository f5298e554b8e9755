package dev.plumbline.it.node;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One entry of a pod's {@code containerStatuses}. */
record ContainerStatus(
    JsonNode spec,
    ContainerState state,
    @Nullable ContainerState lastState,
    boolean ready,
    int restarts) {

  ObjectNode toJson() {
    ObjectNode status =
        JsonNodeFactory.instance
            .objectNode()
            .put("name", spec.path("name").asString())
            .put("image", spec.path("image").asString(""))
            .put("imageID", "")
            .put("ready", ready)
            .put("started", state instanceof ContainerState.Running)
            .put("restartCount", restarts)
            .set("state", state.toJson());
    return lastState == null ? status : status.set("lastState", lastState.toJson());
  }
}
