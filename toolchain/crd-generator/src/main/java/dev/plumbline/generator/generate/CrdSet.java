package dev.plumbline.generator.generate;

import dev.plumbline.generator.fit.ByteBudget;
import dev.plumbline.generator.fit.ByteCosts;
import dev.plumbline.generator.fit.Cut;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** All kinds of a graph, fitted to one budget. */
record CrdSet(List<CheckedCrd> crds) {
  static CrdSet of(ByteCosts costs, List<Kind> kinds, ByteBudget budget) {
    Function<Kind, CheckedCrd> fit = kind -> CheckedCrd.of(costs, kind, budget);
    // Classes of CEL and protobuf initialise each other, so two threads could deadlock in them.
    return new CrdSet(
        costs.graph().rules().isEmpty()
            ? Background.map(kinds, fit)
            : kinds.stream().map(fit).toList());
  }

  /** The same kinds in more bytes. Only those that were short of room are fitted again. */
  CrdSet widened(ByteCosts costs, List<Kind> kinds, ByteBudget budget) {
    List<CheckedCrd> wider = new ArrayList<>(crds);
    for (int i = 0; i < crds.size(); i++) {
      if (crds.get(i).needsMoreBytes()) {
        wider.set(i, CheckedCrd.of(costs, kinds.get(i), budget));
      }
    }
    return new CrdSet(wider);
  }

  List<Cut> cuts() {
    return crds.stream().flatMap(crd -> crd.cuts().stream()).toList();
  }

  List<Finding> findings() {
    return crds.stream().flatMap(crd -> crd.findings().stream()).toList();
  }
}
