package dev.plumbline.controller.cli;

import dev.plumbline.testing.GeneratedPage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

class CommandsPageTest {
  private static final String INTRODUCTION =
      """
      # Commands and flags

      This page lists every command of `plumbline` with its flags, as `plumbline COMMAND --help`
      does. [The command line](../cli.md) shows how to use them. Flags that many commands share are
      listed once, under [shared flags](#shared-flags).
      """;

  @Test
  void thePageListsEveryCommandAndFlag() throws IOException {
    CommandLine root = Main.commandFor("help");
    Map<String, List<String>> shared = sharedRows(root);
    StringBuilder page = new StringBuilder(INTRODUCTION);
    leaves(root).forEach(command -> page.append(section(command, shared)));
    page.append("\n## Shared flags\n\nEvery command takes `--help` and `--version`.\n");
    shared.forEach((title, rows) -> page.append("\n### " + title + "\n" + table(rows)));
    GeneratedPage.check("commands.md", page.toString());
  }

  /** The groups of flags that are listed once, by their titles. No row is in two groups. */
  private static Map<String, List<String>> sharedRows(CommandLine root) {
    CommandSpec logging = CommandSpec.create();
    LogOptions.addTo(logging);
    Map<String, List<String>> groups = new LinkedHashMap<>();
    groups.put("Logging flags", rows(logging));
    groups.put("Cluster flags", rows(CommandSpec.forAnnotatedObject(new ClusterOptions())));
    groups.put("Server flags", rows(CommandSpec.forAnnotatedObject(new BackendOptions())));
    List<List<String>> ofCrdCommands =
        leaves(root)
            .filter(command -> command.qualifiedName().startsWith("plumbline crd "))
            .map(CommandsPageTest::rows)
            .toList();
    List<String> ofAllCrdCommands = new ArrayList<>(ofCrdCommands.get(0));
    ofCrdCommands.forEach(ofAllCrdCommands::retainAll);
    groups.put("Model flags", ofAllCrdCommands);

    Map<String, List<String>> shared = new LinkedHashMap<>();
    groups.forEach(
        (title, rows) -> {
          shared.values().forEach(rows::removeAll);
          shared.put(title, rows);
        });
    return shared;
  }

  private static Stream<CommandSpec> leaves(CommandLine command) {
    return command.getSubcommands().isEmpty()
        ? Stream.of(command.getCommandSpec())
        : command.getSubcommands().values().stream().distinct().flatMap(CommandsPageTest::leaves);
  }

  private static String section(CommandSpec command, Map<String, List<String>> shared) {
    List<String> rows = rows(command);
    List<String> links = new ArrayList<>();
    shared.forEach(
        (title, group) -> {
          if (rows.containsAll(group)) {
            rows.removeAll(group);
            String name = title.toLowerCase(Locale.ROOT);
            links.add("[%s](#%s)".formatted(name, name.replace(' ', '-')));
          }
        });
    List<String> description = new ArrayList<>(List.of(command.usageMessage().header()));
    if (description.isEmpty()) {
      description.addAll(List.of(command.usageMessage().description()));
    }
    return "\n## %s\n\n%s\n%s\nIt takes the shared %s.\n"
        .formatted(
            command.qualifiedName(), markdown(description), table(rows), String.join(", ", links));
  }

  private static List<String> rows(CommandSpec command) {
    List<String> rows = new ArrayList<>();
    for (ArgSpec argument : command.positionalParameters()) {
      rows.add(row(argument.paramLabel() + (argument.isMultiValue() ? "..." : ""), argument));
    }
    for (OptionSpec option : command.options()) {
      if (!option.hidden() && !option.usageHelp() && !option.versionHelp()) {
        String value = option.arity().min() == 0 ? "" : " " + option.paramLabel();
        rows.add(row(String.join(", ", option.names()) + value, option));
      }
    }
    return rows;
  }

  private static String row(String usage, ArgSpec argument) {
    String meaning = markdown(List.of(argument.description()));
    if (argument.showDefaultValue() == Visibility.ALWAYS) {
      meaning += " The default is `" + argument.defaultValueString() + "`.";
    }
    return GeneratedPage.row("`" + usage + "`", meaning);
  }

  private static String table(List<String> rows) {
    return rows.isEmpty()
        ? ""
        : "\n" + GeneratedPage.header("Argument or flag", "Meaning") + String.join("", rows);
  }

  /** Help texts are plain text, so the characters that Markdown would interpret are escaped. */
  private static String markdown(List<String> lines) {
    return lines.stream()
        .map(line -> line.replace("%n", " ").replaceAll("[*<$~]", "\\\\$0"))
        .collect(Collectors.joining(" "));
  }
}
