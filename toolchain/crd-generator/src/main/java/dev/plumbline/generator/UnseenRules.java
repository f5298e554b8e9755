package dev.plumbline.generator;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Reading;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Leaves out the CEL rules that the server would refuse and that fabric8's plugin does not write,
 * such as those of subtypes, so that they cannot fail a build that used to pass.
 */
final class UnseenRules {
  private UnseenRules() {}

  static boolean isAboutRule(Finding finding) {
    return finding.isError() && finding.rule().startsWith("crd.cel");
  }

  /**
   * The model without those rules, and with a warning for each.
   *
   * @param declared the model as fabric8's plugin would describe it
   */
  static Reading leaveOut(Reading model, List<Finding> refusals, TypeGraph declared) {
    Set<Constraint.Rule> unseen = model.graph().rules();
    unseen.removeAll(declared.rules());
    Set<Constraint.Rule> refused = new HashSet<>();
    List<Finding> findings = new ArrayList<>(model.findings());
    for (Finding refusal : refusals) {
      List<Constraint.Rule> named =
          unseen.stream()
              .filter(
                  rule ->
                      refusal.message().startsWith("all rules together")
                          || refusal.message().contains(Wording.excerpt(rule.expression())))
              .toList();
      if (!named.isEmpty()) {
        refused.addAll(named);
        findings.add(
            Finding.warning(
                refusal.rule(),
                refusal.at(),
                refusal.path(),
                refusal.message()
                    + "; the rules that only Plumbline writes for this are left out"));
      }
    }
    return new Reading(model.graph().mapSchemas(schema -> without(schema, refused)), findings);
  }

  private static Schema without(Schema schema, Set<Constraint.Rule> rules) {
    return schema
        .mapInside(part -> without(part, rules))
        .withConstraints(
            schema.constraints().stream()
                .filter(each -> !(each instanceof Constraint.Rule rule && rules.contains(rule)))
                .toList());
  }
}
