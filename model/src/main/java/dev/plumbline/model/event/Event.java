package dev.plumbline.model.event;

import io.fabric8.generator.annotation.Required;

/**
 * Chooses events.
 *
 * @param selector An expression that is true for the events to act on.
 */
public record Event(@Required String selector) {}
