package dev.plumbline.runtime;

import com.google.common.collect.Sets;
import dev.plumbline.runtime.kube.FindingSummary;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.yaml.YamlWriter;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/**
 * Tests conversions on valid objects that it generates from the graph. Each object must be valid in
 * every other version, and come back from there unchanged.
 *
 * <pre>{@code
 * RoundTrips.of(conversions).check();
 * }</pre>
 */
public final class RoundTrips {
  private static final FieldPath ANNOTATIONS = FieldPath.of("metadata", "annotations");

  private final Conversions conversions;
  private final int count;
  private final long seed;
  private final List<HasMetadata> given;

  private RoundTrips(Conversions conversions, int count, long seed, List<HasMetadata> given) {
    this.conversions = conversions;
    this.count = count;
    this.seed = seed;
    this.given = given;
  }

  /** Tries 200 objects of each version, the same ones in every run. */
  public static RoundTrips of(Conversions conversions) {
    return new RoundTrips(conversions, 200, 0, List.of());
  }

  /** Generates this many objects of each version. */
  public RoundTrips withCount(int objects) {
    return new RoundTrips(conversions, objects, seed, given);
  }

  /** Generates other objects. */
  public RoundTrips withSeed(long newSeed) {
    return new RoundTrips(conversions, count, newSeed, given);
  }

  /** Also tries these, for values that chance does not find, such as those of a strict CEL rule. */
  public RoundTrips including(HasMetadata... objects) {
    return new RoundTrips(
        conversions, count, seed, Stream.concat(given.stream(), Stream.of(objects)).toList());
  }

  /**
   * Runs the round trips.
   *
   * @throws AssertionError with the path of the first difference and the smallest object that shows
   *     one, or if a version has no object to try
   */
  public void check() {
    if (conversions.kinds().isEmpty()) {
      throw new AssertionError("there are no conversions to check");
    }
    for (ModelClass<?> from : conversions.classes()) {
      for (JsonNode object : objectsOf(from)) {
        for (ModelClass<?> to : conversions.classes()) {
          if (to.isKindOf(object) && !to.type().equals(from.type())) {
            Optional<String> fault = faultOf(object, from, to);
            if (fault.isPresent()) {
              throw new AssertionError(
                  "%s from %s to %s and back: %s\n%s"
                      .formatted(
                          from.kind(),
                          from.version().name(),
                          to.version().name(),
                          fault.get(),
                          YamlWriter.write(object)));
            }
          }
        }
      }
    }
  }

  /** Smallest first, and as their class writes them, so that a time's spelling is no difference. */
  private List<JsonNode> objectsOf(ModelClass<?> model) {
    Binder binder = conversions.binder();
    ObjectGenerator generator = new ObjectGenerator(conversions.graph(), new Random(seed));
    List<JsonNode> objects = new ArrayList<>();
    given.stream().filter(model.type()::isInstance).map(binder::tree).forEach(objects::add);
    String lastFault = "its schema takes none of the generated values";
    for (int i = 0; i < count; i++) {
      try {
        generator
            .object(model.definition(), model.version())
            .map(object -> binder.tree(binder.bind(object, model.type())))
            .map(conversions.stored()::wellFormed)
            .ifPresent(objects::add);
      } catch (MalformedObjectException refusedByItsClass) {
        lastFault = summary(refusedByItsClass);
      }
    }
    if (objects.isEmpty()) {
      throw new AssertionError(
          "cannot generate a %s of %s: %s; give some objects with including"
              .formatted(model.kind(), model.apiVersion(), lastFault));
    }
    if (!generator.neverFilled().isEmpty()) {
      LoggerFactory.getLogger(RoundTrips.class)
          .warn("no generated {} has a value for {}", model.type(), generator.neverFilled());
    }
    objects.sort(Comparator.comparingInt(object -> object.toString().length()));
    return objects;
  }

  private Optional<String> faultOf(JsonNode object, ModelClass<?> from, ModelClass<?> to) {
    StoredObjects stored = conversions.stored();
    JsonNode there;
    try {
      there = stored.wellFormed(conversions.convert(object, to.apiVersion()));
    } catch (MalformedObjectException e) {
      return Optional.of("in " + to.version().name() + ", " + summary(e));
    }
    try {
      JsonNode back = stored.wellFormed(conversions.convert(there, from.apiVersion()));
      return difference(FieldPath.ROOT, stored.validate(object).object(), back);
    } catch (MalformedObjectException e) {
      return Optional.of("on the way back, " + summary(e));
    }
  }

  private static String summary(MalformedObjectException failure) {
    return FindingSummary.of(failure.object().errors());
  }

  private static Optional<String> difference(FieldPath path, JsonNode before, JsonNode after) {
    Stream<FieldPath> steps;
    if (before.isObject() && after.isObject()) {
      // A function may keep in an annotation what the other version has no field for.
      boolean mayGrow = path.equals(ANNOTATIONS);
      steps =
          Sets.union(
                  new LinkedHashSet<>(before.propertyNames()),
                  new LinkedHashSet<>(mayGrow ? List.of() : after.propertyNames()))
              .stream()
              .map(FieldPath::of);
    } else if (before.isArray() && after.isArray() && before.size() == after.size()) {
      steps = IntStream.range(0, before.size()).mapToObj(FieldPath.ROOT::index);
    } else {
      boolean same =
          before.equals(after)
              || (before.isNumber()
                  && after.isNumber()
                  && before.decimalValue().compareTo(after.decimalValue()) == 0)
              || (before.isMissingNode() && path.equals(ANNOTATIONS));
      return same
          ? Optional.empty()
          : Optional.of(path + " was " + show(before) + ", and is now " + show(after));
    }
    return steps
        .flatMap(
            step -> difference(path.resolve(step), step.find(before), step.find(after)).stream())
        .findFirst();
  }

  private static String show(JsonNode value) {
    return value.isMissingNode() ? "absent" : value.toString();
  }
}
