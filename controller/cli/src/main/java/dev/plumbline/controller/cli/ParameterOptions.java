package dev.plumbline.controller.cli;

import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlReader;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Workflow parameters from the command line and from a file. */
final class ParameterOptions {
  @Option(
      names = {"-p", "--parameter"},
      paramLabel = "NAME=VALUE",
      description = "Set a workflow parameter. May be repeated.")
  private Map<String, String> given = new LinkedHashMap<>();

  @Option(
      names = {"-f", "--parameter-file"},
      paramLabel = "FILE",
      description =
          "Read workflow parameters from a YAML or JSON map in this file. Those of -p take precedence.")
  private @Nullable String file;

  Map<String, String> values() {
    Map<String, String> values = new LinkedHashMap<>();
    if (file != null) {
      for (Document document :
          ManifestFiles.wellFormed(file, YamlReader::readAsTyped).documents()) {
        if (!document.root().isObject()) {
          throw new CommandFailure(file + " must hold a map from parameter names to values");
        }
        document.root().forEachEntry((name, value) -> values.put(name, text(value)));
      }
    }
    values.putAll(given);
    return values;
  }

  private static String text(JsonNode value) {
    return value.isString() ? value.asString() : value.toString();
  }
}
