package dev.plumbline.controller.pod;

import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.task.PodFiles;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.EnvVarView;
import dev.plumbline.controller.view.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ArrayNode;

/** Puts the wrapper, {@code run.sh}, in front of the commands of a pod's containers. */
final class CommandWrapper {
  /** Argo's name for the volume, which users' patches mention. */
  static final String VOLUME = "var-run-argo";

  private static final String BUSYBOX = PodFiles.RUN + "/busybox";
  private static final String SCRIPT = PodFiles.RUN + "/run.sh";

  private final PodDraft draft;
  private final Entrypoints images;
  private final Map<String, List<String>> options = new LinkedHashMap<>();
  private int copies;

  CommandWrapper(PodDraft draft, Entrypoints images) {
    this.draft = draft;
    this.images = images;
  }

  /** The wrapper takes the place of the image's entrypoint, so it must be told what to run. */
  boolean canWrap(String name) {
    ContainerView container = draft.container(name);
    return !container.command().isEmpty() || images.of(container.image()).isPresent();
  }

  void wrap(String name) {
    options.computeIfAbsent(name, unused -> new ArrayList<>());
  }

  void wrap(String name, String option, String value) {
    options.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(List.of(option, value));
  }

  /** Has main's wrapper copy an output, and gives the copy's path within the run folder. */
  String copyOut(String kind, String path) {
    wrap(ContainerRoles.MAIN, "--" + kind, path);
    return "outputs/" + copies++;
  }

  /** Wraps the containers that ask for Argo's debugging pauses, which the wrapper carries out. */
  void wrapPausing() {
    for (ContainerView container : draft.spec().containers()) {
      for (String name : List.of("ARGO_DEBUG_PAUSE_BEFORE", "ARGO_DEBUG_PAUSE_AFTER")) {
        EnvVarView variable = container.env().named(name);
        if (variable.value().equals("true") && !canWrap(container.name())) {
          throw PodRefusal.needsCommand(name, List.of(container.name()));
        }
        if ((variable.value().equals("true") || variable.hasValueFrom())
            && canWrap(container.name())) {
          wrap(container.name());
        }
      }
    }
  }

  void finish(InitContainer init) {
    if (options.isEmpty()) {
      return;
    }
    draft.mountScratch(init.container(), VOLUME, PodFiles.RUN);
    init.copyBusybox(BUSYBOX);
    init.write(SCRIPT, ShellScripts.RUN, 0644);
    init.folder(PodFiles.RUN + "/outputs");
    options.forEach(
        (name, own) -> {
          Path records = PodFiles.container(Path.of(PodFiles.RUN), name);
          init.folder(records.toString());
          init.fifo(records.resolve("alive").toString());
          rewrite(draft.container(name), own);
        });
  }

  /** The user's words stay separate arguments, so the kubelet treats them as it always does. */
  private void rewrite(ContainerView container, List<String> own) {
    ArrayNode command = Trees.array();
    command.add(BUSYBOX).add("sh").add(SCRIPT).add(container.name());
    own.forEach(option -> command.add(PodDraft.literal(option)));
    command.add("--");
    if (container.command().isEmpty()) {
      ControllerConfig.Image image = images.of(container.image()).orElseThrow();
      image.entrypoint().forEach(word -> command.add(PodDraft.literal(word)));
      if (container.args().isEmpty()) {
        image.cmd().forEach(word -> command.add(PodDraft.literal(word)));
      }
    }
    container.commandJson().forEach(command::add);
    container.setCommand(command);
    draft.mountScratch(container, VOLUME, PodFiles.RUN);
  }
}
