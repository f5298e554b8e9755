package dev.plumbline.controller.operator.workflow;

import dev.plumbline.controller.operator.check.SharedReads;
import dev.plumbline.controller.operator.journal.Journals;
import dev.plumbline.controller.operator.lock.LockManager;
import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.runtime.kube.Key;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a leader keeps from one reconcile to the next.
 *
 * @param costly the workflows whose next pass needs a large budget
 */
record ReconcileState(
    WorkflowStore store,
    Journals journals,
    LockManager locks,
    Map<Key, List<Action.SaveCacheEntry>> unsavedCacheEntries,
    SucceededWorkflows successes,
    UnstartedPods unstartedPods,
    CompletedPods completedPods,
    SharedReads reads,
    Checkpoints checkpoints,
    Set<Key> costly) {

  /** Drops what is kept of a workflow that is gone. */
  void forget(Key workflow) {
    locks.forget(workflow);
    store.forget(workflow);
    journals.forget(workflow);
    unsavedCacheEntries.remove(workflow);
    unstartedPods.forget(workflow);
    checkpoints.forget(workflow);
    costly.remove(workflow);
  }
}
