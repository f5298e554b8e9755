package dev.plumbline.controller.pod;

import dev.plumbline.controller.task.Task;
import dev.plumbline.model.status.NodePhase;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pod's status means for its node.
 *
 * @param message empty if there is nothing to say
 * @param exitCode main's, once it has ended
 * @param ready whether the pod runs with all its containers ready, which a daemon's successors
 *     await
 * @param reportDue whether the pod has written a finished task result, which the node must wait for
 * @param needsStop whether the pod's work is over while sidecars still run; see {@link PodStop}
 */
public record PodOutcome(
    NodePhase phase,
    String message,
    @Nullable String exitCode,
    boolean ready,
    boolean reportDue,
    boolean needsStop) {

  public static PodOutcome of(Pod pod) {
    return new PodDiagnosis(pod).outcome();
  }

  /** The outcome of one container of a containerSet. */
  public static PodOutcome ofContainer(Pod pod, String name) {
    return new PodDiagnosis(pod).outcome(name);
  }

  /**
   * The optional inputs for whose absence the pod ended before it started; see {@link
   * Task#INPUTS_ABSENT}.
   */
  public static List<String> absentInputs(Pod pod) {
    return new PodState(pod).absentInputs();
  }

  /** Whether none of the template's own containers has begun to run. */
  public static boolean isUnstarted(Pod pod) {
    return new PodState(pod).isUnstarted();
  }

  /** Whether it has a wait container, which saves the outputs even while the pod is stopped. */
  public static boolean waitsForOutputs(Pod pod) {
    return new PodState(pod).hasWait();
  }

  /** Whether the pod has a container that writes a task result. */
  public static boolean reports(Pod pod) {
    return new PodState(pod).reports();
  }
}
