package dev.plumbline.controller.executor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.api.StoreType;
import dev.plumbline.controller.executor.archive.Links;
import dev.plumbline.controller.executor.archive.Tree;
import dev.plumbline.controller.executor.web.InClusterApi;
import dev.plumbline.controller.task.PodFiles;
import dev.plumbline.controller.task.Task;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.ValueFromView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The wait container: it waits for the user's containers, then saves their outputs. */
record WaitContainer(
    Task.Wait task,
    ExecutorContext context,
    InClusterApi api,
    TaskResultWriter report,
    Failures failures) {
  private static final String MAIN = "main";

  void run() throws IOException {
    Map<String, UnwrappedContainer> unwrapped = awaitContainers();
    if (task.result()) {
      // A few bytes more than fit, so that the report can start at a whole character.
      failures.attempt(
          "result",
          () ->
              report.result(
                  FileTails.last(
                      TaskResultWriter.RESULT_LIMIT + 4, printed(MAIN, "stdout", unwrapped))));
    }
    for (Task.Parameter parameter : task.parameters()) {
      failures.attempt(
          Failures.subject("output parameter", parameter.declared()),
          () -> report.parameter(parameter.declared(), value(parameter)));
    }
    for (Task.Artifact artifact : task.artifacts()) {
      failures.attempt(
          Failures.subject("output artifact", artifact.destination().reported()),
          () -> save(artifact));
    }
    for (Task.Log log : task.logs()) {
      failures.attempt(
          LogArchive.SUBJECT,
          () -> LogArchive.save(printed(log.container(), "log", unwrapped), log, context, report));
    }
  }

  /** Gives the containers without a wrapper, by name. */
  private Map<String, UnwrappedContainer> awaitContainers() throws IOException {
    Optional<ProgressRelay> progress =
        task.progress()
            ? Optional.of(ProgressRelay.start(context.run().resolve(PodFiles.PROGRESS), report))
            : Optional.empty();
    OwnPod pod = new OwnPod(api, task.node());
    Map<String, UnwrappedContainer> unwrapped = new HashMap<>();
    for (String name : task.unwrapped()) {
      boolean keepsLog = !task.logs().isEmpty() || (task.result() && name.equals(MAIN));
      unwrapped.put(name, UnwrappedContainer.start(name, pod, context, keepsLog));
    }
    StopClock clock = new StopClock(context.stopping());
    ContainerExits ends = new ContainerExits(context.run(), pod, clock);
    try {
      for (String container : task.wrapped()) {
        ends.awaitWrapped(container);
      }
      for (UnwrappedContainer container : unwrapped.values()) {
        container.awaitEnd(clock);
      }
      return unwrapped;
    } finally {
      progress.ifPresent(ProgressRelay::finish);
    }
  }

  /** What the wrapper recorded of a container's output; without a wrapper, the kubelet's log. */
  private Path printed(String container, String record, Map<String, UnwrappedContainer> unwrapped)
      throws IOException {
    UnwrappedContainer followed = unwrapped.get(container);
    return followed == null
        ? PodFiles.container(context.run(), container).resolve(record)
        : followed.log();
  }

  private String value(Task.Parameter parameter) throws IOException {
    ParameterView declared = ParameterView.of(parameter.declared());
    if (parameter.source() == null) {
      return declared.value();
    }
    ValueFromView from = declared.valueFrom();
    Optional<Path> file = find(parameter.source());
    if (file.isEmpty() && from.hasDefaultValue()) {
      return from.defaultValue();
    }
    Path found = file.orElseThrow(() -> notWritten(from.path()));
    if (Files.size(found) > TaskResultWriter.PARAMETER_LIMIT) {
      throw new IOException(from.path() + " is larger than 1 MiB; make it an artifact");
    }
    return new String(FileTails.withoutNewline(Files.readAllBytes(found)), UTF_8);
  }

  private void save(Task.Artifact output) throws IOException {
    ArtifactView artifact = ArtifactView.of(output.destination().artifact());
    Optional<Path> file = find(output.source());
    if (file.isEmpty() && artifact.optional()) {
      return;
    }
    Path found = file.orElseThrow(() -> notWritten(artifact.path()));
    Tree tree = output.source().route() == Task.Route.COPY ? Tree.inTar(found) : Tree.at(found);
    Path name = Path.of("/", artifact.path()).normalize().getFileName();
    ArtifactView reported = ArtifactView.of(output.destination().reported()).deepCopy();
    context
        .artifacts()
        .save(artifact.json(), tree, name == null ? "root" : name.toString(), context.run())
        .ifPresent(key -> StoreType.of(reported.json()).orElseThrow().setKey(reported, key));
    report.artifact(reported.json());
  }

  private Optional<Path> find(Task.Source source) throws IOException {
    if (source.route() == Task.Route.COPY) {
      return findCopy(context.run().resolve(source.path()));
    }
    Path file = Links.underRoot(context.mainVolumes(), source.path());
    boolean unwritten =
        source.route() == Task.Route.MOUNTED_FILE
            && Files.getLastModifiedTime(file).toInstant().getEpochSecond() == PodFiles.UNWRITTEN;
    return unwritten || !Files.exists(file) ? Optional.empty() : Optional.of(file);
  }

  private static Optional<Path> findCopy(Path copy) throws IOException {
    if (Files.exists(copy)) {
      return Optional.of(copy);
    }
    Path error = Path.of(copy + ".error");
    if (Files.exists(error)) {
      throw new IOException(
          "cannot copy it out of the container: " + new String(FileTails.last(500, error), UTF_8));
    }
    return Optional.empty();
  }

  private static IOException notWritten(String path) {
    return new IOException(path + ": no such file or directory");
  }
}
