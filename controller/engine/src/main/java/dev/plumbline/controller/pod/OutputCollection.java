package dev.plumbline.controller.pod;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.task.PodFiles;
import dev.plumbline.controller.task.Task;
import dev.plumbline.controller.view.ArchiveStrategyView;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.ParameterView;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Arranges for the outputs of the user's containers to reach a wait container. */
final class OutputCollection {
  static final String PROGRESS_VARIABLE = "ARGO_PROGRESS_FILE";

  private static final String VOLUME = "output-files";
  private static final String FOLDER = "/argo/outputs";

  /** Images leave these empty, so a volume can take their place without hiding anything. */
  private static final List<String> SCRATCH = List.of("/tmp", "/var/tmp", "/mnt", "/media");

  private final PodRequest request;
  private final PodBody body;
  private final PodDraft draft;
  private final CommandWrapper wrapper;
  private final InitContainer init;
  private final List<ParameterView> parameters;
  private final List<ArtifactView> artifacts;
  private final boolean hasMain;
  private final Set<String> mountedFiles = new HashSet<>();
  private int mounts;

  OutputCollection(
      PodRequest request,
      PodBody body,
      PodDraft draft,
      CommandWrapper wrapper,
      InitContainer init) {
    this.request = request;
    this.body = body;
    this.draft = draft;
    this.wrapper = wrapper;
    this.init = init;
    this.parameters = request.template().outputs().parameters();
    this.artifacts = request.template().outputs().artifacts();
    this.hasMain = body.containerNames().contains(ContainerRoles.MAIN);
  }

  /**
   * Without a wrapper nothing can copy an output, so it must lie on a volume from the start. Call
   * this before inputs are placed, so that they land on the same volumes.
   */
  void shareFolders() {
    boolean hasOutputs = !parameters.isEmpty() || !artifacts.isEmpty();
    if (!hasMain || !hasOutputs || wrapper.canWrap(ContainerRoles.MAIN)) {
      return;
    }
    ContainerView main = draft.main();
    Stream.concat(
            parameters.stream().map(parameter -> parameter.valueFrom().path()),
            artifacts.stream().map(ArtifactView::path))
        .filter(path -> !path.isEmpty())
        .forEach(path -> shareFolder(main, path));
  }

  /** Adds the wait container, if the pod has anything to report. */
  boolean addWait(ContainerView wait) {
    List<Task.Log> logs = ArtifactLocations.of(request).logs(request, body.containerNames());
    boolean result = hasMain && request.attempt().captureResult();
    boolean progress = reportsProgress();
    if (parameters.isEmpty() && artifacts.isEmpty() && logs.isEmpty() && !result && !progress) {
      return false;
    }
    List<String> wrapped = body.containerNames().stream().filter(wrapper::canWrap).toList();
    wrapped.forEach(wrapper::wrap);
    if (!logs.isEmpty()) {
      wrapped.forEach(name -> wrapper.wrap(name, "--record", "log"));
    } else if (result && wrapped.contains(ContainerRoles.MAIN)) {
      wrapper.wrap(ContainerRoles.MAIN, "--record", "stdout");
    }
    Task.Wait task =
        new Task.Wait(
            HelperContainers.node(request),
            wrapped,
            body.containerNames().stream().filter(name -> !wrapped.contains(name)).toList(),
            result,
            progress,
            parameters.stream().map(this::parameter).toList(),
            artifacts.stream().map(this::artifact).toList(),
            logs);
    configure(wait, task);
    if (progress) {
      shareProgressFile();
    }
    draft.containers().insert(0, wait.json());
    return true;
  }

