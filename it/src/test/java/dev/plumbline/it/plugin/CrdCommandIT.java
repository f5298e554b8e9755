package dev.plumbline.it.plugin;

import static dev.plumbline.it.plugin.UserProject.MINIMAL;
import static dev.plumbline.it.plugin.UserProject.QUEUE_CRD;
import static dev.plumbline.it.plugin.UserProject.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.cli.Main;
import dev.plumbline.it.workflows.WorkflowCluster;
import dev.plumbline.testcluster.host.Command;
import dev.plumbline.testcluster.host.Folders;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code plumbline crd}, on the classes that Maven compiled for the README's project. */
class CrdCommandIT {
  private static final String CRD = MINIMAL.resolve("target/crd/" + QUEUE_CRD).toString();
  private static final String CLASSPATH =
      Stream.concat(
              Stream.of(MINIMAL.resolve("target/classes").toString()),
              Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                  .filter(entry -> entry.matches(".*(fabric8|jackson|slf4j-api).*\\.jar")))
          .collect(Collectors.joining(File.pathSeparator));

  @TempDir Path scratch;

  private static Command.Result crd(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] all = Stream.concat(Stream.of("crd"), Stream.of(arguments)).toArray(String[]::new);
    int code = Main.run(new PrintWriter(out), new PrintWriter(err), all);
    return new Command.Result(code, out.toString(), err.toString());
  }

  @Test
  void thePackagedCommandWritesAndChecksTheSameBytesAsMaven() throws IOException {
    for (String verb : new String[] {"generate", "check"}) {
      ProcessBuilder command =
          new ProcessBuilder(
              WorkflowCluster.launcher().toString(),
              "crd",
              verb,
              "--classpath=" + CLASSPATH,
              "--sources=" + MINIMAL.resolve("src/main/java"));
      Command.Result result = Command.run(command.directory(scratch.toFile()), "");

      assertThat(result.orThrow()).contains(verb.equals("check") ? "is up to date" : " written, ");
      assertThat(result.stderr()).isEmpty();
    }
    assertThat(tree(scratch.resolve("target/crd"))).isEqualTo(tree(MINIMAL.resolve("target/crd")));
  }

  @Test
  void aStaleTreeEndsWithOne() {
    String[] check = {"check", "--from", CRD, "--outputs=crds,graph", "-o", scratch.toString()};

    assertThat(crd(check).exitCode()).isEqualTo(1);
    assertThat(crd(check).stdout()).contains(QUEUE_CRD + " is missing", "graph.json is missing");
  }

  @Test
  void compatEndsWithOneOnABreakThatIsNotAllowed() {
    String report = "--compat-report=" + scratch.resolve("report.txt");
    String wider = Folders.read(Path.of(CRD)).replace("minimum: 1", "minimum: 0");
    String baseline = "--baseline=" + Folders.write(scratch.resolve("old.yaml"), wider);

    assertThat(crd("compat", "-cp", CLASSPATH, "--baseline", CRD, report).orThrow())
        .contains("Compatible with");
    Command.Result narrowed = crd("compat", "-cp", CLASSPATH, baseline, report);
    assertThat(narrowed.exitCode()).as(narrowed.output()).isEqualTo(1);
    assertThat(narrowed.stdout()).contains("compat.bound-narrowed", "spec.workers");
    assertThat(scratch.resolve("report.txt")).content().contains("spec.workers");
    crd("compat", "--from", CRD, baseline, report, "--allow=Queue/**").orThrow();
  }

  @Test
  void anOverrideKeepsItsCommas() {
    String override = "--override=example.Queue.Spec#topic @Size(min = 3, max = 20)";

    crd("generate", "-cp", CLASSPATH, override, "--outputs=crds", "-o", scratch.toString())
        .orThrow();

    assertThat(scratch.resolve(QUEUE_CRD)).content().contains("minLength: 3", "maxLength: 20");
  }

  @Test
  void aFlagTakesAValue() {
    String manifest =
        Folders.write(
                scratch.resolve("q.yaml"),
                "{apiVersion: example.com/v1, kind: Queue, metadata: {name: a}, x: 1}")
            .toString();

    assertThat(crd("validate", "--from", CRD, "--manifests", manifest, "--strict").exitCode())
        .isEqualTo(1);
    assertThat(crd("validate", "--from", CRD, "--manifests", manifest, "--strict=false").orThrow())
        .contains("warning");
  }

  @ParameterizedTest
  @CsvSource({
    "generate, either --classpath or --from",
    "generate -cp nowhere.jar, nowhere.jar does not exist",
    "generate --from . --outputs crd, --outputs names",
    "generate --from . --strictness loose, --strictness must be",
    "compat --from ., with --baseline",
    "check --from . --ide, Unknown option"
  })
  void misuseEndsWithTwoAndOneLine(String arguments, String message) {
    Command.Result result = crd(arguments.split(" "));

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.stderr()).hasLineCount(1).contains(message);
  }
}
