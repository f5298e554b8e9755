package dev.plumbline.controller.kube.lock;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * A workflow, or one of its nodes, that holds a lock or waits for it.
 *
 * @param holder {@code <namespace>/<workflow>}, with {@code /<node id>} for a node
 */
record Claim(String lock, String holder) {
  /** What one list of {@code status.synchronization}, holding or waiting, says of a workflow. */
  static List<Claim> saved(JsonNode workflow, String list) {
    JsonNode synchronization = workflow.path("status").path("synchronization");
    List<Claim> claims = new ArrayList<>();
    for (JsonNode entry : synchronization.path("mutex").path(list)) {
      claims.add(new Claim(entry.path("mutex").asString(""), entry.path("holder").asString("")));
    }
    for (JsonNode entry : synchronization.path("semaphore").path(list)) {
      for (JsonNode holder : entry.path("holders")) {
        claims.add(new Claim(entry.path("semaphore").asString(""), holder.asString("")));
      }
    }
    return claims;
  }
}
