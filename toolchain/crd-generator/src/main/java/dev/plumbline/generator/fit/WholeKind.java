package dev.plumbline.generator.fit;

import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Inlines all of a kind at once. Most kinds fit that way, and need no weighing of their parts. */
final class WholeKind {
  /** No schema is shorter than {@code {"type":"string"}}. */
  private static final int SMALLEST_SCHEMA_BYTES = 17;

  private final TypeGraph graph;
  private final Set<String> enclosingTypes = new HashSet<>();

  /** Ends the work early, since types that share others can multiply without recursion. */
  private int schemasLeft;

  private WholeKind(TypeGraph graph, ByteBudget budget) {
    this.graph = graph;
    this.schemasLeft = budget.bytes() / SMALLEST_SCHEMA_BYTES;
  }

  /** Empty if the kind is recursive or over the budget. */
  static Optional<FittedKind> of(ByteCosts costs, Kind kind, ByteBudget budget) {
    WholeKind inliner = new WholeKind(costs.graph(), budget);
    Kind whole = kind.mapSchemas(root -> withPlainMetadata(inliner.inline(root)));
    if (inliner.schemasLeft < 0) {
      return Optional.empty();
    }

    int bytes = costs.sizes.bytes(whole);
    return bytes > budget.bytes()
        ? Optional.empty()
        : Optional.of(new FittedKind(whole, List.of(), 0, bytes, false));
  }

  private Schema inline(Schema use) {
    if (--schemasLeft < 0) {
      return use;
    }
    if (!(use.shape() instanceof Shape.Ref ref)) {
      return use.mapInside(this::inline);
    }
    if (!enclosingTypes.add(ref.typeName())) {
      schemasLeft = -1;
      return use;
    }
    Schema inlined = graph.resolve(use).mapInside(this::inline);
    enclosingTypes.remove(ref.typeName());
    return inlined;
  }

  /** The server allows no description on the root's metadata. */
  private static Schema withPlainMetadata(Schema root) {
    Schema metadata =
        root.shape() instanceof Shape.Struct struct ? struct.fields().get("metadata") : null;
    return metadata == null
        ? root
        : root.withFields(metadata.withTraits(InlinedSchemas.traits(metadata, false)), "metadata");
  }
}
