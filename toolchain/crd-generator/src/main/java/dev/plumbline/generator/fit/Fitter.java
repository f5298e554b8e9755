package dev.plumbline.generator.fit;

import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Inlines as much of a kind as fits a byte budget. Steps are taken in the order of a {@link
 * CutPlan}, and one that does not fit is skipped.
 */
public final class Fitter {
  /** Measures the parts of a CRD. */
  public interface Sizes {
    /** The most that a schema without references can take. */
    int bytes(Schema schema);

    /** The most that the CRD of a kind without references can take. */
    int bytes(Kind kind);
  }

  private static final int MARK_BYTES = 32;

  private record TypeInRegion(Shape type, SchemaNode region) {}

  private final TypeGraph graph;
  private final ByteCosts costs;
  private final ByteBudget budget;
  private final CutPlan plan;
  private final Queue<Step> steps;
  private final Set<TypeInRegion> used = new HashSet<>();
  private final Map<Step.Adds, Set<Schema>> queued = new EnumMap<>(Step.Adds.class);
  private int sequence;
  private int left;
  private boolean skippedStep;

  private Fitter(ByteCosts costs, ByteBudget budget, CutPlan plan) {
    this.graph = costs.graph();
    this.costs = costs;
    this.budget = budget;
    this.plan = plan;
    this.steps = new PriorityQueue<>(plan.order());
  }

  /** The result is over the budget only if the top-level fields alone are. */
  public static FittedKind fit(ByteCosts costs, Kind kind, ByteBudget budget) {
    return WholeKind.of(costs, kind, budget).orElseGet(() -> fitStepByStep(costs, kind, budget));
  }

  static FittedKind fitStepByStep(ByteCosts costs, Kind kind, ByteBudget budget) {
    return Arrays.stream(CutPlan.values())
        .flatMap(plan -> new Fitter(costs, budget, plan).fit(kind).stream())
        .findFirst()
        .orElseThrow();
  }

  private Optional<FittedKind> fit(Kind kind) {
    List<SchemaNode> roots = new ArrayList<>();
    List<Version> drafts = new ArrayList<>();
    for (Version version : kind.versions()) {
      SchemaNode root = SchemaNode.root(graph, version.schema());
      root.open(graph);
      DeclaredPaths.of(version).forEach(path -> openAlong(root, path));
      roots.add(root);
      drafts.add(version.withSchema(InlinedSchemas.draft(root)));
    }
    roots.forEach(this::enqueue);
    left =
        budget.bytes() - costs.sizes.bytes(kind.withVersions(drafts)) - MARK_BYTES * roots.size();
    if (!spend()) {
      return Optional.empty();
    }

    List<Cut> cuts = new ArrayList<>();
    List<Version> versions = new ArrayList<>();
    for (int i = 0; i < roots.size(); i++) {
      Version version = drafts.get(i);
      Schema schema =
          InlinedSchemas.finished(
              roots.get(i),
              (node, reason) ->
                  cuts.add(
                      new Cut(
                          kind.crdName(), version.name(), node.path(), node.regionPath(), reason)),
              budget.recursion());
      boolean abridged = roots.get(i).looserPlaces() > 0 && !schema.traits().contains(Cut.MARK);
      versions.add(version.withSchema(abridged ? schema.with(AddedLimits.MARK) : schema));
    }
    return Optional.of(
        new FittedKind(
            kind.withVersions(versions),
            cuts,
            roots.stream().mapToInt(SchemaNode::looserPlaces).sum(),
            budget.bytes() - left,
            skippedStep || left < 0));
  }

  /** Takes the steps that fit. False if the plan has failed. */
  private boolean spend() {
    for (Step step = steps.poll(); step != null; step = steps.poll()) {
      if (step.bytes() <= left) {
        left -= step.bytes();
        step.node().add(step.adds(), graph);
        if (step.adds() == Step.Adds.FIELDS) {
          enqueueInside(step.node());
        }
      } else if (plan.isEssential(step)) {
        return false;
      } else {
        skippedStep = true;
      }
    }
    return true;
  }

  /** Queues the steps that a newly visible node allows. */
  private void enqueue(SchemaNode node) {
    if (!node.isRootMetadata() && costs.of(Step.Adds.DESCRIPTION, node) > 0) {
      enqueue(Step.Adds.DESCRIPTION, node, isRepeat(Step.Adds.DESCRIPTION, node));
    }
    if (node.open) {
      enqueueInside(node);
    } else if (node.recursion <= budget.recursion()) {
      Shape type = node.use.shape();
      boolean repeat = type instanceof Shape.Ref && !used.add(new TypeInRegion(type, node.region));
      enqueue(Step.Adds.FIELDS, node, repeat);
    }
  }

  private void enqueueInside(SchemaNode node) {
    for (Step.Adds limits : List.of(Step.Adds.CHECKS, Step.Adds.HINTS)) {
      if (node.lacks(limits)) {
        enqueue(limits, node, isRepeat(limits, node));
      }
    }
    node.children.values().forEach(this::enqueue);
  }

  private void enqueue(Step.Adds adds, SchemaNode node, boolean repeat) {
    steps.add(new Step(adds, node, repeat, costs.of(adds, node), sequence++));
  }

  private boolean isRepeat(Step.Adds adds, SchemaNode node) {
    return !queued
        .computeIfAbsent(adds, each -> Collections.newSetFromMap(new IdentityHashMap<>()))
        .add(node.use);
  }

  private void openAlong(SchemaNode node, List<String> path) {
    if (path.isEmpty()) {
      return;
    }
    if (!node.open) {
      node.open(graph);
    }
    SchemaNode next = node.children.get(path.get(0));
    if (next != null) {
      openAlong(next, path.subList(1, path.size()));
    }
  }
}
