package dev.plumbline.controller.plan.report;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.expr.Tag;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.expr.When;
import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.plan.action.Action.MetricUpdate;
import dev.plumbline.controller.plan.action.PlannedActions;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.plan.value.Globals;
import dev.plumbline.controller.plan.value.Resolve;
import dev.plumbline.controller.view.MetricsView;
import dev.plumbline.controller.view.NodeStatusView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.PrometheusView;
import dev.plumbline.controller.view.View;
import dev.plumbline.model.metrics.Gauge;
import dev.plumbline.model.metrics.GaugeOperation;
import dev.plumbline.model.metrics.Prometheus;
import dev.plumbline.model.status.ConditionType;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@code metrics} of a workflow or a template. A faulty one sets the MetricsError condition and
 * fails nothing. The status is the workflow's or a node's; the fields read here are the same in
 * both.
 */
public final class MetricUpdates {
  private static final Set<String> CLOCKS = Set.of("duration", "workflow.duration");
  private static final Map<String, String> WHILE_RUNNING =
      Map.of("status", "Running", "workflow.status", "Running");

  private final WorkflowDraft draft;
  private final PlannedActions actions;

  public MetricUpdates(WorkflowDraft draft, PlannedActions actions) {
    this.draft = draft;
    this.actions = actions;
  }

  /** Starts the real-time gauges. */
  public void started(MetricsView metrics, View status, Scope scope) {
    if (metrics.prometheus().isEmpty()) {
      return;
    }
    NodeStatusView subject = NodeStatusView.of(status.json());
    Scope running = scope.with(variables(subject)).with(WHILE_RUNNING);
    forEach(
        metrics,
        metric -> {
          if (metric.gauge().realtime()) {
            update(metric, running, clockStart(metric, subject)).ifPresent(actions::afterSave);
          }
        });
  }

  /** Updates every metric, and stops the real-time gauges under the labels that they ran with. */
  public void finished(MetricsView metrics, View status, Scope scope) {
    if (metrics.prometheus().isEmpty()) {
      return;
    }
    Scope ended = scope.with(variables(NodeStatusView.of(status.json())));
    forEach(
        metrics,
        metric -> {
          Set<Action.Metric> updates = new LinkedHashSet<>();
          update(metric, ended, null).ifPresent(updates::add);
          if (metric.gauge().realtime()) {
            update(metric, ended.with(WHILE_RUNNING), null).ifPresent(updates::add);
          }
          updates.forEach(actions::afterSave);
        });
  }

  private void forEach(MetricsView metrics, Consumer<PrometheusView> work) {
    for (PrometheusView metric : metrics.prometheus()) {
      PlanError.in(() -> work.accept(metric))
          .map(problem -> "metric '" + metric.name() + "': " + problem)
          .ifPresent(message -> draft.setCondition(ConditionType.METRICS_ERROR, true, message));
    }
  }

  private @Nullable Instant clockStart(PrometheusView metric, NodeStatusView subject) {
    return Tags.only(metric.gauge().value())
        .map(Tag::body)
        .filter(CLOCKS::contains)
        .map(clock -> clock.equals("duration") ? startOf(subject) : draft.startedAt())
        .orElse(null);
  }

  private Instant startOf(NodeStatusView subject) {
    return subject.startedAt().orElse(draft.now());
  }

  private static Optional<Action.Metric> update(
      PrometheusView written, Scope scope, @Nullable Instant since) {
    if (!When.evaluate(Resolve.text(written.when(), scope))) {
      return Optional.empty();
    }
    Prometheus metric = ArgoJson.bind(Resolve.tree(written.json(), scope), Prometheus.class);
    Map<String, String> labels = new TreeMap<>();
    if (metric.labels() != null) {
      metric.labels().forEach(label -> labels.put(label.key(), label.value()));
    }
    Reading reading = reading(metric);
    return Optional.of(
        new Action.Metric(
            metric.name(),
            metric.help(),
            labels,
            reading.update(),
            reading.value(),
            reading.buckets(),
            since));
  }

  private record Reading(MetricUpdate update, double value, List<Double> buckets) {}

  private static Reading reading(Prometheus metric) {
    if (metric.counter() != null) {
      double increase = number(metric.counter().value());
      if (increase < 0) {
        throw new PlanError("a counter cannot go down");
      }
      return new Reading(MetricUpdate.COUNTER_ADD, increase, List.of());
    }
    if (metric.histogram() != null) {
      List<Double> buckets =
          metric.histogram().buckets().stream().map(bound -> bound.value().doubleValue()).toList();
      return new Reading(
          MetricUpdate.HISTOGRAM_OBSERVE, number(metric.histogram().value()), buckets);
    }
    Gauge gauge = metric.gauge();
    if (gauge == null) {
      throw new PlanError("it needs a counter, a gauge or a histogram");
    }
    boolean subtracts = GaugeOperation.SUB.is(gauge.operation());
    boolean sets = gauge.realtime() || !(subtracts || GaugeOperation.ADD.is(gauge.operation()));
    double value = number(gauge.value());
    return sets
        ? new Reading(MetricUpdate.GAUGE_SET, value, List.of())
        : new Reading(MetricUpdate.GAUGE_ADD, subtracts ? -value : value, List.of());
  }

  private static double number(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw new PlanError("its value '" + text + "' is not a number");
    }
  }

  private Map<String, String> variables(NodeStatusView subject) {
    Map<String, String> values = new HashMap<>();
    Instant end = subject.finishedAt().orElse(draft.now());
    values.put("duration", Globals.seconds(Duration.between(startOf(subject), end)));
    values.put("status", subject.phaseText());
    OutputsView outputs = subject.outputs();
    outputs.exitCodeJson().asStringOpt().ifPresent(code -> values.put("exitCode", code));
    outputs.resultJson().asStringOpt().ifPresent(result -> values.put("outputs.result", result));
    for (ParameterView parameter : outputs.parameters()) {
      values.put("outputs.parameters." + parameter.name(), parameter.value());
    }
    for (String resource : List.of("cpu", "memory")) {
      values.put(
          "resourcesDuration." + resource,
          subject.resourcesDurationJson().path(resource).asString("0"));
    }
    return values;
  }
}
