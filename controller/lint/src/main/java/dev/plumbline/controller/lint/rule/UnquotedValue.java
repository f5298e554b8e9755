package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.ValueFromView;
import dev.plumbline.controller.view.WorkflowStepView;
import dev.plumbline.schema.finding.Severity;
import dev.plumbline.schema.finding.Wording;

final class UnquotedValue extends Rule {
  UnquotedValue() {
    super(
        "value.unquoted",
        Severity.WARNING,
        "A parameter, default or loop item has no quotes, so YAML changes its text, as"
            + " with `1.10`, `010` or `no`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field holder : manifest.valueHolders()) {
      for (Field parameter : holder.get(ArgumentsView.PARAMETERS).items()) {
        checkScalars(parameter.get(ParameterView.VALUE), report);
        checkScalars(parameter.get(ParameterView.DEFAULT_VALUE), report);
        checkScalars(parameter.get(ParameterView.ALLOWED_VALUES), report);
        checkScalars(
            parameter.get(ParameterView.VALUE_FROM).get(ValueFromView.DEFAULT_VALUE), report);
      }
    }
    for (Call call : manifest.calls()) {
      checkScalars(call.get(WorkflowStepView.WITH_ITEMS), report);
      checkScalars(call.get(WorkflowStepView.WITH_SEQUENCE), report);
    }
  }

  private static void checkScalars(Field field, RuleFindings report) {
    if (field.value().isContainer()) {
      field.items().forEach(item -> checkScalars(item, report));
      field.entries().forEach(entry -> checkScalars(entry, report));
    } else if (field.value().isNumber() || field.value().isBoolean()) {
      report
          .spelling(field)
          .filter(typed -> !typed.equals(field.scalarText()))
          .ifPresent(
              typed ->
                  report.warning(
                      field,
                      "without quotes, %s arrives as %s; put it in quotes"
                          .formatted(Wording.excerpt(typed), Wording.excerpt(field.scalarText()))));
    }
  }
}
