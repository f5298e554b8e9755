package dev.plumbline.controller.cli;

import dev.plumbline.generator.CrdGenerator;
import dev.plumbline.generator.GeneratorRequest;
import dev.plumbline.generator.GeneratorResult;
import dev.plumbline.generator.Goal;
import dev.plumbline.generator.Setting;
import dev.plumbline.schema.finding.Finding;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** One goal of the generator. Each of its settings becomes an option. */
@Command(
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:No error.", "1:Errors were found.", "2:The command could not run."})
abstract class CrdVerb implements Callable<Integer> {
  private static final List<String> CANNOT_RUN =
      List.of("settings.invalid", "files.inaccessible", "generator.failed");

  @Option(
      names = {"-cp", "--classpath", "--class-path"},
      paramLabel = "PATHS",
      description =
          "The class path of the model and its dependencies, as for java. Its folders are scanned for the model, or its first jar if it has no folder.")
  private List<String> classpath = new ArrayList<>();

  @Option(
      names = "--sources",
      paramLabel = "PATHS",
      description =
          "The folders and jars of the model's source code, which supplies descriptions and line numbers.")
  private List<String> sources = new ArrayList<>();

  @Option(
      names = "--source-encoding",
      paramLabel = "NAME",
      description = "The character encoding of the source code. The default is UTF-8.")
  private Charset sourceEncoding = StandardCharsets.UTF_8;

  private final Goal goal;
  private final Map<Setting, OptionSpec> options = new EnumMap<>(Setting.class);
  private CommandSpec spec = CommandSpec.create();

  CrdVerb(Goal goal) {
    this.goal = goal;
  }

  @Spec
  final void addSettingsTo(CommandSpec spec) {
    this.spec = spec;
    for (Setting setting : Setting.values()) {
      // Without a build tool, dependencies have no names.
      if (setting.appliesTo(goal) && setting != Setting.SCAN_DEPENDENCIES) {
        spec.addOption(options.computeIfAbsent(setting, CrdVerb::option));
      }
    }
  }

  private static OptionSpec option(Setting setting) {
    String name = "--" + setting.key().replaceAll("\\.|(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    OptionSpec.Builder option =
        switch (setting) {
          case OUTPUT_DIRECTORY -> OptionSpec.builder("-o", name);
          case OVERRIDES -> OptionSpec.builder("--override", name);
          default -> OptionSpec.builder(name);
        };
    option.description(setting.description());
    option.paramLabel(setting.type().name().startsWith("PATH") ? "PATH" : "TEXT");
    return (switch (setting.type()) {
          case FLAG -> option.type(Boolean.class).fallbackValue("true");
          case TEXT, PATH -> option.type(String.class);
          case LINES -> option.type(List.class).auxiliaryTypes(String.class);
          case LIST, PATHS -> option.type(List.class).auxiliaryTypes(String.class).splitRegex(",");
        })
        .build();
  }

  @Override
  public Integer call() throws IOException {
    GeneratorResult result = CrdGenerator.run(goal, request());
    result.notes().forEach(spec.commandLine().getOut()::println);
    for (Finding finding : result.findings()) {
      if (CANNOT_RUN.contains(finding.rule())) {
        throw new CommandFailure(inOptions(finding.message()));
      }
      spec.commandLine().getOut().println(finding);
    }
    if (goal == Goal.COMPAT && !result.hasErrors()) {
      spec.commandLine()
          .getOut()
          .println("Compatible with " + String.join(", ", given(Setting.BASELINE)));
    }
    return result.hasErrors() ? 1 : 0;
  }

  /** The generator names a setting as a build does. */
  private String inOptions(String message) {
    String text = message;
    for (Map.Entry<Setting, OptionSpec> option : options.entrySet()) {
      String property = Pattern.quote("crd." + option.getKey().key()) + "\\b";
      text = text.replaceAll(property, option.getValue().longestName());
    }
    return text;
  }

  private GeneratorRequest request() throws IOException {
    List<Path> entries = entries(classpath);
    List<Path> scanned = entries(given(Setting.CLASSES_TO_SCAN));
    GeneratorRequest.Builder request =
        GeneratorRequest.builder(Path.of(""))
            .classpath(entries)
            .sources(entries(sources))
            .sourceEncoding(sourceEncoding);
    options.forEach((setting, option) -> request.set(setting, option.<Object>getValue()));
    if (given(Setting.FROM).isEmpty() == entries.isEmpty()) {
      throw new CommandFailure("name the model with either --classpath or --from");
    }
    if (scanned.isEmpty() && !entries.isEmpty()) {
      List<Path> folders = entries.stream().filter(Files::isDirectory).toList();
      scanned = folders.isEmpty() ? entries.subList(0, 1) : folders;
    }
    return request.set(Setting.CLASSES_TO_SCAN, scanned).build();
  }

  private List<String> given(Setting setting) {
    OptionSpec option = options.get(setting);
    List<String> values = option == null ? null : option.getValue();
    return values == null ? List.of() : values;
  }

  /**
   * As for {@code java -cp}: several paths in one argument, and {@code lib/*} for a folder's jars.
   */
  private static List<Path> entries(List<String> arguments) throws IOException {
    List<Path> entries = new ArrayList<>();
    for (String entry : String.join(File.pathSeparator, arguments).split(File.pathSeparator)) {
      if (entry.isBlank()) {
        continue;
      }
      Path path = Path.of(entry.strip().replaceFirst("\\*$", ""));
      if (!Files.exists(path)) {
        throw new CommandFailure(path + " does not exist");
      }
      if (entry.strip().endsWith("*")) {
        try (Stream<Path> files = Files.list(path)) {
          files.filter(file -> file.toString().endsWith(".jar")).sorted().forEach(entries::add);
        }
      } else {
        entries.add(path);
      }
    }
    return entries;
  }
}
