package dev.plumbline.generator.ide;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A schema and the files that it checks, all relative to the workspace and with forward slashes.
 *
 * @param chosen whether the user named the files, so that they replace those of an earlier mapping
 */
record Mapping(String name, String schema, List<Target> targets, boolean chosen) {
  private static final List<Target> ALL_YAML =
      List.of(new Target(Sort.PATTERN, "*.yaml"), new Target(Sort.PATTERN, "*.yml"));

  enum Sort {
    FILE,
    FOLDER,
    PATTERN
  }

  record Target(Sort sort, String path) {}

  static Mapping of(Path workspace, String name, Path schema, List<String> manifests) {
    List<Target> targets =
        manifests.stream().flatMap(each -> targets(workspace, each).stream()).distinct().toList();
    return new Mapping(
        name,
        relative(workspace, schema),
        targets.isEmpty() ? ALL_YAML : targets,
        !targets.isEmpty());
  }

  private static List<Target> targets(Path workspace, String manifest) {
    int wildcard = manifest.replace('?', '*').indexOf('*');
    if (wildcard >= 0) {
      // Windows allows no wildcard in a Path, so only the folder before it becomes one.
      String glob = manifest.replace(File.separatorChar, '/');
      int start = glob.lastIndexOf('/', wildcard) + 1;
      String folder = relative(workspace, workspace.resolve(glob.substring(0, start)));
      return List.of(
          new Target(Sort.PATTERN, (folder.isEmpty() ? "" : folder + "/") + glob.substring(start)));
    }
    Path path = workspace.resolve(manifest);
    String relative = relative(workspace, path);
    return relative.isEmpty()
        ? ALL_YAML
        : List.of(new Target(Files.isRegularFile(path) ? Sort.FILE : Sort.FOLDER, relative));
  }

  private static String relative(Path workspace, Path path) {
    Path base = workspace.toAbsolutePath().normalize();
    return base.relativize(path.toAbsolutePath().normalize())
        .toString()
        .replace(File.separatorChar, '/');
  }
}
