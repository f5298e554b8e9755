package dev.plumbline.controller.pod;

import dev.plumbline.controller.api.UnixPaths;
import dev.plumbline.controller.task.PodFiles;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.EnvVarView;
import dev.plumbline.controller.view.VolumeMountView;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A container's volume mounts, and the paths that they cover. */
final class Mounts {
  private Mounts() {}

  /** Mounts a volume, unless the same one is at that path already. */
  static VolumeMountView add(ContainerView container, String volume, String path) {
    Optional<VolumeMountView> existing = at(container, path);
    if (existing.isPresent() && !existing.get().name().equals(volume)) {
      throw new PodRefusal(
          "container \"%s\" mounts the volume \"%s\" at %s, which the executor needs"
              .formatted(container.name(), existing.get().name(), path));
    }
    return existing.orElseGet(() -> append(container, volume, path));
  }

  /** Mounts a volume at a path that is known to be free. */
  static VolumeMountView append(ContainerView container, String volume, String path) {
    return VolumeMountView.of(container.editVolumeMounts().addObject())
        .setName(volume)
        .setMountPath(path);
  }

  /** Copies mounts to a container, except where it has its own. */
  static void addIfAbsent(List<VolumeMountView> mounts, ContainerView container) {
    Set<String> taken = new HashSet<>();
    container.volumeMounts().forEach(mount -> taken.add(path(mount)));
    for (VolumeMountView mount : mounts) {
      if (taken.add(path(mount))) {
        container.editVolumeMounts().add(mount.json().deepCopy());
      }
    }
  }

  /** Shows a helper all of main's volumes under {@link PodFiles#MAIN_VOLUMES}. */
  static void mirror(ContainerView main, ContainerView helper) {
    for (VolumeMountView mount : main.volumeMounts()) {
      VolumeMountView mirrored = mount.deepCopy().setMountPath(PodFiles.MAIN_VOLUMES + path(mount));
      if (mirrored.mountPropagation().equals("Bidirectional")) {
        // Only a privileged container may have that, and a helper mounts nothing itself.
        mirrored.setMountPropagation("HostToContainer");
      }
      helper.editVolumeMounts().add(mirrored.json());
      for (EnvVarView variable : main.env()) {
        if (mount.subPathExpr().contains("$(" + variable.name() + ")")
            && !helper.env().named(variable.name()).isSet()) {
          helper.editEnv().add(variable.json().deepCopy());
        }
      }
    }
  }

  /** Lets a helper write to the mirrored volume that holds one of main's paths. */
  static void makeWritable(ContainerView helper, String path) {
    helper.volumeMounts().stream()
        .filter(mount -> isWithin(PodFiles.MAIN_VOLUMES + path, path(mount)))
        .forEach(VolumeMountView::removeReadOnly);
  }

  static boolean cover(ContainerView container, String path) {
    return container.volumeMounts().stream().anyMatch(mount -> isWithin(path, path(mount)));
  }

  static boolean isWithin(String path, String folder) {
    return (path + "/").startsWith(folder + "/");
  }

  /**
   * The absolute, normal form of a path in a container; a relative one starts at its workingDir.
   */
  static String absolute(ContainerView container, String path) {
    return normalize(path.startsWith("/") ? path : container.workingDir() + "/" + path);
  }

  private static Optional<VolumeMountView> at(ContainerView container, String path) {
    return container.volumeMounts().stream().filter(mount -> path(mount).equals(path)).findFirst();
  }

  private static String path(VolumeMountView mount) {
    return normalize(mount.mountPath());
  }

  private static String normalize(String path) {
    return UnixPaths.clean("/" + path);
  }
}
