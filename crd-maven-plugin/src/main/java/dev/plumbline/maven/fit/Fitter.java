package dev.plumbline.maven.fit;

import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Spends a byte budget on what catches most. Each step opens one object or describes one field, and
 * a step that does not fit is passed over for smaller ones.
 */
public final class Fitter {
  /** Tells what the parts of a CRD weigh, in bytes. */
  public interface Scales {
    /** The most that a schema without references can take. */
    int weigh(Schema schema);

    /** The most that the CRD of a kind without references can take. */
    int weigh(Kind kind);
  }

  /** The order of steps, before rank and depth. */
  private enum Stage {
    STRUCTURE,
    FIRST_DESCRIPTION,
    /** Recursion has no end, so from the second rank on it must not keep all descriptions out. */
    REMOTE_STRUCTURE,
    REPEATED_DESCRIPTION
  }

  private record Step(Stage stage, Slot slot, boolean repeat, int sequence) {}

  private record TypeInRegion(Shape type, Slot region) {}

  private static final Comparator<Step> ORDER =
      Comparator.comparing(Step::stage)
          .thenComparingInt(step -> step.slot().rank)
          .thenComparing(Step::repeat)
          .thenComparingInt(step -> step.slot().depth)
          .thenComparingInt(Step::sequence);

  private final TypeGraph graph;
  private final Budget budget;
  private final Scales scales;
  private final Queue<Step> steps = new PriorityQueue<>(ORDER);
  private final Set<TypeInRegion> used = new HashSet<>();
  private final Set<Schema> described = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Schema, Integer> openingCosts = new IdentityHashMap<>();
  private final IdentityHashMap<Schema, Integer> descriptionCosts = new IdentityHashMap<>();
  private int sequence;

  private Fitter(TypeGraph graph, Budget budget, Scales scales) {
    this.graph = graph;
    this.budget = budget;
    this.scales = scales;
  }

  /** The result is over the budget only if the top-level fields alone are. */
  public static Fitted fit(TypeGraph graph, Kind kind, Budget budget, Scales scales) {
    return new Fitter(graph, budget, scales).fit(kind);
  }

  private Fitted fit(Kind kind) {
    List<Slot> roots = new ArrayList<>();
    List<Version> drafts = new ArrayList<>();
    for (Version version : kind.versions()) {
      Slot root = new Slot(graph, version.schema(), null, "");
      open(root);
      DeclaredPaths.of(version).forEach(path -> openAlong(root, path));
      roots.add(root);
      drafts.add(version.withSchema(Assembler.draft(root)));
    }
    roots.forEach(this::offer);
    int left = spend(budget.bytes() - scales.weigh(kind.withVersions(drafts)));

    List<Cut> cuts = new ArrayList<>();
    List<Version> versions = new ArrayList<>();
    for (int i = 0; i < roots.size(); i++) {
      Version version = drafts.get(i);
      versions.add(
          version.withSchema(
              Assembler.finished(
                  roots.get(i),
                  (slot, reason) ->
                      cuts.add(
                          new Cut(
                              kind.crdName(),
                              version.name(),
                              slot.path(),
                              slot.regionPath(),
                              reason)),
                  budget.recursion())));
    }
    return new Fitted(kind.withVersions(versions), cuts, budget.bytes() - left);
  }

  /** Returns what is left. */
  private int spend(int bytes) {
    int left = bytes;
    for (Step step = steps.poll(); step != null; step = steps.poll()) {
      Slot slot = step.slot();
      boolean opens = step.stage() == Stage.STRUCTURE || step.stage() == Stage.REMOTE_STRUCTURE;
      int cost = opens ? openingCost(slot) : descriptionCost(slot);
      if (cost > left) {
        continue;
      }
      left -= cost;
      if (opens) {
        open(slot);
        slot.children.values().forEach(this::offer);
      } else {
        slot.documented = true;
      }
    }
    return left;
  }

  /** Queues the steps that a newly visible slot allows. */
  private void offer(Slot slot) {
    if (!slot.isRootMetadata() && descriptionCost(slot) > 0) {
      Stage stage = described.add(slot.use) ? Stage.FIRST_DESCRIPTION : Stage.REPEATED_DESCRIPTION;
      steps.add(new Step(stage, slot, false, sequence++));
    }
    if (slot.open) {
      slot.children.values().forEach(this::offer);
    } else if (slot.recursion <= budget.recursion()) {
      Shape type = slot.use.shape();
      boolean repeat = type instanceof Shape.Ref && !used.add(new TypeInRegion(type, slot.region));
      steps.add(
          new Step(
              slot.rank <= 1 ? Stage.STRUCTURE : Stage.REMOTE_STRUCTURE, slot, repeat, sequence++));
    }
  }

  private void open(Slot slot) {
    slot.open = true;
    slot.inside().forEach((name, use) -> slot.children.put(name, new Slot(graph, use, slot, name)));
    for (Slot child : slot.children.values()) {
      if (!child.cuttable()) {
        open(child);
      }
    }
  }

  private void openAlong(Slot slot, List<String> path) {
    if (path.isEmpty()) {
      return;
    }
    if (!slot.open) {
      open(slot);
    }
    Slot next = slot.children.get(path.get(0));
    if (next != null) {
      openAlong(next, path.subList(1, path.size()));
    }
  }

  private int openingCost(Slot slot) {
    return openingCosts.computeIfAbsent(
        slot.use,
        use -> {
          // Weighed out of context, where no enclosing type can make it smaller.
          Slot trial = new Slot(graph, use, new Slot(graph, Schema.of(Shape.ANY), null, ""), "");
          int closed = scales.weigh(Assembler.closed(trial));
          open(trial);
          return scales.weigh(Assembler.draft(trial)) - closed;
        });
  }

  private int descriptionCost(Slot slot) {
    return descriptionCosts.computeIfAbsent(
        slot.use,
        use -> {
          List<Trait> prose =
              slot.schema.traits().stream().filter(Assembler::isDocumentation).toList();
          Schema bare = Schema.of(Shape.STRING);
          return prose.isEmpty()
              ? 0
              : scales.weigh(new Schema(bare.shape(), List.of(), prose, bare.origin()))
                  - scales.weigh(bare);
        });
  }
}
