package dev.plumbline.controller.kube.lock;

import dev.plumbline.controller.plan.lock.LockLedger;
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
    List<Claim> claims = new ArrayList<>();
    LockLedger.read(workflow.path("status"), list)
        .forEach((lock, holders) -> holders.forEach(holder -> claims.add(new Claim(lock, holder))));
    return claims;
  }
}
