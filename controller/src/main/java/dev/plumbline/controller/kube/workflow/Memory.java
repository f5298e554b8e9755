package dev.plumbline.controller.kube.workflow;

import dev.plumbline.controller.kube.client.Key;
import dev.plumbline.controller.kube.lock.LockManager;

/** What a leader keeps from one reconcile to the next. */
record Memory(
    WorkflowStore store,
    LockManager locks,
    CustomMetrics metrics,
    Successes successes,
    UnstartedPods unstartedPods) {

  /** Drops what is kept of a workflow that is gone. */
  void forget(Key workflow) {
    locks.forget(workflow);
    store.forget(workflow);
    metrics.forget(workflow);
    unstartedPods.forget(workflow);
  }
}
