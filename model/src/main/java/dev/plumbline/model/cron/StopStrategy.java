package dev.plumbline.model.cron;

import io.fabric8.generator.annotation.Required;

/**
 * When a CronWorkflow stops for good.
 *
 * @param expression A condition, such as one on cronworkflow.failed.
 */
public record StopStrategy(@Required String expression) {}
