package dev.plumbline.maven.compat;

import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Constraint.Measure;
import dev.plumbline.schema.graph.Schema;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** What a schema's bounds on numbers and sizes amount to. */
record Bounds(Schema schema) {
  static boolean isBound(Constraint constraint) {
    return constraint instanceof Constraint.Minimum
        || constraint instanceof Constraint.Maximum
        || constraint instanceof Constraint.MultipleOf
        || constraint instanceof Constraint.MinSize
        || constraint instanceof Constraint.MaxSize;
  }

  long minSize(Measure measure) {
    return schema.constraints(Constraint.MinSize.class).stream()
        .filter(size -> size.of() == measure)
        .mapToLong(Constraint.MinSize::limit)
        .max()
        .orElse(0);
  }

  long maxSize(Measure measure) {
    return schema.constraints(Constraint.MaxSize.class).stream()
        .filter(size -> size.of() == measure)
        .mapToLong(Constraint.MaxSize::limit)
        .min()
        .orElse(Long.MAX_VALUE);
  }

  boolean imply(Constraint wanted) {
    if (wanted instanceof Constraint.MinSize size) {
      return minSize(size.of()) >= size.limit();
    }
    if (wanted instanceof Constraint.MaxSize size) {
      return maxSize(size.of()) <= size.limit();
    }
    if (wanted instanceof Constraint.MultipleOf multiple) {
      List<BigDecimal> divisors = new ArrayList<>(isWhole() ? List.of(BigDecimal.ONE) : List.of());
      schema.constraints(Constraint.MultipleOf.class).forEach(each -> divisors.add(each.divisor()));
      return multiple.divisor().signum() > 0
          && divisors.stream().anyMatch(known -> known.remainder(multiple.divisor()).signum() == 0);
    }
    if (wanted instanceof Constraint.Minimum minimum) {
      return implies(
          schema.constraints(Constraint.Minimum.class),
          minimum,
          BigDecimal.valueOf(Long.MIN_VALUE));
    }
    List<Constraint.Minimum> mirrored =
        schema.constraints(Constraint.Maximum.class).stream().map(Bounds::mirror).toList();
    return implies(
        mirrored, mirror((Constraint.Maximum) wanted), BigDecimal.valueOf(-Long.MAX_VALUE));
  }

  private boolean implies(
      List<Constraint.Minimum> known, Constraint.Minimum wanted, BigDecimal leastInteger) {
    if (isWhole()) {
      BigDecimal least =
          known.stream().map(Bounds::leastWhole).reduce(leastInteger, BigDecimal::max);
      return least.compareTo(leastWhole(wanted)) >= 0;
    }
    return known.stream()
        .anyMatch(
            each ->
                each.limit().compareTo(wanted.limit())
                    >= (wanted.exclusive() && !each.exclusive() ? 1 : 0));
  }

  private boolean isWhole() {
    return !ValueType.of(schema.shape()).contains(ValueType.FRACTION);
  }

  private static BigDecimal leastWhole(Constraint.Minimum bound) {
    return bound.exclusive()
        ? bound.limit().setScale(0, RoundingMode.FLOOR).add(BigDecimal.ONE)
        : bound.limit().setScale(0, RoundingMode.CEILING);
  }

  /** An upper bound on a number is a lower bound on its negation. */
  private static Constraint.Minimum mirror(Constraint.Maximum bound) {
    return new Constraint.Minimum(bound.limit().negate(), bound.exclusive());
  }
}
