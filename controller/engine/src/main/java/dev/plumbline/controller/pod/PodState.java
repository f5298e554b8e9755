package dev.plumbline.controller.pod;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.plumbline.controller.task.Task;
import io.fabric8.kubernetes.api.model.ContainerState;
import io.fabric8.kubernetes.api.model.ContainerStateTerminated;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a pod's status by the roles of its containers. */
final class PodState {

  private static final Set<String> START_FAILURES = Set.of("StartError", "ContainerCannotRun");

  private static final Pattern ABSENT_INPUT = Pattern.compile(" ([^ ;]+);");

  private final PodStatus status;
  private final ContainerRoles roles;
  private final boolean stopped;
  private final boolean needsDeletion;

  private final Map<String, ContainerState> states = new LinkedHashMap<>();

  PodState(Pod pod) {
    Map<String, String> annotations =
        requireNonNullElse(pod.getMetadata().getAnnotations(), Map.of());
    this.status = requireNonNullElseGet(pod.getStatus(), PodStatus::new);
    this.roles = ContainerRoles.read(annotations);
    this.stopped = PodStop.wasAsked(pod);
    this.needsDeletion = PodStop.needsDeletion(pod);

    statuses()
        .forEach(
            each ->
                states.put(
                    each.getName(), requireNonNullElseGet(each.getState(), ContainerState::new)));
  }

  /** A kubelet that ends a Pending pod calls its containers terminated, but gives them no id. */
  boolean isUnstarted() {
    if (phase().equals("Running") || phase().equals("Succeeded")) {
      return false;
    }
    return statuses()
        .filter(each -> roles.mains().contains(each.getName()))
        .allMatch(
            each ->
                requireNonNullElse(each.getContainerID(), "").isEmpty()
                    && states.getOrDefault(each.getName(), new ContainerState()).getRunning()
                        == null
                    && end(each.getName())
                        .map(end -> "ContainerStatusUnknown".equals(end.getReason()))
                        .orElse(true));
  }

  private Stream<ContainerStatus> statuses() {
    return Stream.concat(
        status.getInitContainerStatuses().stream(), status.getContainerStatuses().stream());
  }

  PodStatus status() {
    return status;
  }

  ContainerRoles roles() {
    return roles;
  }

  boolean wasStopped() {
    return stopped;
  }

  /** By name, the init containers and then the others. */
  Map<String, ContainerState> containers() {
    return states;
  }

  boolean isReady() {
    return phase().equals("Running")
        && !status.getContainerStatuses().isEmpty()
        && status.getContainerStatuses().stream()
            .map(ContainerStatus::getReady)
            .allMatch(Boolean.TRUE::equals);
  }

  static boolean failedToStart(ContainerStateTerminated end) {
    return START_FAILURES.contains(requireNonNullElse(end.getReason(), ""));
  }

  boolean hasWait() {
    return ContainerRoles.WAIT.equals(roles.reporter());
  }

  boolean reports() {
    return roles.reporter() != null;
  }

  List<String> absentInputs() {
    return end(ContainerRoles.INIT)
        .filter(end -> end.getExitCode() == Task.INPUTS_ABSENT)
        .map(ContainerStateTerminated::getMessage)
        .filter(message -> message.startsWith(Task.ABSENT_INPUTS_MESSAGE))
        .map(message -> ABSENT_INPUT.matcher(message).results().map(name -> name.group(1)).toList())
        .orElse(List.of());
  }

  boolean reportDue() {
    String reporter = roles.reporter();
    return reporter != null
        && (phase().equals("Succeeded")
            || end(reporter)
                .filter(
                    end -> end.getExitCode() == 0 || end.getExitCode() == Task.FAILED_AND_REPORTED)
                .isPresent());
  }

  boolean needsStop() {
    return !stopped && !phase().equals("Succeeded") && !phase().equals("Failed") && isIdle();
  }

  /** A container that could not start writes no exit code, so others would wait for it forever. */
  private boolean isIdle() {
    boolean workIsOver =
        Stream.concat(roles.mains().stream(), Stream.ofNullable(roles.reporter()))
            .allMatch(name -> end(name).isPresent());
    boolean othersWaitForever =
        (roles.mains().size() > 1 || reports())
            && roles.mains().stream()
                .flatMap(name -> end(name).stream())
                .anyMatch(PodState::failedToStart);
    return othersWaitForever || (workIsOver && sidecars().anyMatch(name -> end(name).isEmpty()));
  }

  Stream<String> sidecars() {
    return status.getContainerStatuses().stream()
        .map(ContainerStatus::getName)
        .filter(name -> !roles.mains().contains(name) && !name.equals(ContainerRoles.WAIT));
  }

  /** A pod that is deleted may be gone before its end is seen, so its end is decided beforehand. */
  String phase() {
    String phase = requireNonNullElse(status.getPhase(), "Pending");
    return needsDeletion && !phase.equals("Succeeded") && isIdle() ? "Failed" : phase;
  }

  Optional<ContainerStateTerminated> end(String name) {
    return Optional.ofNullable(states.get(name))
        .map(ContainerState::getTerminated)
        .filter(end -> end.getExitCode() != null);
  }

  boolean failed(String name) {
    return end(name).filter(end -> end.getExitCode() != 0).isPresent();
  }
}
