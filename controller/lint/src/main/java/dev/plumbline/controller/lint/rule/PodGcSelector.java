package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.LabelSelectorRequirementView;
import dev.plumbline.controller.view.LabelSelectorView;
import dev.plumbline.controller.view.PodGCView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.schema.format.NameSyntax;
import java.util.List;

final class PodGcSelector extends Rule {
  private static final List<String> WITH_VALUES = List.of("In", "NotIn");
  private static final List<String> WITHOUT_VALUES = List.of("Exists", "DoesNotExist");

  PodGcSelector() {
    super("workflow.pod-gc", "`podGC.labelSelector` is not a valid label selector.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Field selector = manifest.spec().get(WorkflowSpecView.POD_GC).get(PodGCView.LABEL_SELECTOR);
    for (Field label : selector.get(LabelSelectorView.MATCH_LABELS).entries()) {
      checkText(label.key(), NameSyntax.QUALIFIED_NAME, "key", label, report);
      checkValue(label, report);
    }
    for (Field term : selector.get(LabelSelectorView.MATCH_EXPRESSIONS).items()) {
      checkText(
          term.get(LabelSelectorRequirementView.KEY).text(),
          NameSyntax.QUALIFIED_NAME,
          "key",
          term.get(LabelSelectorRequirementView.KEY),
          report);
      term.get(LabelSelectorRequirementView.VALUES)
          .items()
          .forEach(value -> checkValue(value, report));
      manifest
          .known()
          .text(term.get(LabelSelectorRequirementView.OPERATOR))
          .ifPresent(operator -> checkOperator(operator, term, report));
    }
  }

  private static void checkOperator(String operator, Field term, RuleFindings report) {
    Field values = term.get(LabelSelectorRequirementView.VALUES);
    if (!WITH_VALUES.contains(operator) && !WITHOUT_VALUES.contains(operator)) {
      report.error(
          term.get(LabelSelectorRequirementView.OPERATOR),
          excerpt(operator) + " is no operator; use In, NotIn, Exists or DoesNotExist");
    } else if (WITH_VALUES.contains(operator) != values.isGiven()) {
      report.error(values, operator + (values.isGiven() ? " takes no values" : " needs values"));
    }
  }

  private static void checkValue(Field value, RuleFindings report) {
    if (value.isGiven()) {
      checkText(value.text(), NameSyntax.LABEL_VALUE, "value", value, report);
    }
  }

  private static void checkText(
      String text, NameSyntax form, String what, Field at, RuleFindings report) {
    if (!Tags.holdsTag(text) && !form.accepts(text)) {
      report.error(at, excerpt(text) + " is not a valid label " + what);
    }
  }
}
