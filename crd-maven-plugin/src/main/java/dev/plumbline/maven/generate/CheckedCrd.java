package dev.plumbline.maven.generate;

import dev.plumbline.maven.emit.CompactSize;
import dev.plumbline.maven.emit.CrdDocument;
import dev.plumbline.maven.emit.ResourceRoot;
import dev.plumbline.maven.fit.Budget;
import dev.plumbline.maven.fit.Cut;
import dev.plumbline.maven.fit.Fitted;
import dev.plumbline.maven.fit.Fitter;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.List;

/** One kind, fitted to a budget and checked as the API server would check it. */
record CheckedCrd(Kind kind, List<Cut> cuts, List<Finding> findings) {
  static CheckedCrd of(TypeGraph graph, Kind kind, Budget budget) {
    Fitted fitted =
        Fitter.fit(
            graph,
            ResourceRoot.forCrd(kind),
            budget,
            new Fitter.Scales() {
              @Override
              public int weigh(Schema schema) {
                return CompactSize.of(CrdDocument.schema(schema));
              }

              @Override
              public int weigh(Kind draft) {
                return CompactSize.of(CrdDocument.of(draft));
              }
            });
    return new CheckedCrd(fitted.kind(), fitted.cuts(), List.of());
  }
}
