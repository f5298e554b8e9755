package dev.plumbline.model.metrics;

import io.fabric8.generator.annotation.Required;
import io.fabric8.generator.annotation.Size;
import java.util.List;

/**
 * A metric that counts values in buckets.
 *
 * @param value The value to observe.
 * @param buckets The upper bounds of the buckets.
 */
public record Histogram(@Required @Size(min = 1) String value, @Required List<Amount> buckets) {}
