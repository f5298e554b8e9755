package dev.plumbline.schema.graph;

import dev.plumbline.schema.Internal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * An API: its kinds, sorted by CRD name, and the types that they refer to.
 *
 * @param types by qualified name, such as {@code io.k8s.api.core.v1.Container}
 */
@RecordBuilder
public record TypeGraph(List<Kind> kinds, Map<String, Schema> types)
    implements TypeGraphBuilder.With {
  public TypeGraph {
    kinds = kinds.stream().sorted(Comparator.comparing(Kind::crdName)).toList();
    types = Collections.unmodifiableMap(new TreeMap<>(types));
  }

  public static TypeGraphBuilder builder() {
    return TypeGraphBuilder.builder();
  }

  public Optional<Kind> kind(String group, String kind) {
    return kinds.stream()
        .filter(each -> each.group().equals(group) && each.names().kind().equals(kind))
        .findFirst();
  }

  public Schema type(String name) {
    Schema type = types.get(name);
    if (type == null) {
      throw new IllegalArgumentException("the graph has no type " + name);
    }
    return type;
  }

  /** A new set of all the CEL rules in the graph. */
  @Internal
  public Set<Constraint.Rule> rules() {
    Set<Constraint.Rule> rules = new HashSet<>();
    Deque<Schema> pending = new ArrayDeque<>(types.values());
    kinds.forEach(kind -> kind.versions().forEach(version -> pending.add(version.schema())));
    while (!pending.isEmpty()) {
      Schema schema = pending.remove();
      rules.addAll(schema.constraints(Constraint.Rule.class));
      pending.addAll(schema.inside());
    }
    return rules;
  }

  /** Replaces each named type and each root schema. */
  @Internal
  public TypeGraph mapSchemas(UnaryOperator<Schema> change) {
    Map<String, Schema> changed = new TreeMap<>(types);
    changed.replaceAll((name, type) -> change.apply(type));
    return new TypeGraph(kinds.stream().map(kind -> kind.mapSchemas(change)).toList(), changed);
  }

  /** A use merged with the type that it names, so that its own shape is never a reference. */
  public Schema resolve(Schema use) {
    return use.shape() instanceof Shape.Ref ref ? resolve(type(ref.typeName())).usedAs(use) : use;
  }
}
