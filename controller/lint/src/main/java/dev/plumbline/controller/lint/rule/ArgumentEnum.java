package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.ParameterView;
import java.util.List;
import java.util.Optional;

final class ArgumentEnum extends Rule {

  ArgumentEnum() {
    super("argument.enum", "An argument's value is not in its `enum`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field arguments : manifest.arguments()) {
      for (Field parameter : arguments.get(ArgumentsView.PARAMETERS).items()) {
        Field value = parameter.get(ParameterView.VALUE);
        List<String> allowed =
            parameter.get(ParameterView.ALLOWED_VALUES).items().stream()
                .map(Field::scalarText)
                .toList();
        if (value.isSet() && !allowed.isEmpty() && allowed.stream().noneMatch(Tags::holdsTag)) {
          String written = value.scalarText();
          Optional<String> text =
              written.isEmpty() ? Optional.of("") : manifest.known().text(written);
          if (text.isPresent() && !allowed.contains(text.get())) {
            report.error(
                value,
                excerpt(text.get())
                    + " is not in the parameter's enum"
                    + report.hint(text.get(), allowed));
          }
        }
      }
    }
  }
}
