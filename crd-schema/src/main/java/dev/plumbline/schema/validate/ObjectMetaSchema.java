package dev.plumbline.schema.validate;

import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.StringNode;

/** The fields and types of {@code metadata}. */
final class ObjectMetaSchema {
  private static final Schema TEXT = Schema.of(Shape.STRING);

  private ObjectMetaSchema() {}

  static Node node() {
    Map<String, Schema> fields = new LinkedHashMap<>();
    put(fields, TEXT, "name", "generateName", "namespace", "uid", "resourceVersion", "selfLink");
    put(fields, TEXT, "creationTimestamp", "deletionTimestamp");
    put(fields, Schema.of(Shape.INTEGER), "generation", "deletionGracePeriodSeconds");
    Schema emptyIfNull = TEXT.with(new Trait.Default(StringNode.valueOf("")));
    put(fields, Schema.of(new Shape.MapOf(emptyIfNull)), "labels", "annotations");
    fields.put("finalizers", Schema.of(new Shape.ListOf(TEXT)));
    fields.put("ownerReferences", Schema.of(new Shape.ListOf(owner())));
    fields.put("managedFields", Schema.of(new Shape.ListOf(manager())));
    return new Nodes(new TypeGraph(List.of(), Map.of()))
        .detached(Schema.of(new Shape.Struct(fields, false)));
  }

  private static Schema owner() {
    String[] identity = {"apiVersion", "kind", "name", "uid"};
    Map<String, Schema> fields = new LinkedHashMap<>();
    put(fields, TEXT.with(new Constraint.MinSize(Constraint.Measure.LENGTH, 1)), identity);
    put(fields, Schema.of(Shape.BOOLEAN), "controller", "blockOwnerDeletion");
    return Schema.of(new Shape.Struct(fields, false), new Constraint.Required(List.of(identity)));
  }

  private static Schema manager() {
    Map<String, Schema> fields = new LinkedHashMap<>();
    put(fields, TEXT, "manager", "operation", "apiVersion", "time", "fieldsType", "subresource");
    fields.put("fieldsV1", Schema.of(Shape.ANY));
    return Schema.of(new Shape.Struct(fields, false));
  }

  private static void put(Map<String, Schema> fields, Schema schema, String... names) {
    for (String name : names) {
      fields.put(name, schema);
    }
  }
}
