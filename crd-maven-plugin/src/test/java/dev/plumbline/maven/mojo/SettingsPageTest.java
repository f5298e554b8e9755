package dev.plumbline.maven.mojo;

import static java.util.stream.Collectors.joining;

import dev.plumbline.generator.Goal;
import dev.plumbline.generator.Setting;
import dev.plumbline.testing.GeneratedPage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SettingsPageTest {
  private static final String INTRODUCTION =
      """
      # Settings

      [Maven](../plugin.md#settings), [Gradle](../gradle.md#settings) and [the command](../crd-command.md) have the same settings.
      Each of these lines sets `outputDirectory`:

      ```sh
      mvn generate -Dcrd.outputDirectory=out
      gradle generateCrds -Pcrd.outputDirectory=out
      plumbline crd generate --classpath classes --output-directory out
      ```

      Separate the items of a list with commas. Paths are relative to the module. A boolean is false unless the table says otherwise.

      In Maven, [`overrides`](../overrides.md) and the names with a dot have no property. Write them as nested elements of
      `<configuration>`. Maven also has `crd.skip`, which turns off every goal.

      """;

  @Test
  void thePageListsEverySetting() throws IOException {
    GeneratedPage.check(
        "settings.md",
        INTRODUCTION
            + GeneratedPage.header("Setting", "Value", "Goals", "Meaning")
            + Arrays.stream(Setting.values()).map(SettingsPageTest::row).collect(joining()));
  }

  private static String row(Setting setting) {
    return GeneratedPage.row(
        "`" + setting.key() + "`", value(setting), goals(setting), setting.description());
  }

  private static String value(Setting setting) {
    return switch (setting.type()) {
      case FLAG -> "boolean";
      case TEXT -> "text";
      case LIST, LINES -> "list";
      case PATH -> "path";
      case PATHS -> "paths";
    };
  }

  private static String goals(Setting setting) {
    List<String> goals =
        Arrays.stream(Goal.values())
            .filter(setting::appliesTo)
            .map(goal -> "`" + goal.name().toLowerCase(Locale.ROOT) + "`")
            .toList();
    return goals.size() == Goal.values().length ? "all" : String.join(", ", goals);
  }
}
