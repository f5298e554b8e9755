package dev.plumbline.model.metrics;

import io.fabric8.generator.annotation.Required;
import io.fabric8.generator.annotation.Size;

/**
 * A metric that only rises.
 *
 * @param value The amount to add.
 */
public record Counter(@Required @Size(min = 1) String value) {}
