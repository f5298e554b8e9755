package dev.plumbline.controller.view;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A read-only list over a JSON array; empty over anything else. */
public final class ListView<T> extends AbstractList<T> implements RandomAccess {
  private final JsonNode json;
  private final Function<JsonNode, T> item;

  ListView(JsonNode json, Function<JsonNode, T> item) {
    this.json = json;
    this.item = item;
  }

  public JsonNode json() {
    return json;
  }

  /** The first item whose {@code name} is the given one, or else a view that is not set. */
  public T named(String name) {
    return item.apply(Trees.named(json, name));
  }

  /** As {@link #named}, for many look-ups. It does not see later changes to the list. */
  public Function<String, T> byName() {
    Map<String, JsonNode> index = new HashMap<>();
    json.forEach(entry -> index.putIfAbsent(Trees.name(entry), entry));
    return name -> item.apply(index.getOrDefault(name, Trees.missing()));
  }

  @Override
  public T get(int index) {
    return item.apply(json.path(Objects.checkIndex(index, size())));
  }

  @Override
  public int size() {
    return json.isArray() ? json.size() : 0;
  }
}
