package dev.plumbline.controller.expr;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Variables by their flat names, such as {@code inputs.parameters.city}. A scope is immutable, and
 * what is added later hides what was added earlier.
 */
public final class Scope {
  public static final Scope EMPTY = new Scope(List.of(), null);

  /** What a look-up gives for an output of a call that did not run. */
  public static final Object ABSENT = new Object();

  /** Newest first. */
  private final List<Layer> layers;

  private final @Nullable Instant now;

  private record Layer(
      NavigableMap<String, Object> listed, Function<String, @Nullable Object> lookup) {}

  private Scope(List<Layer> layers, @Nullable Instant now) {
    this.layers = layers;
    this.now = now;
  }

  public Scope with(String name, String value) {
    return withValue(name, value);
  }

  public Scope with(Map<String, String> values) {
    return withListed(new TreeMap<>(values));
  }

  /** Adds all of another scope. */
  public Scope with(Scope newer) {
    List<Layer> all = new ArrayList<>(newer.layers);
    all.addAll(layers);
    return new Scope(all, newer.now == null ? now : newer.now);
  }

  /**
   * Adds a number, boolean, {@link Instant}, list, map or JSON tree; null is nil in an expression
   * and an error in a simple tag. Every value is data, except that the author's tags in a {@link
   * TaggedText} are resolved where it is read.
   */
  public Scope withValue(String name, @Nullable Object value) {
    return withValues(Collections.singletonMap(name, value));
  }

  /** As {@link #withValue} for each entry, in one layer, so that look-ups stay quick. */
  public Scope withValues(Map<String, ? extends @Nullable Object> values) {
    NavigableMap<String, Object> adopted = new TreeMap<>();
    values.forEach(
        (name, value) ->
            adopted.put(
                name,
                value instanceof TaggedText text && !TaggedText.markedForm(text).isEmpty()
                    ? text
                    : Objects.requireNonNullElse(ExpressionValues.fromJava(value), ABSENT)));
    return withListed(adopted);
  }

  /**
   * Adds variables that are worked out only when read.
   *
   * @param lookup gives a name's text, {@link #ABSENT}, or null if it does not know the name
   */
  public Scope withLookup(Function<String, @Nullable Object> lookup) {
    return with(new Scope(List.of(new Layer(Collections.emptyNavigableMap(), lookup)), null));
  }

  /** This scope without the variables whose names start with the prefix. */
  public Scope without(String prefix) {
    return mapValues((name, value) -> name.startsWith(prefix) ? null : value);
  }

  /** This scope with each value changed as it is read; null makes the name unknown. */
  Scope mapValues(BiFunction<String, @Nullable Object, @Nullable Object> change) {
    List<Layer> changed = new ArrayList<>(layers.size());
    for (Layer layer : layers) {
      changed.add(
          new Layer(layer.listed(), name -> change.apply(name, layer.lookup().apply(name))));
    }
    return new Scope(changed, now);
  }

  /** Fixes the time that {@code now()} gives, which is otherwise the system's. */
  public Scope withNow(Instant time) {
    return new Scope(layers, time);
  }

  /** Whether the name has a value or is absent. */
  public boolean knows(String name) {
    return find(name) != null;
  }

  public boolean isAbsent(String name) {
    return ABSENT.equals(find(name));
  }

  /** The text that a simple tag gives; empty if the name is unknown or absent. */
  public Optional<String> text(String name) {
    return Optional.ofNullable(new Substitution(this, false).plainValues().find(name))
        .filter(value -> !ABSENT.equals(value))
        .map(ExpressionValues::text);
  }

  Instant now() {
    return now == null ? Instant.now() : now;
  }

  @Nullable Object find(String name) {
    for (Layer layer : layers) {
      Object value = layer.lookup().apply(name);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  /** As {@link #find}, but a name that is the prefix of others gives them as nested maps. */
  @Nullable Object findNested(String name) {
    NavigableMap<String, Object> below = new TreeMap<>();
    for (Layer layer : layers) {
      for (String key : layer.listed().subMap(name + '.', true, name + '/', false).keySet()) {
        below.computeIfAbsent(key, layer.lookup());
      }
    }
    return below.isEmpty() ? find(name) : nest(below, name.length() + 1, 0);
  }

  private static Map<String, @Nullable Object> nest(
      NavigableMap<String, Object> flat, int start, int depth) {
    Map<String, @Nullable Object> nested = new TreeMap<>();
    flat.forEach(
        (name, value) -> {
          int dot = name.indexOf('.', start);
          // A label such as example.com/team is one key, dots and all.
          if (dot < 0 || name.indexOf('/', start) >= 0 || depth == EvaluationBudget.MAX_NESTING) {
            nested.put(name.substring(start), ABSENT.equals(value) ? null : value);
          } else if (!(nested.get(name.substring(start, dot)) instanceof Map)) {
            String prefix = name.substring(0, dot);
            nested.put(
                name.substring(start, dot),
                nest(flat.subMap(prefix + '.', true, prefix + '/', false), dot + 1, depth + 1));
          }
        });
    return nested;
  }

  private Scope withListed(NavigableMap<String, Object> values) {
    return with(new Scope(List.of(new Layer(values, values::get)), null));
  }
}
