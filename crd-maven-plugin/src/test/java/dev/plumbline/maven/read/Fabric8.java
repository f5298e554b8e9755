package dev.plumbline.maven.read;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The releases of fabric8 that a model may be built on. */
enum Fabric8 {
  SEVEN("com.fasterxml.jackson"),
  EIGHT("tools.jackson");

  final String jackson;

  Fabric8(String jackson) {
    this.jackson = jackson;
  }

  /** Both Jacksons are on either, as in many a real project. */
  List<Path> classpath() throws IOException {
    Stream<Path> own =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of);
    if (this == EIGHT) {
      return own.toList();
    }
    Path copied = Path.of("target/fabric8-7");
    assumeTrue(Files.exists(copied) || "true".equals(System.getenv("CI")), "Maven fills " + copied);
    try (Stream<Path> jars = Files.list(copied)) {
      return Stream.concat(
              jars.sorted(), own.filter(entry -> !entry.toString().contains("fabric8")))
          .toList();
    }
  }
}
