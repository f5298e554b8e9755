package dev.plumbline.schema.validate;

import dev.plumbline.schema.finding.FieldPath;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Runs the CEL rules of one object. */
final class RuleChecks {
  private final Faults faults;

  RuleChecks(Faults faults) {
    this.faults = faults;
  }

  void apply(Node node, JsonNode value, @Nullable JsonNode old, FieldPath path, int mark) {
    if (faults.since(mark).stream().noneMatch(fault -> fault.id().blocksRules())) {
      faults.addFirm(RuleId.UNCHECKED, path, () -> "CEL rules were not evaluated");
    }
  }
}
