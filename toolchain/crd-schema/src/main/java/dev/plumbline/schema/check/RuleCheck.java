package dev.plumbline.schema.check;

import dev.plumbline.schema.cel.CompiledRule;
import dev.plumbline.schema.cel.Costs;
import dev.plumbline.schema.cel.RulePath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The CEL rules of one version: their parts, their types and their cost. */
final class RuleCheck {
  private static final String RULE = "crd.cel";
  private static final String COST = "crd.cel-cost";
  private static final List<String> REASONS =
      List.of(
          "FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate");

  private final Consumer<Finding> findings;
  private long total;
  private long highestCost;
  private @Nullable CrdPosition costliestPosition;

  RuleCheck(Consumer<Finding> findings) {
    this.findings = findings;
  }

  void check(CrdPosition position) {
    if (position.schema().constraints(Constraint.Rule.class).isEmpty()) {
      return;
    }
    for (CompiledRule rule :
        CompiledRule.compileAll(CrdPosition.NO_TYPES, position.schema(), position.root())) {
      parts(rule.source(), position);
      rule.fault()
          .ifPresentOrElse(
              fault -> refuse(rule.source(), position, fault), () -> oldSelf(rule, position));
      long occurrences = position.cardinality().of(position.schema());
      charge(rule.source(), position, "", Costs.times(rule.cost(), occurrences));
      charge(rule.source(), position, "the messageExpression of ", rule.messageCost());
    }
  }

  /** Returns the estimated cost of all rules met. */
  long checkTotal(CrdPosition root) {
    if (total > Costs.SCHEMA_LIMIT && highestCost <= Costs.RULE_LIMIT) {
      CrdPosition at = Objects.requireNonNullElse(costliestPosition, root);
      findings.accept(
          at.error(
              COST,
              "all rules together, of which the most costly is here, "
                  + over(total, Costs.SCHEMA_LIMIT)));
    }
    return total;
  }

  private void charge(Constraint.Rule rule, CrdPosition position, String part, long cost) {
    total = Costs.plus(total, cost);
    if (cost > highestCost) {
      highestCost = cost;
      costliestPosition = position;
    }
    if (cost > Costs.RULE_LIMIT) {
      findings.accept(
          position.error(
              COST,
              part
                  + "the rule "
                  + Wording.excerpt(rule.expression())
                  + " "
                  + over(cost, Costs.RULE_LIMIT)));
    }
  }

  private static String over(long cost, long limit) {
    String amount =
        cost / limit > 100
            ? "over 100 times the"
            : String.format(Locale.ROOT, "%,d, which is more than the", cost);
    return String.format(
        Locale.ROOT,
        "may cost %s server's limit of %,d; bound the size of the strings, lists and maps that are read, and of the lists and maps above",
        amount,
        limit);
  }

  private void oldSelf(CompiledRule rule, CrdPosition position) {
    if (rule.usesOldSelf() && !position.hasOldSelf()) {
      refuse(
          rule.source(),
          position,
          "uses oldSelf within a list that is not of type map, where an item has no earlier self");
    } else if (!rule.usesOldSelf() && rule.source().optionalOldSelf()) {
      refuse(rule.source(), position, "sets optionalOldSelf, but does not use oldSelf");
    }
  }

  private void parts(Constraint.Rule rule, CrdPosition position) {
    String message = Objects.requireNonNullElse(rule.message(), "");
    if (hasLineBreak(message.strip()) || (message.isBlank() && !message.isEmpty())) {
      refuse(rule, position, "needs a message of one line that is not blank");
    } else if (message.isEmpty() && hasLineBreak(rule.expression().strip())) {
      refuse(rule, position, "has several lines, and so needs a message");
    }
    if (rule.reason() != null && !REASONS.contains(rule.reason())) {
      refuse(rule, position, "may only give one of the reasons " + String.join(", ", REASONS));
    }
    String path = rule.fieldPath();
    if (path != null && RulePath.resolve(CrdPosition.NO_TYPES, position.schema(), path).isEmpty()) {
      refuse(
          rule,
          position,
          "has the fieldPath "
              + Wording.excerpt(path)
              + ", which is not the path of a declared field, such as .name");
    }
  }

  private static boolean hasLineBreak(String text) {
    return text.contains("\n") || text.contains("\r");
  }

  private void refuse(Constraint.Rule rule, CrdPosition position, String fault) {
    findings.accept(
        position.error(RULE, "the rule " + Wording.excerpt(rule.expression()) + " " + fault));
  }
}
