package dev.plumbline.controller.lint;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.rule.RuleDescription;
import dev.plumbline.controller.lint.spec.KnownValues;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Severity;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.Document;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** The schema lets a tag stand for any enum value. This tries the values that are already known. */
final class KnownValueCheck {
  static final RuleDescription RULE =
      new RuleDescription(
          "value.known",
          Severity.ERROR,
          "A parameter's value does not fit the enum or pattern of a field that reads it.");
  private static final Set<String> SCHEMA_RULES = Set.of("schema.enum", "schema.pattern");

  private final KnownValues known;
  private boolean changed;

  private KnownValueCheck(KnownValues known) {
    this.known = known;
  }

  static List<Finding> check(
      Document document, KnownValues known, Validator validator, List<Finding> reported) {
    if (known.isEmpty()) {
      return List.of();
    }
    KnownValueCheck check = new KnownValueCheck(known);
    JsonNode filled = Trees.map(document.root(), UnaryOperator.identity(), check::fill);
    if (!check.changed) {
      return List.of();
    }
    Set<String> faulty = Set.copyOf(reported.stream().map(Finding::path).toList());
    return validator.validate(document.withRoot(filled)).errors().stream()
        .filter(error -> SCHEMA_RULES.contains(error.rule()) && !faulty.contains(error.path()))
        .map(
            error ->
                Finding.error(
                    RULE.id(),
                    error.at(),
                    error.path(),
                    "with the parameter's value, " + error.message()))
        .toList();
  }

  private JsonNode fill(JsonNode leaf) {
    String text =
        leaf.isString() && Tags.holdsTag(leaf.stringValue())
            ? known.text(leaf.stringValue()).orElse(null)
            : null;
    changed |= text != null;
    return text == null ? leaf : StringNode.valueOf(text);
  }
}
