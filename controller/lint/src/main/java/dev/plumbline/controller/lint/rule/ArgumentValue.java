package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.ValueFromView;
import java.util.List;

final class ArgumentValue extends Rule {
  private static final List<String> SOURCES =
      List.of(ValueFromView.CONFIG_MAP_KEY_REF, ValueFromView.SUPPLIED, ValueFromView.EVENT);
  private static final List<String> OUTPUT_SOURCES =
      List.of(
          ValueFromView.PATH,
          ValueFromView.JSON_PATH,
          ValueFromView.JQ_FILTER,
          ValueFromView.PARAMETER,
          ValueFromView.EXPRESSION);

  ArgumentValue() {
    super(
        "argument.value",
        "An argument has neither a `value` nor a `valueFrom` with `configMapKeyRef`,"
            + " `supplied` or `event`. In `spec.arguments`, the value may be missing until the"
            + " workflow starts.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    boolean mayComeLater =
        manifest.isTemplateKind() || manifest.isIncomplete() || !manifest.context().isStarting();
    List<Field> all = manifest.arguments();
    for (int index = 0; index < all.size(); index++) {
      boolean ofSpec = index == 0;
      for (Field parameter : all.get(index).get(InputsView.PARAMETERS).items()) {
        Field valueFrom = parameter.get(ParameterView.VALUE_FROM);
        if (valueFrom.isSet()) {
          checkSource(valueFrom, report);
        } else if (!parameter.get(ParameterView.VALUE).isSet()
            && !valueFrom.mayBeMistyped()
            && !(ofSpec && mayComeLater)) {
          report.error(
              parameter.get(ParameterView.VALUE),
              "the parameter "
                  + excerpt(parameter.get(ParameterView.NAME).text())
                  + " needs a value or valueFrom");
        }
      }
    }
  }

  private static void checkSource(Field valueFrom, RuleFindings report) {
    List<String> misplaced = valueFrom.given(OUTPUT_SOURCES);
    if (!misplaced.isEmpty() || !valueFrom.mayGiveAny(SOURCES)) {
      report.error(
          misplaced.isEmpty() ? valueFrom : valueFrom.get(misplaced.get(0)),
          "an argument's valueFrom takes configMapKeyRef, supplied or event");
    }
  }
}
