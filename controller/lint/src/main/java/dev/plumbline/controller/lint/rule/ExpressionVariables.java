package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.Use;
import dev.plumbline.controller.lint.spec.VariableScope;
import java.util.Map;
import java.util.regex.Pattern;

final class ExpressionVariables extends Rule {
  private static final String RETRY = "retries|lastRetry(\\.(exitCode|status|duration|message))?";
  private static final String CRON =
      "cronworkflow(\\.(name|namespace|lastScheduledTime|succeeded|failed|(labels|annotations)(\\..+)?))?";
  private static final Pattern USUAL =
      Pattern.compile(
          "(workflow|inputs|outputs|steps|tasks|item|pod|resourcesDuration)(\\..*)?|node(\\.name)?|status|duration|exitCode|"
              + RETRY
              + "|"
              + CRON);
  private static final Map<Use.Form, Pattern> OWN =
      Map.of(
          Use.Form.RETRY_EXPRESSION, Pattern.compile(RETRY),
          Use.Form.HTTP_CONDITION,
              Pattern.compile(
                  "request(\\.(method|url|body|headers(\\..*)?))?|response(\\.(statusCode|body|headers(\\..*)?))?"),
          Use.Form.DATA_TRANSFORMATION, Pattern.compile("data(\\..*)?"),
          Use.Form.STOP_STRATEGY, Pattern.compile(CRON));

  ExpressionVariables() {
    super(
        "expression.variable",
        "An expression reads a variable that is not available in its field. In a `{{= }}`"
            + " placeholder of a workflow, this is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Use use : manifest.expressions().uses()) {
      boolean ofCronWorkflow = use.site().part() == VariableScope.Part.SCHEDULE;
      if ((!use.isExpression() && !ofCronWorkflow)
          || allowed(use, ofCronWorkflow).matcher(use.name()).matches()) {
        continue;
      }
      if (use.form() == Use.Form.EXPRESSION_TAG && !ofCronWorkflow) {
        // As with a simple tag outside Argo's roots, the workflow still runs.
        report.warning(
            use.field(),
            Unresolved.message(use, "there is no such variable, so the placeholder stays as text"));
      } else {
        Unresolved.report(
            use, explain(ofCronWorkflow ? Use.Form.STOP_STRATEGY : use.form()), report);
      }
    }
  }

  private static Pattern allowed(Use use, boolean ofCronWorkflow) {
    return OWN.getOrDefault(ofCronWorkflow ? Use.Form.STOP_STRATEGY : use.form(), USUAL);
  }

  private static String explain(Use.Form form) {
    return switch (form) {
      case RETRY_EXPRESSION ->
          "this expression sees only retries and lastRetry.exitCode, .status, .duration and .message; use a {{placeholder}} for others";
      case HTTP_CONDITION ->
          "this expression sees only request.method, .url, .body and .headers, and response.statusCode, .body and .headers";
      case DATA_TRANSFORMATION -> "this expression sees only data";
      case STOP_STRATEGY ->
          "this field sees only cronworkflow.name, .namespace, .labels, .annotations, .lastScheduledTime, .succeeded and .failed";
      default -> "there is no such variable; a string needs quotes";
    };
  }
}
