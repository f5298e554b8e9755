package dev.plumbline.controller.pod;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.controller.task.Task;
import dev.plumbline.controller.task.TaskEnvironment;
import dev.plumbline.model.status.NodePhase;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerState;
import io.fabric8.kubernetes.api.model.ContainerStateTerminated;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the phase of a pod's node, and the message that explains it. */
final class PodDiagnosis {
  private static final Set<Integer> KILLED = Set.of(137, 143);

  /** How runc, crun and bubblewrap say that the command itself cannot be run. */
  private static final Pattern BAD_COMMAND =
      Pattern.compile("exec: \"|executable file|exec format error|execvp ");

  /** The wrapper's exit code for a container whose dependency failed. */
  private static final int DEPENDENCY_FAILED = 64;

  private record Result(NodePhase phase, String message) {}

  private final Pod pod;
  private final PodState state;

  PodDiagnosis(Pod pod) {
    this.pod = pod;
    this.state = new PodState(pod);
  }

  PodOutcome outcome() {
    Result result =
        switch (state.phase()) {
          case "Succeeded" -> new Result(NodePhase.SUCCEEDED, "");
          case "Failed" -> failure();
          case "Pending" -> new Result(NodePhase.PENDING, whyPending());
          default -> new Result(NodePhase.RUNNING, "");
        };

    return new PodOutcome(
        result.phase(),
        result.message(),
        exitCode(ContainerRoles.MAIN),
        state.isReady(),
        state.reportDue(),
        state.needsStop());
  }

  PodOutcome outcome(String name) {
    Result result =
        state.end(name).map(end -> ofMember(name, end)).orElseGet(() -> ofUnfinished(name));
    return new PodOutcome(result.phase(), result.message(), exitCode(name), false, false, false);
  }

  private Result ofMember(String name, ContainerStateTerminated end) {
    if (end.getExitCode() == 0) {
      return new Result(NodePhase.SUCCEEDED, "");
    }
    boolean neverRan = neverStarted(end) || dependencyFailed(end);
    return new Result(neverRan ? NodePhase.ERROR : NodePhase.FAILED, describe(name, end));
  }

  private Result ofUnfinished(String name) {
    boolean running =
        state.containers().containsKey(name) && state.containers().get(name).getRunning() != null;
    return switch (state.phase()) {
      case "Succeeded" -> new Result(NodePhase.SUCCEEDED, "");
      case "Failed" -> podFailure().orElseGet(() -> neverEnded(name));
      default -> new Result(running ? NodePhase.RUNNING : NodePhase.PENDING, "");
    };
  }

  private Result failure() {
    Result unknown = new Result(NodePhase.FAILED, "pod failed for an unknown reason");
    if (state.containers().isEmpty()) {
      return podFailure().orElse(unknown);
    }
    return podFailure()
        .or(this::initFailure)
        .or(this::mainFailure)
        .or(this::waitFailure)
        .or(this::sidecarFailure)
        .orElseGet(
            () ->
                state.wasStopped() || state.containers().keySet().stream().anyMatch(state::failed)
                    ? new Result(NodePhase.SUCCEEDED, "")
                    : unknown);
  }

  private Optional<Result> podFailure() {
    String message =
        requireNonNullElse(
            state.status().getMessage(), requireNonNullElse(state.status().getReason(), ""));
    boolean ours = state.wasStopped() && "DeadlineExceeded".equals(state.status().getReason());
    return message.isEmpty() || ours
        ? Optional.empty()
        : Optional.of(new Result(NodePhase.FAILED, message));
  }

  /** An init container that the kubelet keeps running is a sidecar, and ends when main has. */
  private Optional<Result> initFailure() {
    if (state.roles().mains().stream().anyMatch(name -> state.end(name).isPresent())) {
      return Optional.empty();
    }
    return state.status().getInitContainerStatuses().stream()
        .map(ContainerStatus::getName)
        .filter(state::failed)
        // A sidecar that a mesh put first is killed because of the failure, and is not its cause.
        .min(
            Comparator.comparing(
                name -> KILLED.contains(state.end(name).orElseThrow().getExitCode())))
        .map(name -> new Result(NodePhase.ERROR, describe(name, state.end(name).orElseThrow())));
  }

