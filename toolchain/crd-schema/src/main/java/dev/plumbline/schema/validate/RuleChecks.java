package dev.plumbline.schema.validate;

import dev.plumbline.schema.cel.Budget;
import dev.plumbline.schema.cel.CompiledRule;
import dev.plumbline.schema.cel.Outcome;
import dev.plumbline.schema.cel.RulePath;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Wording;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Runs the CEL rules of one object. */
final class RuleChecks {
  private final Faults faults;
  private final Budget budget = new Budget();

  RuleChecks(Faults faults) {
    this.faults = faults;
  }

  /**
   * The server runs no rule if any value is malformed. We hold back only the rules above such a
   * value: the object is refused either way, and the user learns of more faults at once.
   *
   * @param mark where the faults of this value start
   */
  void apply(
      PreparedSchema node, JsonNode value, @Nullable JsonNode old, FieldPath path, int mark) {
    if (faults.since(mark).stream().anyMatch(fault -> fault.id().blocksRules())) {
      return;
    }
    for (CompiledRule rule : node.rules()) {
      Optional<String> unusable = rule.fault();
      if (unusable.isPresent()) {
        String text = Wording.excerpt(rule.source().expression());
        faults.addFirm(
            RuleId.UNCHECKED,
            path,
            () -> "the rule " + text + " was not evaluated, as it " + unusable.get());
      } else if (!budget.isSpent()) {
        rule.evaluate(value, old == null || old.isNull() ? null : old, budget)
            .ifPresent(outcome -> report(node, rule, path, outcome));
      }
    }
  }

  private void report(PreparedSchema node, CompiledRule rule, FieldPath path, Outcome outcome) {
    FieldPath at =
        Optional.ofNullable(rule.source().fieldPath())
            .flatMap(text -> RulePath.resolve(node.schemas.graph(), node.schema, text))
            .map(below -> path.resolve(below.path()))
            .orElse(path);
    if (!outcome.broken()) {
      faults.addFirm(RuleId.UNCHECKED, at, outcome::message);
    } else if (rule.usesOldSelf() || outcome.threw() || budget.isSpent()) {
      faults.addFirm(RuleId.CEL, at, outcome::message);
    } else {
      faults.add(RuleId.CEL, at, outcome::message);
    }
  }
}
