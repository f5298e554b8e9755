package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.schema.finding.Severity;

/** One check of a manifest. A rule holds no state, and does not repeat what the schema reports. */
public abstract class Rule {
  private final RuleDescription description;

  Rule(String id, String finds) {
    this(id, Severity.ERROR, finds);
  }

  Rule(String id, Severity severity, String finds) {
    description = new RuleDescription(id, severity, finds);
  }

  public final RuleDescription description() {
    return description;
  }

  abstract void check(Manifest manifest, RuleFindings report);
}
