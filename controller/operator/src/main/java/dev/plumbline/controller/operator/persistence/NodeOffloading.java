package dev.plumbline.controller.operator.persistence;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.api.CompressedNodes;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.archive.ArchiveDatabase;
import dev.plumbline.controller.archive.OffloadedNodes;
import dev.plumbline.controller.archive.sql.DatabaseException;
import dev.plumbline.controller.config.Persistence;
import dev.plumbline.controller.expr.WorkLimit;
import dev.plumbline.controller.operator.check.InvalidObject;
import dev.plumbline.controller.plan.budget.PassBudget;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.WorkflowPhase;
import dev.plumbline.runtime.kube.ApiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/**
 * Moves the nodes of workflows to and from the database. The latest nodes of running workflows stay
 * in memory too, so one that fits the Workflow object runs on through an outage. For any other, an
 * outage is an {@link ApiException} that is worth a retry.
 */
public final class NodeOffloading {
  private static final Logger LOG = LoggerFactory.getLogger(NodeOffloading.class);

  @SuppressWarnings("ArrayRecordComponent") // It is private, and never compared.
  private record Version(String name, byte[] json) {}

  private final LiveDatabase database;
  private final boolean always;

  /** By uid. */
  private final Cache<String, Version> recent;

  /** Takes the bytes that nodes may fill in memory. */
  public NodeOffloading(LiveDatabase database, boolean always, long capacity) {
    this.database = database;
    this.always = always;
    // With one segment and no weight above the capacity, the last one used always stays.
    this.recent =
        CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(capacity)
            .weigher((String uid, Version version) -> (int) Math.min(version.json.length, capacity))
            .build();
  }

  /** Logs it if the settings leave a wish of the environment unmet. */
  public void check(Persistence settings) {
    if (always && !settings.offloadsNodes()) {
      LOG.error("ALWAYS_OFFLOAD_NODE_STATUS has no effect without persistence.nodeStatusOffLoad");
    }
  }

  /** Puts offloaded nodes back, in place, and charges that to the {@link WorkLimit}. */
  public void restore(JsonNode workflow) {
    if (!NodeStorage.isOffloaded(workflow)) {
      return;
    }
    String name = WorkflowView.of(workflow).status().offloadNodeStatusVersion();
    Version kept = recent(workflow);
    byte[] known = kept != null && kept.name.equals(name) ? kept.json : null;
    // Nodes that have yet to be read may be of any size, so no small budget pays for them.
    WorkLimit.spend(
        Math.min(known == null ? Long.MAX_VALUE : known.length, PassBudget.SMALL_STEPS));
    try {
      byte[] json = known != null ? known : nodes().read(workflow);
      OffloadedNodes.restore(workflow, json);
      remember(workflow, new Version(name, json));
    } catch (IllegalArgumentException e) {
      throw new InvalidObject("Error", "invalid status: " + e.getMessage());
    } catch (DatabaseException e) {
      throw waiting(e.getMessage(), e);
    }
  }

  /** Compresses or offloads the nodes of a workflow that is about to be saved, in place. */
  public void pack(JsonNode workflow, Persistence settings) {
    JsonNode nodes = WorkflowView.of(workflow).status().nodesJson();
    if (!settings.offloadsNodes() || nodes.isEmpty()) {
      CompressedNodes.pack(workflow);
      return;
    }
    // What did not fit before is not compressed again on each save, only to find it too large.
    boolean skipsCompressing =
        always
            || (recent(workflow) != null
                && CompressedNodes.size(workflow) > CompressedNodes.MAX_OBJECT_BYTES);
    if (skipsCompressing || !CompressedNodes.pack(workflow)) {
      try {
        byte[] json = ArgoJson.mapper().writeValueAsBytes(nodes);
        remember(workflow, new Version(nodes().offload(workflow, json), json));
        return;
      } catch (DatabaseException e) {
        if (!skipsCompressing || !CompressedNodes.pack(workflow)) {
          throw waiting(e.getMessage(), e);
        }
      }
    }
    forget(workflow);
  }

  private OffloadedNodes nodes() {
    return database
        .current()
        .map(ArchiveDatabase::nodes)
        .orElseThrow(() -> waiting("the key persistence names no database", null));
  }

  private static ApiException waiting(String reason, @Nullable Throwable cause) {
    return new ApiException(503, "", "its nodes are offloaded, and " + reason, cause);
  }

  private @Nullable Version recent(JsonNode workflow) {
    return recent.getIfPresent(WorkflowView.of(workflow).metadata().uid());
  }

  private void remember(JsonNode workflow, Version version) {
    WorkflowView view = WorkflowView.of(workflow);
    if (view.status().phase().filter(WorkflowPhase::isFinished).isEmpty()) {
      recent.put(view.metadata().uid(), version);
    } else {
      forget(workflow);
    }
  }

  private void forget(JsonNode workflow) {
    recent.invalidate(WorkflowView.of(workflow).metadata().uid());
  }
}
