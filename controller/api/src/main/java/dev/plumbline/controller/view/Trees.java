package dev.plumbline.controller.view;

import dev.plumbline.model.Choice;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.core.io.NumberOutput;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** The shapes that recur in Argo's trees: lists keyed by name, lists of ids, and times. */
public final class Trees {
  private static final long BYTES_PER_VALUE = 100;

  private Trees() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ArrayNode array() {
    return JsonNodeFactory.instance.arrayNode();
  }

  public static ArrayNode array(Collection<String> texts) {
    ArrayNode array = array();
    texts.forEach(array::add);
    return array;
  }

  /** A new object that shares the given one's values; empty for anything but an object. */
  public static ObjectNode copy(JsonNode object) {
    ObjectNode copy = object();
    object.forEachEntry(copy::set);
    return copy;
  }

  /** A copy that shares nothing with the object; empty for anything but an object. */
  public static ObjectNode deepCopy(JsonNode object) {
    return object instanceof ObjectNode given ? given.deepCopy() : object();
  }

  /** A copy of a tree with its keys changed, and the values that are no list or object. */
  public static JsonNode map(
      JsonNode tree, UnaryOperator<String> keys, UnaryOperator<JsonNode> leaves) {
    if (tree.isObject()) {
      ObjectNode object = object();
      tree.forEachEntry((key, value) -> object.set(keys.apply(key), map(value, keys, leaves)));
      return object;
    } else if (tree.isArray()) {
      ArrayNode array = array();
      tree.forEach(item -> array.add(map(item, keys, leaves)));
      return array;
    }
    return leaves.apply(tree);
  }

  public static JsonNode missing() {
    return MissingNode.getInstance();
  }

  /** A string, number or boolean as text; empty for anything else. A number has no exponent. */
  public static String text(JsonNode value) {
    if (value.isFloatingPointNumber()) {
      // Unlike Java 17's own conversion, this gives the fewest digits that identify the number.
      return new BigDecimal(NumberOutput.toString(value.doubleValue(), true))
          .stripTrailingZeros()
          .toPlainString();
    }
    return isScalar(value) ? value.asString() : "";
  }

  /** As {@link #text}, but tells an empty string from no value. */
  public static Optional<String> textIfSet(JsonNode value) {
    return isScalar(value) ? Optional.of(text(value)) : Optional.empty();
  }

  private static boolean isScalar(JsonNode value) {
    return value.isString() || value.isNumber() || value.isBoolean();
  }

  static <E extends Choice> Optional<E> choice(JsonNode value, E[] choices) {
    String text = text(value);
    for (E choice : choices) {
      if (choice.is(text)) {
        return Optional.of(choice);
      }
    }
    return Optional.empty();
  }

  /** About the bytes of memory that a tree takes, which for short values is many times its JSON. */
  public static long footprint(JsonNode tree) {
    if (tree.isString()) {
      return footprint(tree.stringValue());
    }
    long bytes = BYTES_PER_VALUE;
    for (String key : tree.propertyNames()) {
      bytes += key.length();
    }
    for (JsonNode child : tree) {
      bytes += footprint(child);
    }
    return bytes;
  }

  /** The same for a text as a value of a tree. */
  public static long footprint(String text) {
    return BYTES_PER_VALUE + (long) Character.BYTES * text.length();
  }

  public static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asString).toList();
  }

  /** The {@code name} of a list entry. */
  public static String name(JsonNode entry) {
    return text(entry.path("name"));
  }

  /** The entry of that name, or a missing node. */
  public static JsonNode named(JsonNode list, String name) {
    for (JsonNode entry : list) {
      if (name(entry).equals(name)) {
        return entry;
      }
    }
    return MissingNode.getInstance();
  }

  /** A new list in which the entry takes the place of its namesake, or else comes last. */
  public static ArrayNode withNamed(JsonNode list, JsonNode entry) {
    return withNamed(list, List.of(entry));
  }

  /** The same for many entries. */
  public static ArrayNode withNamed(JsonNode list, List<JsonNode> entries) {
    Map<String, JsonNode> byName = new LinkedHashMap<>();
    entries.forEach(entry -> byName.put(name(entry), entry));
    ArrayNode result = array();
    list.forEach(old -> result.add(byName.getOrDefault(name(old), old)));
    list.forEach(old -> byName.remove(name(old)));
    return result.addAll(byName.values());
  }

  /** Sets a field, or removes it if the value is an empty list or object. */
  public static void setUnlessEmpty(ObjectNode target, String field, JsonNode value) {
    if (value.isEmpty()) {
      target.remove(field);
    } else {
      target.set(field, value);
    }
  }

  public static Optional<Instant> time(JsonNode field) {
    return field.stringValueOpt().filter(text -> !text.isEmpty()).map(Instant::parse);
  }

  /** RFC 3339, in whole seconds. */
  public static String timeText(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
