package dev.plumbline.model.template;

import io.fabric8.generator.annotation.Required;

/**
 * One step of a data template.
 *
 * @param expression An expression over the variable data, which gives its next value.
 */
public record TransformationStep(@Required String expression) {}
