package dev.plumbline.maven.output;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** Tells whether anything has changed among some files, without reading them. */
public final class Stamp {
  private Stamp() {}

  /** A digest of the settings, and of the name, size and time of every file under the paths. */
  public static String of(String settings, Collection<Path> paths) throws IOException {
    SortedSet<String> files = new TreeSet<>();
    for (Path path : paths) {
      if (Files.exists(path)) {
        Files.walkFileTree(
            path,
            Set.of(FileVisitOption.FOLLOW_LINKS),
            Integer.MAX_VALUE,
            new SimpleFileVisitor<>() {
              @Override
              public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                files.add(
                    file
                        + " "
                        + facts.size()
                        + " "
                        + facts.lastModifiedTime().to(TimeUnit.NANOSECONDS));
                return FileVisitResult.CONTINUE;
              }
            });
      }
    }
    return UUID.nameUUIDFromBytes((settings + paths + files).getBytes(StandardCharsets.UTF_8))
        .toString();
  }
}
