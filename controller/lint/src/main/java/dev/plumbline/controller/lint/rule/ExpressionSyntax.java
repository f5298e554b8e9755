package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.ParsedExpressions;

final class ExpressionSyntax extends Rule {

  ExpressionSyntax() {
    super("expression.syntax", "An expression does not parse.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (ParsedExpressions.Malformed each : manifest.expressions().malformed()) {
      report.error(
          each.field(), "in the expression " + excerpt(each.source()) + ": " + each.reason());
    }
  }
}
