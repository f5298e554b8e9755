package dev.plumbline.schema.validate;

import com.google.re2j.Pattern;
import dev.plumbline.schema.format.Re2;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What has been prepared of a graph so far. Keyed by identity: a schema's hash covers all below it.
 */
final class PreparedSchemas {
  private final TypeGraph graph;
  private final IdentityHashMap<Schema, PreparedSchema> roots = new IdentityHashMap<>();
  private final IdentityHashMap<Shape, PreparedSchema.Parts> namedParts = new IdentityHashMap<>();
  private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

  PreparedSchemas(TypeGraph graph) {
    this.graph = graph;
  }

  TypeGraph graph() {
    return graph;
  }

  synchronized PreparedSchema root(Schema schema) {
    PreparedSchema root = roots.get(schema);
    if (root == null) {
      root = new PreparedSchema(this, schema, true);
      roots.put(schema, root);
    }
    return root;
  }

  /** Prepares a caller's own schema, which is not kept. */
  PreparedSchema detached(Schema schema) {
    return new PreparedSchema(this, schema, false);
  }

  /** All uses of a named type share its parts, which is what ends a recursion. */
  synchronized PreparedSchema.Parts partsOfNamed(Shape shape) {
    PreparedSchema.Parts parts = namedParts.get(shape);
    if (parts == null) {
      parts = PreparedSchema.Parts.of(this, shape);
      namedParts.put(shape, parts);
    }
    return parts;
  }

  Pattern pattern(String regex) {
    Pattern pattern = patterns.get(regex);
    return pattern != null ? pattern : patterns.computeIfAbsent(regex, Re2::compile);
  }
}
