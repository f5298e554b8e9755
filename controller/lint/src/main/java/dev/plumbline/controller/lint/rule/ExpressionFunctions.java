package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.expr.Expression;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.ParsedExpressions;

final class ExpressionFunctions extends Rule {

  ExpressionFunctions() {
    super(
        "expression.function",
        "A function does not exist, or gets the wrong number of arguments. A function that"
            + " Argo has and Plumbline refuses is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (ParsedExpressions.Parsed each : manifest.expressions().parsed()) {
      for (Expression.BadCall call : each.expression().badCalls()) {
        report.errorIf(!call.validInArgo(), each.field(), call.message());
      }
    }
  }
}
