package dev.plumbline.controller.kube.workflow;

import dev.plumbline.controller.kube.client.ApiServer;
import dev.plumbline.controller.kube.client.Cache;
import dev.plumbline.controller.kube.config.LiveConfig;
import dev.plumbline.controller.kube.metrics.Metrics;
import java.time.Clock;

/**
 * What the handling of workflows reads and writes.
 *
 * @param workflows grouped by the CronWorkflow that made them
 * @param pods grouped by workflow, as are the task results
 * @param home the controller's own namespace
 */
public record Surroundings(
    ApiServer api,
    Cache workflows,
    Cache pods,
    Cache taskResults,
    LiveConfig config,
    String home,
    Events events,
    Metrics metrics,
    Clock clock) {}
