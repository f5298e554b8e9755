package dev.plumbline.maven.from;

import dev.plumbline.maven.generate.OutputKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Finds the files of a folder that may hold CRDs. */
final class CrdFolders {
  private static final List<OutputKind> FULLEST_FIRST =
      List.of(OutputKind.CRDS_FULL, OutputKind.CRDS, OutputKind.CRDS_MINIMAL);

  private CrdFolders() {}

  /** Of a generated tree, which has each CRD three times, only the fullest set counts. */
  static List<Path> files(Path folder) throws IOException {
    return YamlFiles.under(folder).stream().filter(file -> !isOutranked(folder, file)).toList();
  }

  private static boolean isOutranked(Path top, Path file) {
    for (Path folder = file.getParent();
        folder != null && !folder.equals(top);
        folder = folder.getParent()) {
      if (isLesserOutput(folder)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLesserOutput(Path folder) {
    return OutputKind.named(String.valueOf(folder.getFileName())).isPresent()
        && FULLEST_FIRST.stream()
            .map(set -> folder.resolveSibling(set.folder()))
            .filter(Files::isDirectory)
            .findFirst()
            .filter(fullest -> !fullest.equals(folder))
            .isPresent();
  }
}
