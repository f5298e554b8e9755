package dev.plumbline.model.workflow;

import io.fabric8.generator.annotation.Required;

/**
 * The source of a label's value.
 *
 * @param expression An expression that gives it.
 */
public record LabelValueFrom(@Required String expression) {}
