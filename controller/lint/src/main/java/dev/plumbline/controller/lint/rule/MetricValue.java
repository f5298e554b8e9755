package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.MetricsView;
import dev.plumbline.controller.view.PrometheusView;
import dev.plumbline.controller.view.TemplateView;
import java.util.List;

final class MetricValue extends Rule {
  private static final List<String> TYPES =
      List.of(PrometheusView.GAUGE, PrometheusView.COUNTER, PrometheusView.HISTOGRAM);

  MetricValue() {
    super("metric.value", "A metric is not a gauge, a counter or a histogram.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field metrics : manifest.atEachLevel(TemplateView.METRICS)) {
      for (Field metric : metrics.get(MetricsView.PROMETHEUS).items()) {
        if (!metric.mayGiveAny(TYPES)) {
          report.error(metric, "a metric needs a gauge, a counter or a histogram");
        }
      }
    }
  }
}
