package dev.plumbline.it.node;

import java.nio.file.Path;

/** A file or folder of the host, and where a container sees it. */
record Mount(Path source, Path target, boolean readOnly) {
  Mount(Path source, String target, boolean readOnly) {
    this(source, Path.of("/").resolve(target).normalize(), readOnly);
  }

  /** A read-only view at the same path. */
  static Mount inPlace(Path path) {
    return new Mount(path, path, true);
  }
}
