package dev.plumbline.generator.generate;

import dev.plumbline.generator.emit.ResourceRoot;
import dev.plumbline.generator.fit.ByteBudget;
import dev.plumbline.generator.fit.ByteCosts;
import dev.plumbline.generator.fit.Cut;
import dev.plumbline.generator.fit.FittedKind;
import dev.plumbline.generator.fit.Fitter;
import dev.plumbline.schema.check.CrdCheck;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Version;
import java.util.ArrayList;
import java.util.List;

/**
 * One kind, fitted to a budget and checked as the API server would check it.
 *
 * @param looserPlaces how many places that are not cut lack a check that the author did not write
 * @param needsMoreBytes whether more bytes would give another result
 */
record CheckedCrd(
    Kind kind, List<Cut> cuts, int looserPlaces, List<Finding> findings, boolean needsMoreBytes) {
  static CheckedCrd of(ByteCosts costs, Kind model, ByteBudget budget) {
    FittedKind fitted = Fitter.fit(costs, ResourceRoot.forCrd(model), budget);
    Kind kind = fitted.kind();
    List<Finding> findings = new ArrayList<>(CrdCheck.check(kind));
    boolean refused = findings.stream().anyMatch(Finding::isError);
    if (refused && budget.recursion() > 0 && lessRecursionMayPass(fitted, findings)) {
      CheckedCrd less = of(costs, model, budget.withRecursion(budget.recursion() - 1));
      return new CheckedCrd(
          less.kind,
          less.cuts,
          less.looserPlaces,
          less.findings,
          less.needsMoreBytes || fitted.needsMoreBytes());
    }
    if (fitted.bytes() > budget.bytes()) {
      findings.add(
          kind.origin()
              .error(
                  "crd.too-large",
                  "even with all nested objects left unchecked, the CRD still takes "
                      + fitted.bytes()
                      + " of "
                      + budget.bytes()
                      + " bytes"));
    }
    Kind withMessages =
        refused
            ? kind
            : kind.withVersions(
                kind.versions().stream().map(version -> withChoiceRules(kind, version)).toList());
    if (!refused && withMessages.versions().stream().anyMatch(CheckedCrd::hasLogicBesideStatus)) {
      findings.add(
          kind.origin()
              .error(
                  "crd.root-rule",
                  "beside a status subresource, the server takes only CEL rules on the root; move this rule across fields into the spec, or use @ValidationRule"));
    }
    return new CheckedCrd(
        withMessages, fitted.cuts(), fitted.looserPlaces(), findings, fitted.needsMoreBytes());
  }

  /** Each level of recursion multiplies the cost of a type's rules, and may put them in a list. */
  private static boolean lessRecursionMayPass(FittedKind fitted, List<Finding> findings) {
    return fitted.cuts().stream().anyMatch(cut -> cut.reason() != Cut.Reason.RULE)
        && findings.stream().anyMatch(finding -> finding.rule().startsWith("crd.cel"));
  }

  private static boolean hasLogicBesideStatus(Version version) {
    return version.statusSubresource()
        && version.schema().constraints().stream().anyMatch(Constraint::isLogic);
  }

  private static Version withChoiceRules(Kind kind, Version version) {
    Schema root = version.schema();
    return hasChoice(root)
        ? version.withSchema(ChoiceRules.apply(root, CrdCheck.ruleCost(kind, version)))
        : version;
  }

  private static boolean hasChoice(Schema schema) {
    return !schema.constraints(Constraint.FieldChoice.class).isEmpty()
        || schema.inside().stream().anyMatch(CheckedCrd::hasChoice);
  }
}
