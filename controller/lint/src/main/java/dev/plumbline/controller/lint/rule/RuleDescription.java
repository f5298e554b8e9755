package dev.plumbline.controller.lint.rule;

import dev.plumbline.schema.finding.Severity;

/**
 * A rule as the manual lists it.
 *
 * @param id the stable id that its findings carry
 * @param severity that of its findings, except where {@code finds} says otherwise
 * @param finds the mistake that it reports, in Markdown
 */
public record RuleDescription(String id, Severity severity, String finds) {}
