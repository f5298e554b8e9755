package dev.plumbline.it.agreement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Changes one thing in the spec of a manifest, knowing no schema. Most changes borrow from the same
 * place in another manifest, so that the result is well typed and only a rule can refuse it.
 */
final class Mutator {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final List<JsonNode> ODD_VALUES =
      List.of(
          NODES.nullNode(),
          NODES.booleanNode(true),
          NODES.numberNode(-1),
          NODES.numberNode(0),
          NODES.numberNode(70_000),
          NODES.numberNode(0.5),
          NODES.stringNode(""),
          NODES.stringNode("*"),
          NODES.stringNode("/a/../b"),
          NODES.stringNode("10.0.0.1"),
          NODES.stringNode("A b"),
          NODES.stringNode("x".repeat(300)),
          NODES.arrayNode(),
          NODES.objectNode());

  private record Place(String pattern, JsonNode container) {}

  private final Random random;
  private final Map<String, List<JsonNode>> seen = new HashMap<>();

  Mutator(List<? extends JsonNode> manifests, long seed) {
    this.random = new Random(seed);
    for (JsonNode manifest : manifests) {
      places(manifest)
          .forEach(
              place ->
                  seen.computeIfAbsent(place.pattern, unused -> new ArrayList<>())
                      .add(place.container));
    }
  }

  JsonNode mutate(JsonNode manifest) {
    JsonNode copy = manifest.deepCopy();
    while (copy.equals(manifest)) {
      Place place = pick(places(copy));
      JsonNode donor = pick(seen.get(place.pattern)).deepCopy();
      if (place.container instanceof ObjectNode object && donor.isObject()) {
        change(object, donor);
      } else if (place.container instanceof ArrayNode list && donor.isArray()) {
        change(list, donor);
      }
    }
    return copy;
  }

  private void change(ObjectNode object, JsonNode donor) {
    String own = pick(List.copyOf(object.propertyNames()));
    String borrowed = pick(List.copyOf(donor.propertyNames()));
    switch (random.nextInt(8)) {
      case 0 -> object.set(own + "s", object.remove(own));
      case 1, 2 -> object.remove(own);
      case 3, 4 -> object.set(own, pick(ODD_VALUES));
      default -> object.set(borrowed, donor.get(borrowed));
    }
  }

  private void change(ArrayNode list, JsonNode donor) {
    int index = random.nextInt(list.size());
    switch (random.nextInt(5)) {
      case 0 -> list.remove(index);
      case 1 -> list.set(index, pick(ODD_VALUES));
      case 2 -> list.add(list.get(index));
      default -> list.add(donor.get(random.nextInt(donor.size())));
    }
  }

  private static List<Place> places(JsonNode manifest) {
    List<Place> places = new ArrayList<>();
    collect(manifest.get("kind").stringValue(), manifest.path("spec"), places);
    return places;
  }

  private static void collect(String pattern, JsonNode node, List<Place> places) {
    if (node.isEmpty()) {
      return;
    }
    places.add(new Place(pattern, node));
    node.properties()
        .forEach(field -> collect(pattern + "." + field.getKey(), field.getValue(), places));
    if (node.isArray()) {
      node.forEach(item -> collect(pattern + "[]", item, places));
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
