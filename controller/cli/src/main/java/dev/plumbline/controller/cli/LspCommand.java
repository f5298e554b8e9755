package dev.plumbline.controller.cli;

import dev.plumbline.controller.editor.ArgoEditorRules;
import dev.plumbline.languageserver.ManifestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** {@code plumbline lsp}. */
@Command(
    name = "lsp",
    description = "Run a language server for editors, on standard input and output.")
final class LspCommand implements Callable<Integer> {
  @Option(
      names = "--crds",
      paramLabel = "PATH",
      description =
          "Also support the custom resources of this CRD file, folder of CRDs or graph.json, which is reloaded when it changes. May be repeated.")
  private List<Path> crds = List.of();

  @Mixin private final ConfigOption config = new ConfigOption();

  /** Some editors add this to the command of every language server. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Override
  public Integer call() throws IOException {
    JsonNode defaults = config.workflowDefaults().orElse(MissingNode.getInstance());
    return new ManifestServer(crds, graph -> new ArgoEditorRules(graph, defaults))
        .serve(System.in, System.out);
  }
}
