package dev.plumbline.controller.expr;

import static dev.plumbline.controller.expr.Functions.MANY;

import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sprig's functions on dictionaries. Where Sprig changes one in place, these return a copy. */
final class SprigDictionaries {
  private SprigDictionaries() {}

  static void addTo(Functions table) {
    table.add("dict", 0, MANY, SprigDictionaries::dictionary);
    table.add("get", 2, a -> Objects.requireNonNullElse(Values.member(a.map(0), a.string(1)), ""));
    table.add("hasKey", 2, a -> a.map(0).containsKey(a.string(1)));
    table.add("keys", 0, MANY, a -> from(0, a).flatMap(map -> map.keySet().stream()).toList());
    table.add("values", 1, a -> new ArrayList<>(a.map(0).values()));
    table.add("dig", 3, MANY, SprigDictionaries::dig);
  }

  /** The arguments from a position on, which are all dictionaries. */
  private static Stream<Map<?, ?>> from(int position, Arguments a) {
    return IntStream.range(position, a.size()).mapToObj(a::map);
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
}
