package dev.plumbline.generator.compat;

import static dev.plumbline.generator.compat.ScalarSamples.lazily;

import dev.plumbline.generator.pattern.StringSearch;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Constraint.Measure;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Values that the baseline takes, the smallest first. It varies only what some constraints mention,
 * and gives up after a fixed number of tries.
 */
final class Samples {
  /** The key used where any will do. */
  static final String KEY = "example";

  private static final int MOST_TRIES = 4000;
  private static final int MOST_TRIES_FOR_ONE_VALUE = 400;
  private static final int MOST_ITEMS = 300;
  private static final int MOST_CHANGED_FIELDS = 3;
  private static final int VALUES_PER_FIELD = 12;
  private static final int DEEPEST = 24;

  private record SampleRequest(int count, List<Constraint> focus) {}

  private final Release baseline;
  private final Map<StringSearch, Optional<String>> strings = new HashMap<>();
  private final IdentityHashMap<Schema, Map<SampleRequest, List<JsonNode>>> known =
      new IdentityHashMap<>();
  private int tries;
  private int depth;

  Samples(Release baseline) {
    this.baseline = baseline;
  }

  /** Allows the full number of tries again. */
  void restart() {
    tries = 0;
  }

  /** Values of a schema, among them those near the edges of the constraints in {@code focus}. */
  Stream<JsonNode> of(Schema schema, List<Constraint> focus) {
    List<Constraint> all =
        Stream.concat(focus.stream(), minimumConstraints(schema).stream()).toList();
    List<Constraint.Values> listed = schema.constraints(Constraint.Values.class);
    if (!listed.isEmpty()) {
      return valid(schema, listed.get(0).allowed().stream().filter(value -> !value.isNull()));
    }
    MentionedValues mentions = MentionedValues.of(all);
    return valid(
        schema,
        lazily(
            // The author's example of a scalar reads better than one that is made up.
            () -> examples(schema).filter(JsonNode::isValueNode),
            // A nested stream is made whole, which would spend all tries on larger objects.
            () ->
                schema.shape() instanceof Shape.Struct
                    ? Stream.of(least(schema, Map.of()))
                    : Stream.empty(),
            () ->
                ValueType.of(schema.shape()).stream()
                    .flatMap(type -> candidates(schema, type, all, mentions)),
            mentions::values,
            () -> schema.trait(Trait.Default.class).map(Trait.Default::value).stream(),
            () -> examples(schema)));
  }

  private static Stream<JsonNode> examples(Schema schema) {
    return schema.trait(Trait.Example.class).map(Trait.Example::value).stream();
  }

  /** Values of a list or object that hold a given one. */
  Stream<JsonNode> around(Schema container, String name, JsonNode inner) {
    if (container.shape() instanceof Shape.ListOf list) {
      int size =
          (int)
              Math.min(
                  MOST_ITEMS, Math.max(1, new EffectiveBounds(container).minSize(Measure.ITEMS)));
      return valid(
          container,
          lists(baseline.resolve(list.item()), minimumConstraints(container), inner, size));
    }
    return valid(container, objects(container, Map.of(name, inner), minimumConstraints(container)));
  }

  /** The constraints that the smallest value may fail to meet. */
  private static List<Constraint> minimumConstraints(Schema schema) {
    return schema.constraints().stream()
        .filter(
            each -> !(each instanceof Constraint.MaxSize || each instanceof Constraint.Required))
        .toList();
  }

  private Stream<JsonNode> valid(Schema schema, Stream<? extends JsonNode> candidates) {
    return candidates
        .distinct()
        .limit(MOST_TRIES_FOR_ONE_VALUE)
        .filter(candidate -> isTaken(schema, candidate))
        .map(JsonNode.class::cast);
  }

  /**
   * When the tries are spent, the descent ends, but the values that are made are still validated.
   */
  private boolean isTaken(Schema schema, JsonNode candidate) {
    tries++;
    return baseline.accepts(schema, candidate);
  }

  private List<JsonNode> first(int count, Schema schema, List<Constraint> focus) {
    // The limit ends the descent into a type that requires itself.
    if (depth >= DEEPEST || tries >= MOST_TRIES) {
      return List.of();
    }
    Map<SampleRequest, List<JsonNode>> cached =
        known.computeIfAbsent(schema, unseen -> new HashMap<>());
    SampleRequest request = new SampleRequest(count, focus);
    List<JsonNode> values = cached.get(request);
    if (values == null) {
      depth++;
      values = of(schema, focus).limit(count).toList();
      depth--;
      if (tries < MOST_TRIES) {
        cached.put(request, values);
      }
    }
    return values;
  }

  private Optional<String> string(StringSearch search) {
    return strings.computeIfAbsent(search, unseen -> unseen.run().example());
  }

  private Stream<? extends JsonNode> candidates(
      Schema schema, ValueType type, List<Constraint> focus, MentionedValues mentions) {
    if (type == ValueType.LIST) {
      Schema item =
          schema.shape() instanceof Shape.ListOf list
              ? baseline.resolve(list.item())
              : Schema.of(Shape.STRING);
      return lazily(
          () -> Stream.of(JsonNodeFactory.instance.arrayNode()),
          () ->
              sizes(mentions)
                  .flatMap(
                      size ->
                          first(size == 1 ? VALUES_PER_FIELD : 1, item, focus).stream()
                              .flatMap(head -> lists(item, focus, head, size))));
    }
    return type == ValueType.OBJECT
        ? objects(schema, Map.of(), focus)
        : new ScalarSamples(schema, mentions, this::string).of(type);
  }

