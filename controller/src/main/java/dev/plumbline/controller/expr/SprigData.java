package dev.plumbline.controller.expr;

import static dev.plumbline.controller.expr.Functions.MANY;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;

/** Sprig's functions on numbers, lists, dictionaries and defaults. They convert leniently. */
final class SprigData {
  private SprigData() {}

  static void addTo(Functions table) {
    addIntegers(table);
    addFloats(table);
    addLists(table);
    addDictionaries(table);
    table.add("ternary", 3, a -> a.get(Values.truth(a.get(2)) ? 0 : 1));
    table.add("default", 1, 2, a -> a.get(a.size() == 1 || isEmpty(a.get(1)) ? 0 : 1));
    table.add("empty", 1, a -> isEmpty(a.get(0)));
    table.add("coalesce", 0, MANY, a -> ListFunctions.first(compact(a.all())));
    table.add("toString", 1, a -> Values.text(a.get(0)));
    table.add("toJson mustToJson toRawJson mustToRawJson", 1, a -> JsonValues.compact(a.get(0)));
    table.add("toPrettyJson mustToPrettyJson", 1, a -> JsonValues.indented(a.get(0)));
    table.add("mustFromJson", 1, a -> JsonValues.parse(a.string(0)));
    table.add("fromJson", 1, a -> jsonOrNil(a.string(0)));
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

  private static void addLists(Functions table) {
    table.add("list tuple", 0, MANY, Arguments::all);
    table.add("first mustFirst", 1, a -> ListFunctions.first(a.list(0)));
    table.add("last mustLast", 1, a -> ListFunctions.last(a.list(0)));
    table.add("rest mustRest", 1, a -> Values.slice(a.list(0), 1, Long.MAX_VALUE));
    table.add("append mustAppend push mustPush", 2, a -> inserted(a, a.list(0).size()));
    table.add("prepend mustPrepend", 2, a -> inserted(a, 0));
    table.add("concat", 0, MANY, ListFunctions::concat);
    table.add("reverse mustReverse", 1, ListFunctions::reverse);
    table.add("uniq mustUniq", 1, ListFunctions::unique);
    table.add("compact mustCompact", 1, a -> compact(a.list(0)));
    table.add("without mustWithout", 1, MANY, SprigData::without);
    table.add("has mustHas", 2, a -> Operators.holds(a.get(1), a.get(0)));
    table.add("toStrings", 1, a -> a.list(0).stream().map(Values::text).toList());
    table.add("sortAlpha", 1, a -> a.list(0).stream().map(Values::text).sorted().toList());
  }

  private static void addDictionaries(Functions table) {
    table.add("dict", 0, MANY, SprigData::dictionary);
    table.add("get", 2, a -> Objects.requireNonNullElse(Values.member(a.map(0), a.string(1)), ""));
    table.add("hasKey", 2, a -> a.map(0).containsKey(a.string(1)));
    table.add("keys", 1, a -> new ArrayList<>(a.map(0).keySet()));
    table.add("values", 1, a -> new ArrayList<>(a.map(0).values()));
    table.add("dig", 3, MANY, SprigData::dig);
  }

  private static long integers(Arguments a, LongBinaryOperator operator) {
    return a.all().stream().mapToLong(Numbers::integerOrZero).reduce(operator).orElseThrow();
  }

  private static double floats(Arguments a, DoubleBinaryOperator operator) {
    return a.all().stream().mapToDouble(Numbers::floatOrZero).reduce(operator).orElseThrow();
  }

  private static boolean isEmpty(@Nullable Object value) {
    return value == null
        || Values.equal(value, 0L)
        || List.of(false, "", List.of(), Map.of()).contains(value);
  }

  private static List<?> compact(List<?> items) {
    return items.stream().filter(item -> !isEmpty(item)).toList();
  }

  private static List<?> inserted(Arguments a, int position) {
    List<@Nullable Object> items = a.list(0);
    items.add(position, a.get(1));
    return items;
  }

  private static List<?> without(Arguments a) {
    Set<?> unwanted = new HashSet<>(a.all().subList(1, a.size()));
    return a.list(0).stream().filter(item -> !unwanted.contains(item)).toList();
  }

  private static Map<String, ?> dictionary(Arguments a) {
    Map<String, @Nullable Object> map = new TreeMap<>();
    for (int key = 0; key < a.size(); key += 2) {
      map.put(Values.text(a.get(key)), key + 1 < a.size() ? a.get(key + 1) : "");
    }
    return map;
  }

  /** The arguments are the keys, the fallback and the dictionary. */
  private static @Nullable Object dig(Arguments a) {
    Object value = a.map(a.size() - 1);
    for (int key = 0; key < a.size() - 2; key++) {
      if (!(value instanceof Map<?, ?> map && map.containsKey(a.string(key)))) {
        return a.get(a.size() - 2);
      }
      value = map.get(a.string(key));
    }
    return value;
  }

  private static @Nullable Object jsonOrNil(String text) {
    try {
      return JsonValues.parse(text);
    } catch (ExpressionException notJson) {
      return null;
    }
  }
}
