package dev.plumbline.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.workflows.WorkflowCluster;
import dev.plumbline.testcluster.host.Command;
import dev.plumbline.testcluster.host.Command.Result;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
  private static final Path LAUNCHER = WorkflowCluster.launcher();
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final String VERSION = "plumbline \\d+\\.\\d+\\.\\d+\\S*\n";

  @TempDir Path folder;

  @Test
  void worksThroughLinksFromACopyInAnAwkwardFolder() throws IOException {
    Path home = Folders.create(folder.resolve("it's a $folder *"));
    Files.copy(LAUNCHER, home.resolve("plumbline"));
    Files.copy(LAUNCHER.resolveSibling("plumbline.jar"), home.resolve("plumbline.jar"));
    Files.createSymbolicLink(folder.resolve("first"), folder.relativize(home.resolve("plumbline")));
    Path link = Files.createSymbolicLink(folder.resolve("second"), Path.of("first"));

    Result result = run(Map.of(), link.toString(), "--version");

    assertThat(result.stdout()).matches(VERSION);
    assertThat(result.stderr()).isEmpty();
  }

  @Test
  void startsFromTheClassArchive() {
    Path loaded = folder.resolve("loaded");

    run(Map.of("JAVA_OPTS", "-Xlog:class+load:file=" + loaded), LAUNCHER.toString(), "--version")
        .orThrow();

    assertThat(Folders.read(loaded))
        .contains("dev.plumbline.controller.cli.Main source: shared objects file");
    // Java 25 leaves out picocli, whose class files have an old format.
    if (Runtime.version().feature() == 17) {
      assertThat(Folders.read(loaded)).doesNotContain("source: file:");
    }
  }

  @Test
  void keepsTheJvmsWordsOffStandardOutput() {
    Map<String, String> noisy =
        Map.of("JAVA_OPTS", "-XX:+UseParallelGC -XX:+PrintCommandLineFlags -Xmx64m");

    Result result = run(noisy, LAUNCHER.toString(), "--version");

    assertThat(result.stdout()).matches(VERSION);
    assertThat(result.stderr()).contains("-XX:MaxHeapSize=67108864");
  }

  @Test
  void aLoneQuoteInAParameterDrawsNoWarning() {
    Result result = run(Map.of(), LAUNCHER.toString(), "submit", "-p", "size=5\" disk");
    assertThat(result.stderr()).hasLineCount(1).contains("give either files or --from");
  }

  @Test
  void failsWhenItsOutputCannotBeWritten() {
    Result result =
        run(
            Map.of(),
            "sh",
            "-c",
            "\"$0\" lint --offline -o json \"$1\" >/dev/full",
            LAUNCHER.toString(),
            Repository.path("it/hello.yaml").toString());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).containsOnlyOnce("cannot write the output");
  }

  @Test
  void namesAJavaHomeWithoutJava() {
    Result result = run(Map.of("JAVA_HOME", folder.toString()), LAUNCHER.toString(), "--version");

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).hasLineCount(1).contains(folder.toString());
  }

  @Test
  void readsNonAsciiNamesInThePosixLocale() {
    String script =
        "name=$(printf 'bl\\303\\245.yaml'); cp \"$1\" \"$name\"; \"$0\" lint --offline \"$name\"; rm \"$name\"";
    Path faulty =
        Folders.write(
            folder.resolve("faulty"),
            Folders.read(Repository.path("it/hello.yaml")).replace("image:", "imgae:"));

    Result result =
        run(Map.of("LC_ALL", "C"), "sh", "-c", script, LAUNCHER.toString(), faulty.toString());

    assertThat(result.stdout()).contains("blå.yaml", "imgae");
  }

  private Result run(Map<String, String> variables, String... command) {
    ProcessBuilder program = new ProcessBuilder(command).directory(folder.toFile());
    program.environment().keySet().retainAll(Set.of("PATH"));
    program.environment().put("JAVA_HOME", JAVA_HOME);
    program.environment().putAll(variables);
    return Command.run(program, "");
  }
}
