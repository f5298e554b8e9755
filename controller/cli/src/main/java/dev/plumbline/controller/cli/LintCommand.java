package dev.plumbline.controller.cli;

import dev.plumbline.controller.lint.output.Progress;
import dev.plumbline.controller.lint.output.ReportFormat;
import dev.plumbline.controller.lint.run.Input;
import dev.plumbline.controller.lint.run.LintEnvironment;
import dev.plumbline.controller.lint.run.LintResult;
import dev.plumbline.controller.lint.run.LintRun;
import dev.plumbline.controller.lint.run.Schemas;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.schema.crd.CrdReader;
import dev.plumbline.schema.graph.Reading;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Options;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** {@code plumbline lint}. A subclass that names one kind is that kind's own {@code lint} verb. */
@Command(
    name = "lint",
    description = "Check manifests, and report each error with its file and line.",
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:No error.", "1:Errors were found.", "2:The command could not run."})
class LintCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "The files or folders of manifests, or - for standard input.")
  private List<String> paths = List.of();

  @Option(
      names = "--offline",
      description = "Do not read workflow defaults and referenced templates from a cluster.")
  private boolean offline;

  @Option(
      names = "--schema-only",
      description = "Check only against the schema, without Argo's further rules.")
  private boolean schemaOnly;

  @Option(
      names = "--crds",
      paramLabel = "PATH",
      description =
          "Also check custom resources against the CRDs in this file or folder. May be repeated.")
  private List<String> crds = List.of();

  @Mixin private final ConfigOption config = new ConfigOption();

  @Option(
      names = "--kinds",
      split = ",",
      paramLabel = "KIND",
      description =
          "Check only these kinds, such as workflows,cronworkflows. By default, plumbline lint checks all kinds.")
  private List<String> kinds;

  @Option(
      names = "--strict",
      fallbackValue = "true",
      description =
          "Treat an unknown field as an error, which is the default. With --strict=false, it is a warning.")
  private boolean strict = true;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FORMAT",
      description = "The output format: pretty (the default), simple, json or sarif.")
  private ReportFormat format = ReportFormat.PRETTY;

  @Option(names = "--no-color", description = "Do not colour the output on a terminal.")
  private boolean noColour;

  @Mixin private BackendOptions cluster = new BackendOptions();
  @Spec private CommandSpec spec = CommandSpec.create();

  LintCommand() {
    this("all");
  }

  LintCommand(String kind) {
    kinds = List.of(kind);
  }

  @Override
  public Integer call() throws IOException {
    List<Input> inputs = Input.of(paths, System.in);
    inputs.forEach(input -> LogOptions.debug("reading {} ({} bytes)", input.name(), input.size()));
    Schemas schemas = new Schemas(readCrds(), strict ? Options.DEFAULT : Options.DEFAULT.lenient());
    LintRun.Settings settings =
        new LintRun.Settings(schemas, wantedKinds(schemas), schemaOnly, environment());
    PrintWriter err = spec.commandLine().getErr();

    LintResult outcome;
    try (Progress progress = Terminal.progress(err)) {
      outcome = LintRun.lint(inputs, settings, progress::countManifest);
    } catch (ApiException e) {
      throw new CommandFailure(
          "cannot ask the cluster: " + e.getMessage() + "; use --offline to lint without it", e);
    }
    // Unlike the command's own writer, this one does not flush at every line.
    PrintWriter out = new PrintWriter(spec.commandLine().getOut(), false);
    format.print(outcome, out, err, Terminal.takesEscapes() && !noColour, Main.version());
    return outcome.errors() == 0 ? 0 : 1;
  }

  private Set<String> wantedKinds(Schemas schemas) {
    if (kinds.contains("all")) {
      return Set.of();
    }
    return kinds.stream()
        .map(
            name ->
                schemas
                    .kindNamed(name)
                    .orElseThrow(() -> new CommandFailure("--kinds: no kind is named " + name)))
        .collect(Collectors.toSet());
  }

  private LintEnvironment environment() throws IOException {
    Optional<JsonNode> defaults = config.workflowDefaults();
    if (offline || schemaOnly || !cluster.isAvailable()) {
      LogOptions.debug("linting without a cluster");
      return LintEnvironment.offline(defaults.orElse(MissingNode.getInstance()));
    }
    return new ClusterEnvironment(
        () -> cluster.connect("", Duration.ofSeconds(15), note -> {}), defaults.orElse(null));
  }

  private TypeGraph readCrds() throws IOException {
    if (crds.isEmpty()) {
      return new TypeGraph(List.of(), Map.of());
    }
    Reading reading = CrdReader.read(ManifestFiles.readAll(crds));
    ManifestFiles.failOnError(reading.findings());
    if (reading.graph().kinds().isEmpty()) {
      throw new CommandFailure("no CustomResourceDefinition is in " + String.join(" or ", crds));
    }
    return reading.graph();
  }
}
