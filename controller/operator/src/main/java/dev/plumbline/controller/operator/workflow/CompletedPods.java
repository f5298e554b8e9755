package dev.plumbline.controller.operator.workflow;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.operator.queue.Sharing;
import dev.plumbline.controller.operator.queue.WorkQueue;
import dev.plumbline.controller.view.PodView;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Stored;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Labels pods as completed in the background, so that neither the next step nor another workflow
 * waits for that. A label that is lost with the process is planned again by the next leader.
 */
final class CompletedPods implements AutoCloseable {
  /** How long a label gives way to workflows that wait for a worker. */
  private static final Duration LONGEST_DELAY = Duration.ofSeconds(30);

  private static final Duration RECHECK = Duration.ofMillis(100);

  private record Task(Key pod, String uid, Key workflow) {}

  private final OperatorContext context;
  private final BooleanSupplier workflowsWait;
  private final WorkQueue<Task> queue;

  CompletedPods(OperatorContext context, BooleanSupplier workflowsWait) {
    this.context = context;
    this.workflowsWait = workflowsWait;
    this.queue =
        new WorkQueue<Task>("pod-label", Sharing.oneWorker(), this::run, context.metrics());
  }

  static boolean isLabelled(Stored pod) {
    return pod.label(ArgoLabels.COMPLETED).filter("true"::equals).isPresent();
  }

  static void label(OperatorContext context, Stored pod) {
    PodView patch = PodView.create();
    patch.editMetadata().editLabels().put(ArgoLabels.COMPLETED, "true");
    WorkflowStore.clearFieldOwners(pod, patch.editMetadata());
    PostSaveActions.patch(context, pod, patch);
  }

  void labelLater(Stored pod, Key workflow) {
    queue.add(new Task(pod.key(), pod.uid(), workflow));
  }

  @Override
  public void close() {
    queue.close();
  }

  private Optional<Stored> unlabelled(Task task) {
    return context
        .pods()
        .get(task.pod())
        .filter(pod -> pod.uid().equals(task.uid()) && !isLabelled(pod));
  }

  /** A label costs the API server about as much as a pod, and can wait until a burst is over. */
  private void awaitLull(Stored pod) {
    while (workflowsWait.getAsBoolean()
        && System.nanoTime() - pod.receivedNanos() < LONGEST_DELAY.toNanos()) {
      Uninterruptibles.sleepUninterruptibly(RECHECK);
    }
  }

  private void run(Task task) {
    unlabelled(task).ifPresent(this::awaitLull);
    try {
      unlabelled(task).ifPresent(pod -> label(context, pod));
    } catch (ApiException e) {
      if (e.isTransient()) {
        throw e;
      }
      context
          .workflows()
          .get(task.workflow())
          .ifPresent(
              owner -> context.events().warn(owner, "FailedMarkPodCompleted", e.getMessage()));
    }
  }
}
