package dev.plumbline.it.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.workflows.WorkflowCluster;
import dev.plumbline.schema.yaml.YamlFiles;
import dev.plumbline.testcluster.host.Command;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testcluster.host.Tools;
import dev.plumbline.testing.Repository;
import dev.plumbline.testing.Shared;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code plumbline lsp} as a process. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LspCommandIT {
  private static final Path PLUMBLINE = WorkflowCluster.launcher();

  @Test
  void theDiagnosticsAreTheLintersFindings() throws IOException {
    List<String> expected = new ArrayList<>();
    List<String> actual = new ArrayList<>();
    Path folder = Shared.path("cases/lint");
    JsonNode report =
        JsonMapper.shared()
            .readTree(
                Command.run(
                        PLUMBLINE.toString(), "lint", "--offline", "-o", "json", folder.toString())
                    .stdout());
    for (JsonNode finding : report) {
      expected.add(
          row(
              finding.path("file").asString(),
              finding.path("line").asInt(),
              finding.path("column").asInt(),
              finding.path("severity").asString(),
              finding.path("rule").asString(),
              finding.path("message").asString()));
    }
    try (LspClient server = LspClient.plumbline(folder)) {
      for (Path file : YamlFiles.under(folder)) {
        for (JsonNode found : server.open(file.toString(), Folders.read(file))) {
          JsonNode start = found.at("/range/start");
          assertThat(found.at("/range/end")).isNotEqualTo(start);
          actual.add(
              row(
                  file.toString(),
                  start.path("line").asInt() + 1,
                  start.path("character").asInt() + 1,
                  found.path("severity").asInt() == 1 ? "error" : "warning",
                  found.path("code").asString(),
                  found.path("message").asString()));
        }
      }
    }
    assertThat(actual).hasSizeGreaterThan(25).containsExactlyInAnyOrderElementsOf(expected);
  }

  /** Neovim is set up with the very lines of the manual. */
  @Test
  void worksInNeovim(@TempDir Path folder) throws IOException {
    String manual = Folders.read(Repository.path("docs/editors.md"));
    Path init =
        Folders.write(
            folder.resolve("init.lua"), manual.replaceFirst("(?s).*?```lua\n(.*?)```.*", "$1"));
    Path project = Folders.create(folder.resolve("my project"));
    Folders.create(project.resolve(".git"));
    Folders.write(
        project.resolve("lib/tools.yaml"),
        """
        apiVersion: argoproj.io/v1alpha1
        kind: WorkflowTemplate
        metadata: {name: tools}
        spec:
          templates:
          - name: build
            container: {image: busybox}
        """);
    Folders.write(
        project.resolve("flow.yaml"),
        """
        apiVersion: argoproj.io/v1alpha1
        kind: Workflow
        metadata: {name: flow}
        spec:
          entrypoint: main
          templates:
          - name: main
            steps:
            - - name: first
                templateRef: {name: tools, template: biuld}
            - - name: second
                template: main
        """);
    Path neovim = Tools.ofThisMachine().condaPackage("nvim");
    ProcessBuilder session =
        new ProcessBuilder(
                neovim.resolve("bin/nvim").toString(),
                "--headless",
                "-n",
                "-i",
                "NONE",
                "-u",
                init.toString(),
                "-l",
                Repository.path("it/src/test/resources/editor/session.lua").toString())
            .directory(project.toFile());
    session
        .environment()
        .put("PATH", PLUMBLINE.getParent() + File.pathSeparator + System.getenv("PATH"));
    session.environment().put("VIMRUNTIME", neovim.resolve("share/nvim/runtime").toString());
    Stream.of("CONFIG", "DATA", "STATE", "CACHE")
        .forEach(sort -> session.environment().put("XDG_" + sort + "_HOME", folder.toString()));

    JsonNode seen = JsonMapper.shared().readTree(Command.run(session, "").orThrow());

    assertThat(seen.path("diagnostic").asString()).contains("did you mean \"build\"");
    assertThat(seen.path("fixed").asString()).endsWith("template: build}");
    assertThat(seen.path("definition").asString()).endsWith("my project/lib/tools.yaml:6");
    assertThat(seen.path("hover").asString()).contains("The name of the template to start with");
    assertThat(seen.path("completions").valueStream().map(JsonNode::asString))
        .contains("steps.first.outputs.result")
        .doesNotContain("steps.second.status");
    assertThat(seen.path("exitCode").asInt()).isZero();
  }

  @Test
  void otherVerbsLoadNothingOfTheLanguageServer() {
    ProcessBuilder help = new ProcessBuilder(PLUMBLINE.toString(), "--help");
    help.environment().put("JAVA_OPTS", "-Xlog:class+load");

    assertThat(Command.run(help, "").output())
        .contains("cli.LspCommand")
        .doesNotContain("lsp4j", "com.google.gson", "ManifestServer");
  }

  private static String row(Object... cells) {
    return Arrays.toString(cells);
  }
}
