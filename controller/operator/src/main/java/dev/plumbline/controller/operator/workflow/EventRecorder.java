package dev.plumbline.controller.operator.workflow;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.operator.metrics.ControllerMetrics;
import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.rate.TokenBucket;
import dev.plumbline.controller.view.KubeEventView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Stored;
import dev.plumbline.runtime.kube.Threads;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes events about workflows in the background. They would outnumber all other writes, so past a
 * rate they are dropped: those about nodes first, warnings last. A namespace may use half of what
 * all may.
 */
public final class EventRecorder implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(EventRecorder.class);
  private static final int BURST = 400;
  private static final int KEPT_FOR_WARNINGS = 100;
  private static final int KEPT_FOR_WORKFLOWS = 200;
  private static final int MAX_MESSAGE = 1024;

  private final ApiServer api;
  private final ControllerMetrics metrics;
  private final Clock clock;
  private final double perSecond;
  private final Map<String, TokenBucket> byNamespace = new ConcurrentHashMap<>();
  private final TokenBucket overall;
  private final AtomicLong serial;
  private final ThreadPoolExecutor writer;

  public EventRecorder(ApiServer api, double perSecond, ControllerMetrics metrics, Clock clock) {
    this.api = api;
    this.metrics = metrics;
    this.clock = clock;
    this.perSecond = perSecond;
    this.overall = new TokenBucket(2 * perSecond, 2 * BURST, System::nanoTime);
    this.serial = new AtomicLong(TimeUnit.MILLISECONDS.toNanos(clock.millis()));
    this.writer =
        new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(10 * BURST),
            new Threads("events"),
            (task, full) -> metrics.countDroppedEvent());
  }

  void emit(Stored workflow, Action.Event event) {
    TokenBucket own =
        byNamespace.computeIfAbsent(
            workflow.key().namespace(),
            unused -> new TokenBucket(perSecond, BURST, System::nanoTime));
    if (own.tryTake(reserve(event)) && overall.tryTake(reserve(event))) {
      ObjectNode manifest = manifest(workflow, event);
      writer.execute(() -> write(workflow.key().namespace(), manifest));
    } else {
      metrics.countDroppedEvent();
    }
  }

  public void warn(Stored workflow, String reason, String message) {
    LOG.warn("workflow {}: {}", workflow.key(), message);
    emit(workflow, new Action.Event(true, reason, message, Map.of()));
  }

  @Override
  public void close() {
    writer.shutdown();
    try {
      writer.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    writer.shutdownNow();
  }

  private static int reserve(Action.Event event) {
    if (event.warning()) {
      return 0;
    }
    return event.reason().startsWith("WorkflowNode") ? KEPT_FOR_WORKFLOWS : KEPT_FOR_WARNINGS;
  }

  private void write(String namespace, ObjectNode manifest) {
    try {
      api.create(Resource.EVENT, namespace, manifest);
    } catch (ApiException e) {
      LOG.debug("an event was not written: {}", e.getMessage());
      metrics.countDroppedEvent();
    }
  }

  private ObjectNode manifest(Stored workflow, Action.Event event) {
    Instant now = clock.instant();
    KubeEventView manifest = KubeEventView.create();
    ObjectMetaView metadata = manifest.editMetadata();
    metadata.setName(workflow.key().name() + "." + Long.toHexString(serial.incrementAndGet()));
    event.annotations().forEach(metadata.editAnnotations()::put);
    manifest
        .editInvolvedObject()
        .setApiVersion(Resource.WORKFLOW.apiVersion())
        .setKind(Resource.WORKFLOW.kind())
        .setNamespace(workflow.key().namespace())
        .setName(workflow.key().name())
        .setUid(workflow.uid());
    manifest.editSource().setComponent("workflow-controller");
    return manifest
        .setType(event.warning() ? "Warning" : "Normal")
        .setReason(event.reason())
        .setMessage(event.message().substring(0, Math.min(event.message().length(), MAX_MESSAGE)))
        .setFirstTimestamp(Trees.timeText(now))
        .setLastTimestamp(Trees.timeText(now))
        .setCount(1)
        .jsonObject();
  }
}
