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
final class Nodes {
  private final TypeGraph graph;
  private final IdentityHashMap<Schema, Node> roots = new IdentityHashMap<>();
  private final IdentityHashMap<Shape, Node.Parts> namedParts = new IdentityHashMap<>();
  private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

  Nodes(TypeGraph graph) {
    this.graph = graph;
  }

  TypeGraph graph() {
    return graph;
  }

  synchronized Node root(Schema schema) {
    Node root = roots.get(schema);
    if (root == null) {
      root = new Node(this, schema, true);
      roots.put(schema, root);
    }
    return root;
  }

  /** A node for a caller's own schema, which is not kept. */
  Node detached(Schema schema) {
    return new Node(this, schema, false);
  }

  /** All uses of a named type share its parts, which is what ends a recursion. */
  synchronized Node.Parts partsOfNamed(Shape shape) {
    Node.Parts parts = namedParts.get(shape);
    if (parts == null) {
      parts = Node.Parts.of(this, shape);
      namedParts.put(shape, parts);
    }
    return parts;
  }

  Pattern pattern(String regex) {
    Pattern pattern = patterns.get(regex);
    return pattern != null ? pattern : patterns.computeIfAbsent(regex, Re2::compile);
  }
}
