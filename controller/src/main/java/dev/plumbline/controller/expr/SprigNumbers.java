package dev.plumbline.controller.expr;

import static dev.plumbline.controller.expr.Functions.MANY;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/** Sprig's arithmetic. Whatever is no number counts as zero. */
final class SprigNumbers {
  private SprigNumbers() {}

  static void addTo(Functions table) {
    addIntegers(table);
    addFloats(table);
  }

  private static void addIntegers(Functions table) {
    table.add("int int64 atoi", 1, a -> Numbers.integerOrZero(a.get(0)));
    table.add("add", 1, MANY, a -> integers(a, Long::sum));
    table.add("add1", 1, a -> Numbers.integerOrZero(a.get(0)) + 1);
    table.add("sub", 2, a -> integers(a, (x, y) -> x - y));
    table.add("mul", 1, MANY, a -> integers(a, (x, y) -> x * y));
    table.add("div", 2, a -> integers(a, (x, y) -> x / y));
    table.add("mod", 2, a -> integers(a, (x, y) -> x % y));
    table.add("max biggest", 1, MANY, a -> integers(a, Math::max));
    table.add("min", 1, MANY, a -> integers(a, Math::min));
    table.add("until", 1, a -> Operators.range(0, a.integer(0) - 1, a.budget()));
    table.add(
        "randInt",
        2,
        a -> integers(a, (x, y) -> x < y ? ThreadLocalRandom.current().nextLong(x, y) : x));
  }

  private static void addFloats(Functions table) {
    table.add("float64", 1, a -> Numbers.floatOrZero(a.get(0)));
    table.add("addf", 1, MANY, a -> floats(a, Double::sum));
    table.add("add1f", 1, a -> Numbers.floatOrZero(a.get(0)) + 1);
    table.add("subf", 1, MANY, a -> floats(a, (x, y) -> x - y));
    table.add("mulf", 1, MANY, a -> floats(a, (x, y) -> x * y));
    table.add("divf", 1, MANY, a -> floats(a, (x, y) -> x / y));
    table.add("maxf", 1, MANY, a -> floats(a, Math::max));
    table.add("minf", 1, MANY, a -> floats(a, Math::min));
    table.add("ceil", 1, a -> Math.ceil(Numbers.floatOrZero(a.get(0))));
    table.add("floor", 1, a -> Math.floor(Numbers.floatOrZero(a.get(0))));
    table.add(
        "round",
        2,
        a ->
            floats(
                a,
                (x, places) -> Math.floor(x * Math.pow(10, places) + 0.5) / Math.pow(10, places)));
  }

  private static long integers(Arguments a, LongBinaryOperator operator) {
    return a.all().stream().mapToLong(Numbers::integerOrZero).reduce(operator).orElseThrow();
  }

  private static double floats(Arguments a, DoubleBinaryOperator operator) {
    return a.all().stream().mapToDouble(Numbers::floatOrZero).reduce(operator).orElseThrow();
  }
}