  private static Stream<Integer> sizes(MentionedValues mentions) {
    Stream<Integer> mentioned =
        mentions
            .numbers()
            .filter(
                size -> size.signum() > 0 && size.compareTo(BigDecimal.valueOf(MOST_ITEMS)) <= 0)
            .map(BigDecimal::intValue);
    return Stream.concat(Stream.of(1, 2), mentioned).distinct();
  }

  /** Lists of one size that start with a given item: all the same, then all different. */
  private Stream<JsonNode> lists(Schema item, List<Constraint> focus, JsonNode head, int size) {
    return lazily(
            () -> Stream.of(Collections.nCopies(size, head)),
            () ->
                size == 1
                    ? Stream.empty()
                    : distinctFrom(item, focus, head, size)
                        .map(all -> all.distinct().limit(size).toList()))
        .map(items -> JsonNodeFactory.instance.arrayNode().addAll(items));
  }

  /** Sequences of distinct values that start with {@code head}. Objects differ in one field. */
  private Stream<Stream<JsonNode>> distinctFrom(
      Schema schema, List<Constraint> focus, JsonNode head, int count) {
    if (head instanceof ObjectNode object && schema.shape() instanceof Shape.Struct struct) {
      return Stream.concat(object.propertyNames().stream(), struct.fields().keySet().stream())
          .distinct()
          .flatMap(
              name ->
                  baseline
                      .field(schema, name)
                      .filter(field -> field.shape() instanceof Shape.Scalar)
                      .stream()
                      .flatMap(
                          field ->
                              first(1, field, focus).stream()
                                  .flatMap(
                                      value ->
                                          distinctFrom(
                                              field,
                                              focus,
                                              object.has(name) ? object.get(name) : value,
                                              count)))
                      .map(
                          values ->
                              Stream.concat(
                                  Stream.of(head),
                                  values.map(value -> with(object, name, value)))));
    }
    return Stream.of(
        lazily(
            () -> Stream.of(head),
            () -> valid(schema, ScalarSamples.numbered(head, count)),
            () -> first(count, schema, focus).stream()));
  }

  /** The object with some fixed fields, and those that it must have. */
  private ObjectNode least(Schema schema, Map<String, JsonNode> fixed) {
    ObjectNode least = JsonNodeFactory.instance.objectNode();
    if (!schema.constraints(Constraint.EmbeddedResource.class).isEmpty()) {
      least.put("apiVersion", "example.com/v1").put("kind", "Example");
    }
    for (String name : schema.required()) {
      if (!fixed.containsKey(name) && !least.has(name)) {
        baseline
            .field(schema, name)
            .filter(field -> !field.has(Trait.Default.class))
            .flatMap(field -> first(1, field, List.of()).stream().findFirst())
            .ifPresent(value -> least.set(name, value));
      }
    }
    return least.setAll(fixed);
  }

  /** The least object with some fixed fields, then its variations with ever more fields changed. */
  private Stream<JsonNode> objects(
      Schema schema, Map<String, JsonNode> fixed, List<Constraint> focus) {
    ObjectNode least = least(schema, fixed);
    MentionedValues mentions = MentionedValues.of(focus);
    List<String> free =
        mentions
            .fields()
            .filter(name -> !fixed.containsKey(name) && isDeclared(schema, name))
            .toList();
    Map<String, List<JsonNode>> values = new HashMap<>();
    Function<String, List<JsonNode>> options =
        name ->
            values.computeIfAbsent(
                name,
                key -> first(VALUES_PER_FIELD, baseline.field(schema, key).orElseThrow(), focus));
    return lazily(
        () ->
            IntStream.rangeClosed(0, MOST_CHANGED_FIELDS)
                .boxed()
                .flatMap(changes -> vary(least, free, changes, options)),
        () -> sizes(mentions).flatMap(size -> grown(schema, least, size, focus)));
  }

  private static boolean isDeclared(Schema schema, String name) {
    return schema.shape() instanceof Shape.Struct struct && struct.fields().containsKey(name);
  }

  private static Stream<JsonNode> vary(
      ObjectNode object,
      List<String> fields,
      int changes,
      Function<String, List<JsonNode>> options) {
    if (changes == 0) {
      return Stream.of(object);
    }
    return IntStream.range(0, fields.size())
        .boxed()
        .flatMap(
            i ->
                options.apply(fields.get(i)).stream()
                    .flatMap(
                        value ->
                            vary(
                                with(object, fields.get(i), value),
                                fields.subList(i + 1, fields.size()),
                                changes - 1,
                                options)));
  }

  /** The object with fields added until it has a given number. */
  private Stream<JsonNode> grown(
      Schema schema, ObjectNode least, int size, List<Constraint> focus) {
    List<String> names =
        new ArrayList<>(
            schema.shape() instanceof Shape.Struct struct ? struct.fields().keySet() : List.of());
    IntStream.rangeClosed(1, size).forEach(n -> names.add(KEY + n));
    if (size == 1 && schema.shape() instanceof Shape.MapOf map) {
      return first(VALUES_PER_FIELD, baseline.resolve(map.value()), focus).stream()
          .map(value -> with(least, KEY, value));
    }
    ObjectNode object = least.deepCopy();
    for (String name : names) {
      if (object.size() < size && !object.has(name)) {
        baseline
            .field(schema, name)
            .ifPresent(
                field -> first(1, field, List.of()).forEach(value -> object.set(name, value)));
      }
    }
    return Stream.of(object);
  }

  private static ObjectNode with(ObjectNode object, String name, JsonNode value) {
    return object.objectNode().setAll(object).set(name, value);
  }
}
