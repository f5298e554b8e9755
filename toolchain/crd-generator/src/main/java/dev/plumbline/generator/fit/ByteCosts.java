package dev.plumbline.generator.fit;

import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What each step of fitting costs in bytes, measured once for all kinds and budgets of a graph. */
public final class ByteCosts {
  private record StepSort(Step.Adds adds, AddedLimits addedLimits) {}

  private final TypeGraph graph;
  final Fitter.Sizes sizes;
  private final Map<StepSort, IdentityHashMap<Schema, Integer>> measured = new HashMap<>();

  public ByteCosts(TypeGraph graph, Fitter.Sizes sizes) {
    this.graph = graph;
    this.sizes = sizes;
  }

  public TypeGraph graph() {
    return graph;
  }

  synchronized int of(Step.Adds adds, SchemaNode node) {
    return measured
        .computeIfAbsent(new StepSort(adds, node.addedLimits), sort -> new IdentityHashMap<>())
        .computeIfAbsent(
            node.use,
            use ->
                switch (adds) {
                  case FIELDS -> measureFields(node.detached(graph));
                  case CHECKS, HINTS -> measureLimits(adds, node.detached(graph));
                  case DESCRIPTION -> measureDescription(node.schema);
                });
  }

  private int measureFields(SchemaNode trial) {
    int closed = sizes.bytes(InlinedSchemas.closed(trial));
    trial.open(graph);
    return sizes.bytes(InlinedSchemas.draft(trial)) - closed;
  }

  private int measureLimits(Step.Adds adds, SchemaNode trial) {
    Shape shape = trial.schema.shape() instanceof Shape.Scalar ? trial.schema.shape() : Shape.ANY;
    List<Constraint> before = trial.constraints();
    trial.add(adds, graph);
    return sizes.bytes(Schema.of(shape).withConstraints(trial.constraints()))
        - sizes.bytes(Schema.of(shape).withConstraints(before));
  }

  private int measureDescription(Schema schema) {
    List<Trait> documentation = InlinedSchemas.traits(schema, true);
    Schema bare = Schema.of(Shape.STRING);
    return documentation.isEmpty()
        ? 0
        : sizes.bytes(new Schema(bare.shape(), List.of(), documentation, bare.origin()))
            - sizes.bytes(bare);
  }
}
