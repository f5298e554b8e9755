package dev.plumbline.languageserver;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells Helm's templates, which are not YAML until they are rendered, from manifests. */
final class HelmTemplates {
  /** Trimming, Helm's built-in objects, and Go's keywords. Manifests may use {{ }} too. */
  private static final Pattern ACTION =
      Pattern.compile(
          "\\{\\{(- |[^{}]*?(?<![\\w\\])])\\.(Values|Release|Chart|Capabilities|Files)\\b| *(`|/\\*|(include|tpl|template) \"))|^ *\\{\\{ *(if|range|with|end|define)\\b");

  private HelmTemplates() {}

  static boolean matches(Buffer buffer) {
    return buffer.text().contains("{{")
        && (Workspace.pathOf(buffer.uri()).filter(HelmTemplates::isInChart).isPresent()
            || hasAction(buffer));
  }

  private static boolean isInChart(Path file) {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      if (folder.endsWith("templates") && Files.exists(folder.resolveSibling("Chart.yaml"))) {
        return true;
      }
    }
    return false;
  }

  /** Block scalars are passed over, as a script in a manifest may well use Go templates. */
  private static boolean hasAction(Buffer buffer) {
    int number = 0;
    while (number < buffer.lineCount()) {
      String line = buffer.line(number);
      if (line.contains("{{")
          && !line.stripLeading().startsWith("#")
          && ACTION.matcher(line).find()) {
        return true;
      }
      number =
          1
              + (YamlLines.startsBlockScalar(line)
                  ? YamlLines.lastLineOfValue(buffer, number)
                  : number);
    }
    return false;
  }
}
