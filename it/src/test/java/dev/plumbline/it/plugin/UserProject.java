package dev.plumbline.it.plugin;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's project in a scratch folder, for the tests that run a real build tool. */
public record UserProject(Path root) {
  /** Where the invoker plugin has installed this build's artifacts. */
  static final Path REPOSITORY = Repository.path("it/target/invoker-repository");

  /** The README's project, after the invoker plugin has built it with Maven. */
  static final Path MINIMAL = Repository.path("it/target/invoker/minimal");

  static final String VERSION = inParentPom("version");
  static final String FABRIC8_VERSION = inParentPom("fabric8.version");
  static final String QUEUE_SOURCE = "src/main/java/example/Queue.java";
  static final String QUEUE_CRD = "crds/queues.example.com.yaml";

  /** An installed JDK, and its feature release. */
  record Jdk(Path home, int version) {}

  private static String inParentPom(String element) {
    Matcher value =
        Pattern.compile("<" + element + ">(.*?)<")
            .matcher(Folders.read(Repository.path("pom.xml")));
    return value.results().findFirst().orElseThrow().group(1);
  }

  /** Skips the test on a machine that has none. */
  static Jdk newerJdk() {
    Path jdks = Path.of(System.getProperty("java.home")).getParent();
    for (Path home : Folders.list(jdks)) {
      Path release = home.resolve("release");
      Matcher version =
          Pattern.compile("JAVA_VERSION=\"(\\d+)")
              .matcher(Files.isRegularFile(release) ? Folders.read(release) : "");
      if (version.find() && Integer.parseInt(version.group(1)) > Runtime.version().feature()) {
        return new Jdk(home, Integer.parseInt(version.group(1)));
      }
    }
    return abort("no newer JDK is in " + jdks);
  }

  /** The text of every file under a folder, by relative path. */
  static Map<String, String> tree(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      paths
          .filter(Files::isRegularFile)
          .forEach(file -> files.put(folder.relativize(file).toString(), Folders.read(file)));
    }
    return files;
  }

  Path path(String name) {
    return root.resolve(name);
  }

  public UserProject write(String name, String text) {
    Folders.write(path(name), text);
    return this;
  }

  UserProject copyFromMinimal(String... names) {
    List.of(names).forEach(name -> write(name, Folders.read(MINIMAL.resolve(name))));
    return this;
  }

  public UserProject edit(String name, String before, String after) {
    String text = Folders.read(path(name));
    if (!text.contains(before)) {
      throw new IllegalArgumentException(name + " does not hold " + before);
    }
    return write(name, text.replace(before, after));
  }
}
