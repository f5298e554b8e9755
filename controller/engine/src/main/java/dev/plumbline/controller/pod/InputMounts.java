package dev.plumbline.controller.pod;

import dev.plumbline.controller.feature.ArtifactSupport;
import dev.plumbline.controller.task.PodFiles;
import dev.plumbline.controller.task.Task;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.ContainerView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Places input artifacts: inside main's volume where the path lies on one, else on a new mount. */
final class InputMounts {
  private static final String VOLUME = "input-artifacts";
  private static final String FOLDER = "/argo/inputs/artifacts";

  private InputMounts() {}

  static void place(PodRequest request, PodDraft draft, InitContainer init) {
    List<ArtifactView> artifacts = supplied(request.template().inputs().artifacts());
    if (artifacts.isEmpty()) {
      return;
    }
    ContainerView main = draft.main();
    HelperSecurity.runAsMainUser(draft, init.container());
    ContainerView declared = main.deepCopy();
    if (artifacts.stream().anyMatch(artifact -> Mounts.cover(declared, path(main, artifact)))) {
      Mounts.mirror(declared, init.container());
    }
    Set<String> ownMounts = new HashSet<>();
    for (ArtifactView artifact : artifacts) {
      String path = path(main, artifact);
      String target;
      if (Mounts.cover(declared, path)) {
        Mounts.makeWritable(init.container(), path);
        target = PodFiles.MAIN_VOLUMES + path;
      } else {
        if (!ownMounts.add(path)) {
          throw new PodRefusal(
              "inputs.artifacts.%s: another input is at %s already"
                  .formatted(artifact.name(), path));
        }
        draft.mountScratch(init.container(), VOLUME, FOLDER);
        Mounts.append(main, VOLUME, path).setSubPath(artifact.name());
        target = FOLDER + "/" + artifact.name();
      }
      load(ArtifactLocations.of(request).complete(artifact), target, init);
    }
  }

  static String path(ContainerView main, ArtifactView artifact) {
    if (artifact.path().isEmpty()) {
      throw new PodRefusal("artifact \"" + artifact.name() + "\" has no path");
    }
    return Mounts.absolute(main, artifact.path());
  }

  private static List<ArtifactView> supplied(List<ArtifactView> artifacts) {
    List<ArtifactView> supplied = new ArrayList<>();
    for (ArtifactView artifact : artifacts) {
      if (ArtifactSupport.hasAddress(artifact)) {
        supplied.add(artifact);
      } else if (!artifact.optional()) {
        throw new PodRefusal(
            "inputs.artifacts."
                + artifact.name()
                + " was not supplied"
                + ArtifactSupport.locationType(artifact.json())
                    .map(type -> ": its " + type + " location is empty")
                    .orElse(""));
      }
    }
    return supplied;
  }

  private static void load(ArtifactView artifact, String target, InitContainer init) {
    if (artifact.hasRaw()) {
      init.write(target, artifact.raw().data(), (int) artifact.mode().orElse(0644));
    } else {
      init.download(new Task.Input(artifact.json(), target));
    }
  }
}
