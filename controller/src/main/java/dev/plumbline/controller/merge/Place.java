package dev.plumbline.controller.merge;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A field of a Workflow. Its schema is looked up only when two values meet there. */
record Place(@Nullable Place parent, String name) {
  static final Place SPEC = new Place(null, "spec");
  static final Place TEMPLATE = SPEC.field("templates");

  /** A field of this object, or of each item of this list. */
  Place field(String field) {
    return new Place(this, field);
  }

  Optional<String> mergeKey() {
    return schema().flatMap(list -> list.trait(Trait.MergeKey.class)).map(Trait.MergeKey::field);
  }

  /** The entries of a map, such as {@code hooks}, replace each other whole. */
  boolean isMap() {
    return schema().filter(schema -> schema.shape() instanceof Shape.MapOf).isPresent();
  }

  boolean isArgumentParameters() {
    return name.equals("parameters") && parent != null && parent.name.equals("arguments");
  }

  private Optional<Schema> schema() {
    Optional<Schema> owner =
        parent == null ? Optional.of(ArgoGraph.root("Workflow")) : parent.schema();
    return owner.map(this::within).map(ArgoGraph.graph()::resolve);
  }

  private @Nullable Schema within(Schema owner) {
    if (owner.shape() instanceof Shape.ListOf list) {
      return within(ArgoGraph.graph().resolve(list.item()));
    }
    return owner.shape() instanceof Shape.Struct struct ? struct.fields().get(name) : null;
  }
}
