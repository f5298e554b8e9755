package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.ValueFromView;
import java.util.List;

final class OutputSource extends Rule {
  private static final List<String> SOURCES =
      List.of(
          ValueFromView.PATH,
          ValueFromView.JSON_PATH,
          ValueFromView.JQ_FILTER,
          ValueFromView.PARAMETER,
          ValueFromView.EXPRESSION,
          ValueFromView.SUPPLIED);

  OutputSource() {
    super(
        "output.source",
        "An output parameter does not have a `value` or exactly one source that its type"
            + " of template can read. A `value` in a steps or dag template is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      for (Field output : template.get(TemplateView.OUTPUTS).get(OutputsView.PARAMETERS).items()) {
        Field value = output.get(ParameterView.VALUE);
        Field valueFrom = output.get(ParameterView.VALUE_FROM);
        if (value.isSet() == valueFrom.isSet()) {
          if (!value.mayBeMistyped() && !valueFrom.mayBeMistyped()) {
            report.error(output, "an output parameter needs exactly one of value and valueFrom");
          }
        } else if (valueFrom.isSet()) {
          checkSource(valueFrom, template.body(), report);
        } else if (template.body().hasCalls()) {
          report.warning(
              value,
              "Argo refuses a plain value here at run time; use valueFrom.parameter or valueFrom.expression");
        }
      }
    }
  }

  private static void checkSource(Field valueFrom, TemplateType body, RuleFindings report) {
    List<String> fitting =
        switch (body) {
          case CONTAINER, SCRIPT, CONTAINER_SET -> List.of(ValueFromView.PATH);
          case RESOURCE -> List.of(ValueFromView.JSON_PATH, ValueFromView.JQ_FILTER);
          case STEPS, DAG -> List.of(ValueFromView.PARAMETER, ValueFromView.EXPRESSION);
          default -> SOURCES;
        };
    List<String> given = valueFrom.given(SOURCES);
    if (given.size() > 1) {
      report.error(
          valueFrom, "valueFrom may have only one source, but has " + String.join(" and ", given));
    } else if (!valueFrom.mayGiveAny(fitting)) {
      report.error(valueFrom, "this template's outputs come from " + String.join(" or ", fitting));
    }
  }
}
