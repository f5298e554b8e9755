/** Prometheus metrics that a workflow or template emits. */
@NullMarked
package dev.plumbline.model.metrics;

import org.jspecify.annotations.NullMarked;
