package dev.plumbline.it.model;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plumbline.it.Repository;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The releases of fabric8 that a model may be built on. The cases are written for the newer. */
enum Fabric8 {
  SEVEN,
  EIGHT;

  /** The jars of fabric8 8 and Jackson 3, which that of the plugin holds too. */
  private static final String NEWER = ".*/(fabric8|jackson|crd-maven-plugin)/.*\\.jar";

  boolean canRun(String source) {
    return this == EIGHT || !(source.contains("Needs Jackson 3") || source.contains("Optional<"));
  }

  /** Moves a text to this release's Jackson, and to API groups of its own. */
  String adapt(String text) {
    return this == EIGHT
        ? text
        : text.replace("tools.jackson", "com.fasterxml.jackson")
            .replaceAll("\\.example\\.com(?=\"\\)|/v1)", ".seven.example.com");
  }

  List<Path> classpath() throws IOException {
    Stream<Path> own =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of);
    if (this == EIGHT) {
      return own.toList();
    }
    Path copied = Repository.path("crd-maven-plugin/target/fabric8-7");
    assumeTrue(
        Files.exists(copied) || "true".equals(System.getenv("CI")),
        "the build of the plugin fills " + copied);
    try (Stream<Path> jars = Files.list(copied)) {
      return Stream.concat(jars.sorted(), own.filter(entry -> !entry.toString().matches(NEWER)))
          .toList();
    }
  }
}
