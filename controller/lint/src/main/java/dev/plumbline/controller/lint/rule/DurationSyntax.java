package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.expr.GoDurations;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.view.BackoffView;
import dev.plumbline.controller.view.ContainerSetRetryStrategyView;
import dev.plumbline.controller.view.ContainerSetTemplateView;
import dev.plumbline.controller.view.MemoizeView;
import dev.plumbline.controller.view.PodGCView;
import dev.plumbline.controller.view.RetryStrategyView;
import dev.plumbline.controller.view.SuspendTemplateView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class DurationSyntax extends Rule {

  DurationSyntax() {
    super(
        "value.duration",
        "A duration does not parse, or a `timeout` has no unit. A `backoff` without"
            + " `duration` is a warning.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    List<Field> withUnit = new ArrayList<>(manifest.atEachLevel(TemplateView.TIMEOUT));
    List<Field> orSeconds = new ArrayList<>(manifest.atEachLevel(TemplateView.PENDING_TIMEOUT));
    withUnit.add(manifest.spec().get(WorkflowSpecView.POD_GC).get(PodGCView.DELETE_DELAY_DURATION));
    for (SpecTemplate template : manifest.templates()) {
      withUnit.add(template.get(TemplateView.MEMOIZE).get(MemoizeView.MAX_AGE));
      withUnit.add(
          template
              .get(TemplateView.CONTAINER_SET)
              .get(ContainerSetTemplateView.RETRY_STRATEGY)
              .get(ContainerSetRetryStrategyView.DURATION));
      orSeconds.add(template.get(TemplateView.SUSPEND).get(SuspendTemplateView.DURATION));
    }
    for (Field strategy : manifest.atEachLevel(TemplateView.RETRY_STRATEGY)) {
      Field backoff = strategy.get(RetryStrategyView.BACKOFF);
      orSeconds.addAll(
          List.of(
              backoff.get(BackoffView.DURATION),
              backoff.get(BackoffView.CAP),
              backoff.get(BackoffView.MAX_DURATION)));
      if (backoff.isSet() && !backoff.get(BackoffView.DURATION).isGiven()) {
        report.warning(
            backoff.get(BackoffView.DURATION),
            "a backoff without a duration ends in Error at the first retry");
      }
    }
    checkAll(withUnit, GoDurations::parse, manifest, report);
    checkAll(orSeconds, GoDurations::parseOrSeconds, manifest, report);
  }

  private static void checkAll(
      List<Field> fields, Consumer<String> parser, Manifest manifest, RuleFindings report) {
    for (Field field : fields) {
      try {
        manifest.known().text(field).ifPresent(parser);
      } catch (ExpressionException malformed) {
        report.error(field, malformed.getMessage());
      }
    }
  }
}
