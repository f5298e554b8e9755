package dev.plumbline.controller.operator.workflow;

import dev.plumbline.controller.config.Persistence;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes workflows, each only over the version that it was planned from, and tells those writes
 * from the edits of others.
 */
final class WorkflowStore {
  private final OperatorContext context;
  private final Consumer<Key> wake;
  private final Set<Key> writing = ConcurrentHashMap.newKeySet();
  private final Set<Key> awaitingDatabase = ConcurrentHashMap.newKeySet();
  private final Map<Key, Long> ownVersions = new ConcurrentHashMap<>();

  WorkflowStore(OperatorContext context, Consumer<Key> wake) {
    this.context = context;
    this.wake = wake;
  }

  /** While this holds, a change need not queue the workflow: {@link #write} checks afterwards. */
  boolean isWriting(Key key) {
    return writing.contains(key);
  }

  boolean isOwnWrite(Stored workflow) {
    return Long.valueOf(workflow.version()).equals(ownVersions.get(workflow.key()));
  }

  void forget(Key key) {
    ownVersions.remove(key);
    awaitingDatabase.remove(key);
  }

  /** Puts offloaded nodes back into a tree of a stored workflow. */
  ObjectNode withOffloadedNodes(Stored stored, ObjectNode tree) {
    useDatabase(stored, () -> context.offloading().restore(tree));
    return tree;
  }

  /** Replaces the whole object, whose nodes are packed if need be. */
  Stored save(Stored before, ObjectNode workflow, Persistence persistence) {
    ObjectNode packed = ownStatus(workflow);
    if (persistence.offloadsNodes()) {
      useDatabase(before, () -> context.offloading().pack(packed, persistence));
    }
    ObjectMetaView metadata = WorkflowView.of(packed).metadata().shallowCopy();
    clearFieldOwners(before, metadata);
    WorkflowView.of(packed).setMetadata(metadata);
    return write(before, () -> context.api().update(Resource.WORKFLOW, packed));
  }

  /**
   * Replaces only the status, the labels and the finalizers. The spec is not sent, so it stays as
   * it is even if it cannot be read here or would no longer pass the CRD.
   */
  Stored saveStatus(Stored before, ObjectNode workflow, Persistence persistence) {
    ObjectNode packed = ownStatus(workflow);
    useDatabase(before, () -> context.offloading().pack(packed, persistence));
    boolean addsSpec =
        workflow.has(WorkflowView.SPEC)
            && !before.isTooDeep()
            && !before.tree().has(WorkflowView.SPEC);
    List<String> fields = new ArrayList<>();
    fields.add("/" + WorkflowView.METADATA + "/" + ObjectMetaView.LABELS);
    fields.add("/" + WorkflowView.STATUS);
    if (WorkflowView.of(workflow).metadata().hasFinalizers()) {
      fields.add("/" + WorkflowView.METADATA + "/" + ObjectMetaView.FINALIZERS);
    }
    if (addsSpec) {
      fields.add("/" + WorkflowView.SPEC);
    }

    return write(
        before,
        () ->
            context
                .api()
                .patchFields(Resource.WORKFLOW, packed, fields)
                .orElseThrow(() -> new ApiException(404, "", "the workflow is gone", null)));
  }

  /**
   * Has a write end the server's tracking of field owners, which costs more than the write itself,
   * unless somebody needs it for server-side apply. One empty entry asks for that.
   */
  static void clearFieldOwners(Stored object, ObjectMetaView written) {
    if (!object.isApplied()) {
      written.removeManagedFields().editManagedFields().addObject();
    }
  }

  /** The workflow cannot show why it stands still, so one event does. */
  private void useDatabase(Stored workflow, Runnable use) {
    try {
      use.run();
    } catch (ApiException e) {
      if (!workflow.isFinished() && awaitingDatabase.add(workflow.key())) {
        context.events().warn(workflow, "WaitingForDatabase", e.getMessage());
      }
      throw e;
    }
  }

  private Stored write(Stored before, Supplier<ObjectNode> request) {
    Key key = before.key();
    long expected = before.version();
    writing.add(key);
    try {
      Stored saved = new Stored(request.get());
      expected = saved.version();
      awaitingDatabase.remove(key);
      ownVersions.compute(key, (unused, old) -> saved.isFinished() ? null : saved.version());
      context.workflows().offer(saved);
      return saved;
    } finally {
      writing.remove(key);
      if (context.workflows().get(key).map(Stored::version).orElse(-1L) != expected) {
        wake.accept(key);
      }
    }
  }

  /** A copy whose status can be packed without touching the original. */
  private static ObjectNode ownStatus(ObjectNode workflow) {
    ObjectNode copy = workflow.objectNode().setAll(workflow);
    if (workflow.path(WorkflowView.STATUS) instanceof ObjectNode status) {
      copy.putObject(WorkflowView.STATUS).setAll(status);
    }
    return copy;
  }
}
