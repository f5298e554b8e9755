package dev.plumbline.controller.expr;

import dev.plumbline.controller.api.UnixPaths;

/** Sprig's functions on paths with slashes. They work on the text alone, as Go's do. */
final class SprigPaths {
  private SprigPaths() {}

  static void addTo(Functions table) {
    table.add("base osBase", 1, a -> base(a.string(0)));
    table.add(
        "dir osDir",
        1,
        a -> UnixPaths.clean(a.string(0).substring(0, a.string(0).lastIndexOf('/') + 1)));
    table.add("ext osExt", 1, a -> extension(a.string(0)));
    table.add("clean osClean", 1, a -> UnixPaths.clean(a.string(0)));
    table.add("isAbs osIsAbs", 1, a -> a.string(0).startsWith("/"));
  }

  private static String base(String path) {
    String[] parts = path.split("/");
    return path.isEmpty() ? "." : parts.length == 0 ? "/" : parts[parts.length - 1];
  }

  private static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(dot) : "";
  }
}
