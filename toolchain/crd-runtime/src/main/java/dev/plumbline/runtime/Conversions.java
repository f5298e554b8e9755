package dev.plumbline.runtime;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An operator's functions between the versions of its kinds, for {@link Webhooks} and {@link
 * RoundTrips}. Functions are chained, so each version needs a pair to only one other.
 *
 * <p>A function converts all but the metadata, the status included. If its result has no metadata,
 * the original's is kept. Otherwise only the labels and annotations are taken from the result.
 */
public final class Conversions {
  static final String RULE = "runtime.conversion";

  private record Step<A extends HasMetadata>(
      ModelClass<A> from, ModelClass<?> to, Function<A, ? extends HasMetadata> function) {}

  private final TypeGraph graph;
  private final StoredObjects stored;
  private final Binder binder;
  private final List<Step<?>> steps;

  private Conversions(TypeGraph graph, StoredObjects stored, Binder binder, List<Step<?>> steps) {
    this.graph = graph;
    this.stored = stored;
    this.binder = binder;
    this.steps = steps;
  }

  /** No functions yet. Objects are bound as fabric8 binds them. */
  public static Conversions of(TypeGraph graph) {
    return of(graph, new KubernetesSerialization());
  }

  /** The same, but binds with a serialization that has the operator's own mapper. */
  public static Conversions of(TypeGraph graph, KubernetesSerialization own) {
    return new Conversions(graph, new StoredObjects(graph), Binder.of(own), List.of());
  }

  /**
   * A copy that also converts between two versions of a kind.
   *
   * @throws IllegalArgumentException unless the classes are two versions of one kind in the graph
   */
  public <A extends HasMetadata, B extends HasMetadata> Conversions between(
      Class<A> one, Class<B> other, Function<A, B> forth, Function<B, A> back) {
    ModelClass<A> first = ModelClass.of(graph, one);
    ModelClass<B> second = ModelClass.of(graph, other);
    if (!first.definition().equals(second.definition())
        || first.version().equals(second.version())) {
      throw new IllegalArgumentException(
          one.getName() + " and " + other.getName() + " are not two versions of one kind");
    }
    List<Step<?>> more = new ArrayList<>(steps);
    more.add(new Step<>(first, second, forth));
    more.add(new Step<>(second, first, back));
    return new Conversions(graph, stored, binder, List.copyOf(more));
  }

  TypeGraph graph() {
    return graph;
  }

  StoredObjects stored() {
    return stored;
  }

  Binder binder() {
    return binder;
  }

  List<ModelClass<?>> classes() {
    Map<Class<?>, ModelClass<?>> classes = new LinkedHashMap<>();
    steps.forEach(step -> classes.put(step.from().type(), step.from()));
    return List.copyOf(classes.values());
  }

  /** The kinds that have functions. Throws if a version of one cannot be reached. */
  List<Kind> kinds() {
    for (ModelClass<?> start : classes()) {
      Kind kind = start.definition();
      for (Version version : kind.versions()) {
        if (!routesFrom(start).containsKey(kind.apiVersion(version))) {
          throw new IllegalArgumentException(
              "no functions convert a %s from %s to %s"
                  .formatted(start.kind(), start.version().name(), version.name()));
        }
      }
    }
    return classes().stream().map(ModelClass::definition).distinct().toList();
  }

  /**
   * Converts an object. As on the API server, a kind without functions only changes its {@code
   * apiVersion}.
   *
   * @throws MalformedObjectException if it cannot be bound, or a function throws
   */
  JsonNode convert(JsonNode object, String apiVersion) {
    String given = object.path("apiVersion").stringValue("");
    List<ModelClass<?>> versions =
        classes().stream().filter(each -> each.isKindOf(object)).toList();
    if (versions.isEmpty() || given.equals(apiVersion)) {
      return StoredObjects.shallowCopy(object).put("apiVersion", apiVersion);
    }
    List<Step<?>> route =
        versions.stream()
            .filter(each -> each.apiVersion().equals(given))
            .findFirst()
            .map(start -> routesFrom(start).get(apiVersion))
            .orElseThrow(() -> failure(object, "no functions convert it to " + apiVersion));
    // Other faults may pass: server-side apply has parts of objects converted. Jackson, though,
    // would change a value of the wrong type without a word.
    List<Finding> errors = stored.validate(object).errors();
    List<Finding> mistyped =
        errors.stream().filter(error -> error.rule().equals("schema.type")).toList();
    if (!mistyped.isEmpty()) {
      throw new MalformedObjectException(object, mistyped);
    }
    JsonNode result = object;
    try {
      for (Step<?> step : route) {
        result = apply(step, result);
      }
      return result;
    } catch (MalformedObjectException e) {
      // A fault against the schema is the likely cause, and has a path.
      throw new MalformedObjectException(
          object, Stream.concat(errors.stream(), e.object().errors().stream()).toList());
    }
  }

  private <A extends HasMetadata> JsonNode apply(Step<A> step, JsonNode object) {
    A source = binder.bind(object, step.from().type());
    ObjectNode result;
    try {
      result = binder.tree(step.function().apply(source));
    } catch (RuntimeException e) {
      throw failure(
          object, "cannot convert it to " + step.to().apiVersion() + ": " + Binder.reason(e));
    }
    ObjectNode head = StoredObjects.head(object).put("apiVersion", step.to().apiVersion());
    JsonNode changed = result.path("metadata");
    if (!changed.isEmpty()) {
      List<String> free = List.of("labels", "annotations");
      head.withObjectProperty("metadata").remove(free).setAll(changed.asObject().retain(free));
    }
    return result.setAll(head);
  }

  /** The shortest way to each version that can be reached, by its {@code apiVersion}. */
  private Map<String, List<Step<?>>> routesFrom(ModelClass<?> start) {
    Map<String, List<Step<?>>> routes = new LinkedHashMap<>();
    routes.put(start.apiVersion(), List.of());
    List<String> reached = new ArrayList<>(routes.keySet());
    for (int i = 0; i < reached.size(); i++) {
      for (Step<?> step : steps) {
        if (step.from().definition().crdName().equals(start.definition().crdName())
            && step.from().apiVersion().equals(reached.get(i))
            && !routes.containsKey(step.to().apiVersion())) {
          List<Step<?>> route = new ArrayList<>(routes.getOrDefault(reached.get(i), List.of()));
          route.add(step);
          routes.put(step.to().apiVersion(), route);
          reached.add(step.to().apiVersion());
        }
      }
    }
    return routes;
  }

  private static MalformedObjectException failure(JsonNode object, String message) {
    return new MalformedObjectException(
        object, List.of(Finding.error(RULE, Location.NONE, "", message)));
  }
}
