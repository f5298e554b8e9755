package dev.plumbline.controller.operator.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.api.ArchiveMarks;
import dev.plumbline.controller.api.CompressedNodes;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.archive.ArchiveDatabase;
import dev.plumbline.controller.archive.sql.DatabaseException;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.operator.persistence.LiveDatabase;
import dev.plumbline.controller.operator.queue.Sharing;
import dev.plumbline.controller.operator.queue.WorkQueue;
import dev.plumbline.controller.operator.workflow.OperatorContext;
import dev.plumbline.controller.plan.input.Abridged;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Stored;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/**
 * Stores the workflows that are marked as pending, and then marks them as archived. A crash in
 * between only makes the next leader replace the row. It has its own workers, so a slow database
 * holds up no running workflow.
 */
public final class ArchiveLoop implements AutoCloseable {
  private static final int WORKERS = 2;
  private static final Duration OUTAGE_RECHECK = Duration.ofSeconds(2);
  private static final Duration REFUSAL_RECHECK = Duration.ofMinutes(1);
  private static final List<String> MARKS =
      List.of(
          "/" + WorkflowView.METADATA + "/" + ObjectMetaView.LABELS,
          "/" + WorkflowView.METADATA + "/" + ObjectMetaView.FINALIZERS);

  private final OperatorContext context;
  private final LiveDatabase database;
  private final WorkQueue<Key> queue;

  /** The waiting workflows that may be too large to be in memory side by side. */
  private final Set<Key> large = ConcurrentHashMap.newKeySet();

  public ArchiveLoop(OperatorContext context, LiveDatabase database) {
    this.context = context;
    this.database = database;
    this.queue =
        new WorkQueue<Key>(
            "archive",
            new Sharing<>(WORKERS, Key::namespace, 1, large::contains),
            this::handle,
            context.metrics());
    context
        .metrics()
        .gauge(
            "archive_pending",
            "Finished workflows that are not in the archive yet.",
            Map.of(),
            () -> (double) context.workflows().all().stream().filter(ArchiveLoop::waits).count());
  }

  /** Begins work; the caches must be full. */
  public void start() {
    context.workflows().listen((key, was, is) -> consider(key, is));
    reconfigure();
  }

  /** Connects to a new database at once, which migrates it. */
  public void reconfigure() {
    database.current();
    context.offloading().check(context.config().current().persistence());
    context.workflows().all().forEach(workflow -> consider(workflow.key(), workflow));
  }

  @Override
  public void close() {
    queue.close();
  }

  private void consider(Key key, @Nullable Stored workflow) {
    if (workflow == null || !waits(workflow)) {
      large.remove(key);
      return;
    }
    if (workflow.label(Abridged.MARK).isPresent() || NodeStorage.isOffloaded(workflow.tree())) {
      large.add(key);
    }
    queue.add(key);
  }

  /** The finalizer counts too, as somebody may have removed the label. */
  private static boolean waits(Stored workflow) {
    return workflow.isFinished()
        && (OperatorContext.awaitsArchive(workflow)
            || (workflow.isDeleting()
                && WorkflowView.of(workflow.tree())
                    .metadata()
                    .finalizers()
                    .contains(ArchiveMarks.FINALIZER)));
  }

  private void handle(Key key) {
    if (context.workflows().get(key).filter(ArchiveLoop::waits).isEmpty()) {
      return;
    }
    boolean archives = context.config().current().persistence().archive();
    ArchiveDatabase target = database.current().filter(ArchiveDatabase::isAvailable).orElse(null);
    if (!archives && context.config().isValid()) {
      withWhole(key, workflow -> mark(workflow, ArchiveMarks::clear));
    } else if (!archives || target == null) {
      queue.addAfter(key, OUTAGE_RECHECK);
    } else {
      withWhole(key, workflow -> archive(workflow, target));
    }
  }

  private void withWhole(Key key, Consumer<Stored> work) {
    context.workflowCache().whole(key).filter(ArchiveLoop::waits).ifPresent(work);
  }

  private void archive(Stored workflow, ArchiveDatabase target) {
    try {
      target.workflows().store(expanded(workflow, target));
    } catch (DatabaseException e) {
      if (!e.isOutage()) {
        context.events().warn(workflow, "FailedArchive", e.getMessage());
      }
      queue.addAfter(workflow.key(), e.isOutage() ? OUTAGE_RECHECK : REFUSAL_RECHECK);
      return;
    }
    mark(workflow, tree -> ArchiveMarks.set(tree, ArchiveMarks.ARCHIVED));
  }

  /** A workflow whose nodes are damaged is stored as it is, or it could never be deleted. */
  private ObjectNode expanded(Stored workflow, ArchiveDatabase target) {
    ObjectNode tree = workflow.tree();
    WorkflowStatusView status = WorkflowView.of(tree).editStatus();
    // Of a workflow that is nested too deeply, the tree has only the metadata.
    status.jsonObject().put(WorkflowStatusView.PHASE, workflow.phase());
    try {
      if (NodeStorage.isOffloaded(tree)) {
        // As text, the nodes take a fraction of a tree's memory.
        RawValue nodes = new RawValue(new String(target.nodes().read(tree), UTF_8));
        status.jsonObject().putRawValue(WorkflowStatusView.NODES, nodes);
        status.removeOffloadNodeStatusVersion();
      }
      CompressedNodes.expandWithinLimit(tree);
    } catch (IllegalArgumentException e) {
      context.events().warn(workflow, "ArchivedWithoutNodes", String.valueOf(e.getMessage()));
    }
    return tree;
  }

  /** Writes only over the version that was stored, so a retried workflow is never marked. */
  private void mark(Stored workflow, Consumer<ObjectNode> change) {
    ObjectNode tree = workflow.tree();
    change.accept(tree);
    ObjectMetaView metadata = WorkflowView.of(tree).metadata();
    metadata.editLabels();
    metadata.editFinalizers();
    try {
      context
          .api()
          .patchFields(Resource.WORKFLOW, tree, MARKS)
          .map(Stored::new)
          .ifPresent(context.workflows()::offer);
    } catch (ApiException e) {
      if (e.isConflict()) {
        context.workflows().fetch(context.api(), Resource.WORKFLOW, workflow.key());
      }
      throw e;
    }
  }
}
