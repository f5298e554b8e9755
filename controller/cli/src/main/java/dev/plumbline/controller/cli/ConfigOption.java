package dev.plumbline.controller.cli;

import dev.plumbline.controller.config.ConfigException;
import dev.plumbline.controller.config.ConfigReader;
import dev.plumbline.controller.lint.run.ConfigMaps;
import dev.plumbline.schema.yaml.Document;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The option {@code --config}. */
final class ConfigOption {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "A file with the controller's ConfigMap, whose workflowDefaults apply to the workflows that are checked.")
  private @Nullable String file;

  /** Empty if the option was not given. */
  Optional<JsonNode> workflowDefaults() throws IOException {
    return file == null ? Optional.empty() : Optional.of(readDefaults(file));
  }

  private static JsonNode readDefaults(String file) throws IOException {
    List<Document> maps =
        ManifestFiles.readAll(List.of(file)).stream()
            .filter(document -> document.kind().equals("ConfigMap"))
            .toList();
    Document map =
        maps.stream()
            .filter(each -> maps.size() == 1 || ConfigMaps.isControllerConfig(each))
            .findFirst()
            .orElseThrow(
                () -> new CommandFailure(file + " does not hold the controller's ConfigMap"));
    try {
      return ConfigReader.read(map.root()).workflowDefaults();
    } catch (ConfigException e) {
      throw new CommandFailure(file + ": " + e.getMessage(), e);
    }
  }
}