  private void configure(ContainerView wait, Task.Wait task) {
    Stream<Task.Source> sources =
        Stream.concat(
            task.parameters().stream().flatMap(each -> Stream.ofNullable(each.source())),
            task.artifacts().stream().map(Task.Artifact::source));
    if (sources.anyMatch(source -> source.route() != Task.Route.COPY)) {
      Mounts.mirror(draft.main(), wait);
      HelperSecurity.runAsMainUser(draft, wait);
    }
    draft.mountScratch(wait, CommandWrapper.VOLUME, PodFiles.RUN);
    Stream<Task.Destination> destinations =
        Stream.concat(
            task.artifacts().stream().map(Task.Artifact::destination),
            task.logs().stream().map(Task.Log::destination));
    SecretMounts.add(draft, wait, destinations.map(Task.Destination::artifact).toList());
    HelperContainers.provideToken(request, draft, wait);
    HelperContainers.run(wait, task);
  }

  /** A pod is taken to report progress if it has Argo's annotation for it or names the variable. */
  private boolean reportsProgress() {
    return draft.annotations().has(ArgoLabels.PREFIX + "progress")
        || body.source().contains(PROGRESS_VARIABLE)
        || body.containerNames().stream()
            .anyMatch(name -> draft.container(name).toString().contains(PROGRESS_VARIABLE));
  }

  private void shareProgressFile() {
    for (String name : body.containerNames()) {
      ContainerView container = draft.container(name);
      draft.mountScratch(container, CommandWrapper.VOLUME, PodFiles.RUN);
      PodDraft.setVariableIfAbsent(
          container, PROGRESS_VARIABLE, PodFiles.RUN + "/" + PodFiles.PROGRESS);
    }
  }

  private Task.Parameter parameter(ParameterView declared) {
    String path = declared.valueFrom().path();
    if (path.isEmpty() && !declared.hasValue()) {
      throw new PodRefusal(
          "outputs.parameters." + declared.name() + " needs a value or valueFrom.path");
    }
    return new Task.Parameter(declared.json(), path.isEmpty() ? null : source("parameter", path));
  }

  private Task.Artifact artifact(ArtifactView declared) {
    String path = InputMounts.path(draft.main(), declared);
    ArchiveStrategyView archive = declared.archive();
    String fileName =
        archive.hasNone()
            ? path.substring(path.lastIndexOf('/') + 1)
            : declared.name() + (archive.hasZip() ? ".zip" : ".tgz");
    return new Task.Artifact(
        ArtifactLocations.of(request).destination(declared, fileName, request.scope()),
        source("artifact", declared.path()));
  }

  private Task.Source source(String kind, String declaredPath) {
    ContainerView main = draft.main();
    String path = Mounts.absolute(main, declaredPath);
    boolean onVolume = Mounts.cover(main, path);
    // An artifact may be large, and in a set another container may write after main has ended.
    boolean readInPlace = onVolume && (kind.equals("artifact") || body.isSet());
    if (wrapper.canWrap(ContainerRoles.MAIN) && !readInPlace) {
      return new Task.Source(Task.Route.COPY, wrapper.copyOut(kind, declaredPath));
    }
    if (!onVolume) {
      init.unwrittenFile(mount(main, path));
      mountedFiles.add(path);
    }
    return new Task.Source(
        mountedFiles.contains(path) ? Task.Route.MOUNTED_FILE : Task.Route.VOLUME, path);
  }

  private void shareFolder(ContainerView main, String declaredPath) {
    if (!declaredPath.startsWith("/") && !main.hasWorkingDir()) {
      throw new PodRefusal(
          "the output path %s is relative, so its container needs a workingDir or a command"
              .formatted(declaredPath));
    }
    String path = Mounts.absolute(main, declaredPath);
    if (!Mounts.cover(main, path)) {
      SCRATCH.stream()
          .filter(folder -> Mounts.isWithin(path, folder))
          .findFirst()
          .or(() -> Optional.of(path).filter(folder -> declaredPath.endsWith("/")))
          .ifPresent(folder -> draft.mountScratch(main, VOLUME + "-" + mounts++, folder));
    }
  }

  /** Mounts one file in main, and gives its path in the init container. */
  private String mount(ContainerView main, String path) {
    String name = Integer.toString(mounts++);
    draft.mountScratch(main, VOLUME, path).setSubPath(name);
    draft.mountScratch(init.container(), VOLUME, FOLDER);
    return FOLDER + "/" + name;
  }
}
