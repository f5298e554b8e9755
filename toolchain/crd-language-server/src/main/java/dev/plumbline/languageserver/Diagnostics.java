package dev.plumbline.languageserver;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.yaml.Document;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Turns the findings of the rules into diagnostics. */
final class Diagnostics {
  private Diagnostics() {}

  /** None for a Helm template, or for a file in which the rules have no manifest to check. */
  static List<Diagnostic> of(Buffer buffer, EditorRules rules, List<Document> others) {
    if (HelmTemplates.matches(buffer)) {
      return List.of();
    }
    List<Finding> findings = rules.check(buffer.uri(), buffer.text(), others);
    boolean onlyOfYaml = findings.stream().allMatch(finding -> finding.rule().startsWith("yaml."));
    if (findings.isEmpty()
        || (onlyOfYaml && !new KnownKinds(rules.graphs()).areNamedIn(buffer.text()))) {
      return List.of();
    }
    return findings.stream().map(finding -> of(buffer, finding)).toList();
  }

  static Diagnostic of(Buffer buffer, Finding finding) {
    return new Diagnostic(
        range(buffer, finding.at()),
        finding.message(),
        finding.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
        ManifestServer.NAME,
        finding.rule());
  }

  /**
   * The key or value that starts at a location; at least one character if the line has one left.
   */
  private static Range range(Buffer buffer, Location at) {
    Position start = buffer.positionOf(at);
    int end = YamlLines.tokenEnd(buffer.line(start.getLine()), start.getCharacter());
    return new Range(
        start,
        buffer.clamp(new Position(start.getLine(), Math.max(end, start.getCharacter() + 1))));
  }
}
