package dev.plumbline.model.metrics;

import io.fabric8.generator.annotation.Required;
import java.util.List;

/**
 * The metrics to emit.
 *
 * @param prometheus The Prometheus metrics.
 */
public record Metrics(@Required List<Prometheus> prometheus) {}
