package dev.plumbline.schema.graph;

import dev.plumbline.schema.finding.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A named type, or one use of a type: a field, a list's item or a map's value. On a {@link
 * Shape.Ref}, constraints add to those of the named type and traits replace its traits.
 */
public record Schema(Shape shape, List<Constraint> constraints, List<Trait> traits, Origin origin) {
  public Schema {
    constraints = List.copyOf(constraints);
    traits = List.copyOf(traits);
  }

  public static Schema of(Shape shape, Constraint... constraints) {
    return new Schema(shape, List.of(constraints), List.of(), Origin.NONE);
  }

  public Schema withShape(Shape newShape) {
    return new Schema(newShape, constraints, traits, origin);
  }

  public Schema withConstraints(List<Constraint> newConstraints) {
    return new Schema(shape, newConstraints, traits, origin);
  }

  public Schema withOrigin(Origin newOrigin) {
    return new Schema(shape, constraints, traits, newOrigin);
  }

  /** Adds a constraint. */
  public Schema with(Constraint constraint) {
    List<Constraint> all = new ArrayList<>(constraints);
    all.add(constraint);
    return withConstraints(all);
  }

  /** Sets a trait, in place of any of its sort. */
  public Schema with(Trait trait) {
    List<Trait> all = new ArrayList<>(without(trait.getClass()).traits);
    all.add(trait);
    return new Schema(shape, constraints, all, origin);
  }

  public Schema without(Class<? extends Trait> sort) {
    return has(sort)
        ? new Schema(
            shape,
            constraints,
            traits.stream().filter(trait -> !sort.isInstance(trait)).toList(),
            origin)
        : this;
  }

  public <T extends Trait> Optional<T> trait(Class<T> sort) {
    for (Trait trait : traits) {
      if (sort.isInstance(trait)) {
        return Optional.of(sort.cast(trait));
      }
    }
    return Optional.empty();
  }

  public boolean has(Class<? extends Trait> sort) {
    return trait(sort).isPresent();
  }

  /** The constraints of one sort. */
  public <C extends Constraint> List<C> constraints(Class<C> sort) {
    List<C> found = new ArrayList<>(0);
    for (Constraint constraint : constraints) {
      if (sort.isInstance(constraint)) {
        found.add(sort.cast(constraint));
      }
    }
    return found;
  }

  /** The fields that an object must always set. */
  public List<String> required() {
    return constraints(Constraint.Required.class).stream()
        .flatMap(required -> required.fields().stream())
        .distinct()
        .toList();
  }
}