  /** In a set the cause is named, not a container that only waited for it. */
  private Optional<Result> mainFailure() {
    List<String> failed = state.roles().mains().stream().filter(state::failed).toList();
    return failed.stream()
        .filter(name -> !dependencyFailed(state.end(name).orElseThrow()))
        .findFirst()
        .or(() -> failed.stream().findFirst())
        .map(name -> ofMember(name, state.end(name).orElseThrow()))
        .or(
            () ->
                state.roles().mains().stream()
                    .filter(name -> state.end(name).isEmpty())
                    .findFirst()
                    .map(this::neverEnded));
  }

  private Optional<Result> waitFailure() {
    if (!state.hasWait() && !state.containers().containsKey(ContainerRoles.WAIT)) {
      return Optional.empty();
    }
    return state.end(ContainerRoles.WAIT).isEmpty()
        ? Optional.of(neverEnded(ContainerRoles.WAIT))
        : state
            .end(ContainerRoles.WAIT)
            .filter(end -> end.getExitCode() != 0)
            .map(end -> new Result(NodePhase.ERROR, describe(ContainerRoles.WAIT, end)));
  }

  private Optional<Result> sidecarFailure() {
    return state
        .sidecars()
        .filter(
            name ->
                state.failed(name) && !KILLED.contains(state.end(name).orElseThrow().getExitCode()))
        .findFirst()
        .map(name -> ofMember(name, state.end(name).orElseThrow()));
  }

  private Result neverEnded(String name) {
    return new Result(NodePhase.ERROR, "pod failed before container " + name + " ran to its end");
  }

  private String whyPending() {
    Stream<String> waiting =
        state.containers().values().stream()
            .map(ContainerState::getWaiting)
            .filter(Objects::nonNull)
            .map(wait -> join(wait.getReason(), wait.getMessage()));
    Stream<String> unschedulable =
        state.status().getConditions().stream()
            .filter(condition -> "Unschedulable".equals(condition.getReason()))
            .map(condition -> join(condition.getReason(), condition.getMessage()));
    // Saying that all is going as usual would cost a write of the workflow.
    return Stream.concat(waiting, unschedulable)
        .filter(reason -> !List.of("", "ContainerCreating", "PodInitializing").contains(reason))
        .findFirst()
        .orElse("");
  }

  private @Nullable String exitCode(String name) {
    return state.end(name).map(end -> end.getExitCode().toString()).orElse(null);
  }

  /** A command that does not exist is the step's own failure, as in Argo, and not the cluster's. */
  private static boolean neverStarted(ContainerStateTerminated end) {
    return PodState.failedToStart(end)
        && !BAD_COMMAND.matcher(requireNonNullElse(end.getMessage(), "")).find();
  }

  private static boolean dependencyFailed(ContainerStateTerminated end) {
    return end.getExitCode() == DEPENDENCY_FAILED
        && requireNonNullElse(end.getMessage(), "").startsWith("dependency ");
  }

  private String describe(String name, ContainerStateTerminated end) {
    String reason = requireNonNullElse(end.getReason(), "Error");
    return join(
        "%s: %s (exit code %d)".formatted(name, reason, end.getExitCode()),
        reason.equals("OOMKilled") && executors().contains(name)
            ? Task.MEMORY_ADVICE
            : end.getMessage());
  }

  private static String join(@Nullable String first, @Nullable String second) {
    return Stream.of(first, second)
        .filter(Objects::nonNull)
        .map(String::strip)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(": "));
  }

  private Set<String> executors() {
    return Stream.ofNullable(pod.getSpec())
        .flatMap(
            spec -> Stream.concat(spec.getInitContainers().stream(), spec.getContainers().stream()))
        .filter(
            container ->
                container.getEnv().stream()
                    .anyMatch(
                        variable -> TaskEnvironment.FIRST_VARIABLE.equals(variable.getName())))
        .map(Container::getName)
        .collect(Collectors.toSet());
  }
}
