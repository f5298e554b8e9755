package dev.plumbline.maven.fit;

import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.IdentityHashMap;
import java.util.List;

/** What each step of fitting costs in bytes, weighed once for all kinds and budgets of a graph. */
public final class Prices {
  final TypeGraph graph;
  final Fitter.Scales scales;
  private final IdentityHashMap<Schema, Integer> openings = new IdentityHashMap<>();
  private final IdentityHashMap<Schema, Integer> descriptions = new IdentityHashMap<>();

  public Prices(TypeGraph graph, Fitter.Scales scales) {
    this.graph = graph;
    this.scales = scales;
  }

  int opening(Slot slot) {
    return openings.computeIfAbsent(slot.use, this::weighOpening);
  }

  int description(Slot slot) {
    return descriptions.computeIfAbsent(slot.use, use -> weighDescription(slot.schema));
  }

  /** Out of context, where no enclosing type can make it smaller. */
  private int weighOpening(Schema use) {
    Slot trial = new Slot(graph, use, new Slot(graph, Schema.of(Shape.ANY), null, ""), "");
    int closed = scales.weigh(Assembler.closed(trial));
    trial.open(graph);
    return scales.weigh(Assembler.draft(trial)) - closed;
  }

  private int weighDescription(Schema schema) {
    List<Trait> prose = Assembler.traits(schema, true);
    Schema bare = Schema.of(Shape.STRING);
    return prose.isEmpty()
        ? 0
        : scales.weigh(new Schema(bare.shape(), List.of(), prose, bare.origin()))
            - scales.weigh(bare);
  }
}
