package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.view.BackoffView;
import dev.plumbline.controller.view.ContainerSetRetryStrategyView;
import dev.plumbline.controller.view.ContainerSetTemplateView;
import dev.plumbline.controller.view.RetryStrategyView;
import dev.plumbline.controller.view.SequenceView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowStepView;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

final class IntOrStringSyntax extends Rule {
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d{1,18}");

  IntOrStringSyntax() {
    super(
        "value.integer",
        "A field that takes an integer or a string holds a string that is not an integer,"
            + " or `activeDeadlineSeconds` is negative.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    List<Field> fields = new ArrayList<>();
    for (SpecTemplate template : manifest.templates()) {
      Field deadline = template.get(TemplateView.ACTIVE_DEADLINE_SECONDS);
      if (manifest
          .known()
          .text(deadline.scalarText())
          .filter(text -> text.startsWith("-"))
          .isPresent()) {
        report.error(deadline, "activeDeadlineSeconds may not be negative");
      }
      fields.addAll(
          List.of(
              deadline,
              template
                  .get(TemplateView.CONTAINER_SET)
                  .get(ContainerSetTemplateView.RETRY_STRATEGY)
                  .get(ContainerSetRetryStrategyView.RETRIES)));
    }
    for (Field strategy : manifest.atEachLevel(TemplateView.RETRY_STRATEGY)) {
      fields.addAll(
          List.of(
              strategy.get(RetryStrategyView.LIMIT),
              strategy.get(RetryStrategyView.BACKOFF).get(BackoffView.FACTOR)));
    }
    for (Call call : manifest.calls()) {
      Field sequence = call.get(WorkflowStepView.WITH_SEQUENCE);
      fields.addAll(
          List.of(
              sequence.get(SequenceView.COUNT),
              sequence.get(SequenceView.START),
              sequence.get(SequenceView.END)));
    }
    for (Field field : fields) {
      String text = manifest.known().text(field).orElse("0");
      if (!INTEGER.matcher(text).matches()) {
        report.error(field, excerpt(text) + " is not an integer");
      }
    }
  }
}
