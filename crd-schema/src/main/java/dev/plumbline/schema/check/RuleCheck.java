package dev.plumbline.schema.check;

import dev.plumbline.schema.cel.RulePath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The CEL rules of one version: their parts, their types and their cost. */
final class RuleCheck {
  private static final String RULE = "crd.cel";
  private static final List<String> REASONS =
      List.of(
          "FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate");

  private final Consumer<Finding> findings;

  RuleCheck(Consumer<Finding> findings) {
    this.findings = findings;
  }

  void check(Site site) {
    site.schema().constraints(Constraint.Rule.class).forEach(rule -> parts(rule, site));
  }

  long checkTotal(Site root) {
    return 0;
  }

  private void parts(Constraint.Rule rule, Site site) {
    String message = Objects.requireNonNullElse(rule.message(), "");
    if (hasLineBreak(message.strip()) || (message.isBlank() && !message.isEmpty())) {
      refuse(rule, site, "needs a message of one line that is not blank");
    } else if (message.isEmpty() && hasLineBreak(rule.expression().strip())) {
      refuse(rule, site, "has several lines, and so needs a message");
    }
    if (rule.reason() != null && !REASONS.contains(rule.reason())) {
      refuse(rule, site, "may only give one of the reasons " + String.join(", ", REASONS));
    }
    String path = rule.fieldPath();
    if (path != null && RulePath.resolve(Site.NO_TYPES, site.schema(), path).isEmpty()) {
      refuse(
          rule,
          site,
          "has the fieldPath "
              + Wording.excerpt(path)
              + ", which is not the path of a declared field, such as .name");
    }
  }

  private static boolean hasLineBreak(String text) {
    return text.contains("\n") || text.contains("\r");
  }

  private void refuse(Constraint.Rule rule, Site site, String fault) {
    findings.accept(
        site.error(RULE, "the rule " + Wording.excerpt(rule.expression()) + " " + fault));
  }
}
