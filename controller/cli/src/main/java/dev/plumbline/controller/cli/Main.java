package dev.plumbline.controller.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.view.WorkflowView;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The {@code plumbline} command. */
public final class Main {
  /** The exit code of a command that could not run. */
  static final int CANNOT_RUN = 2;

  private Main() {}

  /** The verbs, in the order of the help text. */
  private static Map<String, Class<?>> verbs() {
    Map<String, Class<?>> verbs = new LinkedHashMap<>();
    verbs.put("lint", LintCommand.class);
    verbs.put("lsp", LspCommand.class);
    verbs.put("convert", ConvertCommand.class);
    verbs.put("executor", ExecutorCommand.class);
    verbs.put("submit", SubmitCommand.class);
    verbs.put("list", ListCommand.class);
    verbs.put("get", GetCommand.class);
    verbs.put("watch", WatchCommand.class);
    verbs.put("wait", WaitCommand.class);
    verbs.put("logs", LogsCommand.class);
    verbs.put("cp", CopyCommand.class);
    verbs.put("suspend", ControlVerb.Suspend.class);
    verbs.put("resume", ControlVerb.Resume.class);
    verbs.put("stop", ControlVerb.Stop.class);
    verbs.put("terminate", ControlVerb.Terminate.class);
    verbs.put("retry", RerunVerb.InPlace.class);
    verbs.put("resubmit", RerunVerb.AsCopy.class);
    verbs.put("delete", DeleteCommand.class);
    verbs.put("node", NodeCommand.class);
    verbs.put("template", DefinitionGroup.Templates.class);
    verbs.put("cluster-template", DefinitionGroup.ClusterTemplates.class);
    verbs.put("cron", DefinitionGroup.Schedules.class);
    verbs.put("archive", ArchiveGroup.class);
    verbs.put("controller", ControllerCommand.class);
    verbs.put("server", ServerCommand.class);
    verbs.put("crd", CrdCommand.class);
    verbs.put("completion", CompletionCommand.class);
    verbs.put("version", VersionCommand.class);
    verbs.put("help", CommandLine.HelpCommand.class);
    return verbs;
  }

  public static void main(String[] args) {
    if (args.length > 0 && args[0].equals("lint")) {
      preloadSchemas();
    }
    String verb = verbOf(LeadingOptions.moveBehindVerb(args));
    StandardOutput out = new StandardOutput(verb.equals("logs") || verb.equals("watch"));
    int code =
        run(new PrintWriter(out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args);
    System.exit(out.exitCode(code));
  }

  /** Another core reads them while this one reads the arguments. */
  private static void preloadSchemas() {
    // The class archive holds only the lambdas of its training run, which does not come here.
    Thread preload =
        new Thread("schemas") {
          @Override
          public void run() {
            // Resolving a field also links the records that validation compares.
            ArgoGraph.field(List.of(WorkflowView.SPEC));
          }
        };
    preload.setDaemon(true);
    preload.start();
  }

  /** Runs one command in this process and gives its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... typed) {
    // picocli would warn of a lone quote in the value of NAME=VALUE, which it reads well.
    CommandLine.tracer().setLevel(CommandLine.TraceLevel.OFF);
    // Its converters of these types are slow to set up, and every time has a converter of ours.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    String[] args = helpAsOption(LeadingOptions.moveBehindVerb(typed));
    CommandLine command = commandFor(verbOf(args));
    VerbRunner runner = new VerbRunner(err);
    command
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false) // @latest is a workflow, not a file of arguments.
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionStrategy(runner)
        .setParameterExceptionHandler(runner)
        .setExecutionExceptionHandler(runner);
    try {
      if (args.length == 0) {
        command.usage(err);
        return CANNOT_RUN;
      }
      return command.execute(args);
    } catch (OutOfMemoryError exhausted) {
      return runner.refuse("out of memory; give Java a larger heap with -Xmx");
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** The release, as the jar's manifest names it. */
  static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "(not packaged)");
  }

  /** picocli's help verb reads only one word, and would answer {@code help cron list} for cron. */
  private static String[] helpAsOption(String[] args) {
    return args.length > 2 && args[0].equals("help")
        ? Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new)
        : args;
  }

  private static String verbOf(String[] args) {
    return args.length == 0 ? "" : args[0];
  }

  /** Reading a verb's annotations is slow, so the others are built only when they may be listed. */
  static CommandLine commandFor(String verb) {
    CommandSpec root = CommandSpec.create().name("plumbline");
    root.usageMessage().description("Lints and runs Argo workflows.");
    CommandLine command = new CommandLine(root);
    Map<String, Class<?>> verbs = verbs();
    boolean needsAll =
        !(verbs.containsKey(verb) || verb.equals("--version"))
            || verb.equals("help")
            || verb.equals("completion");
    for (Map.Entry<String, Class<?>> each : verbs.entrySet()) {
      if (needsAll || each.getKey().equals(verb)) {
        command.addSubcommand(each.getKey(), each.getValue());
      }
    }
    addCommonSettings(command);
    return command;
  }

  private static void addCommonSettings(CommandLine command) {
    CommandSpec spec = command.getCommandSpec().version("plumbline " + version());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print the version and exit.")
            .build());
    if (spec.findOption("--help") == null) {
      spec.addOption(
          OptionSpec.builder("-h", "--help")
              .usageHelp(true)
              .description("Show this help and exit.")
              .build());
    }
    if (spec.parent() != null && spec.subcommands().isEmpty()) {
      LogOptions.addTo(spec);
    }
    for (CommandLine verb : command.getSubcommands().values()) {
      addCommonSettings(verb);
    }
  }
}
