package dev.plumbline.it.faults;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A valid manifest with one fault put in.
 *
 * @param path the value that was changed
 * @param pattern that path with wildcards, as an unchecked part is reported
 */
public record Mutant(Manifest manifest, Fault fault, FieldPath path, String pattern) {
  private static final long SEED = 20_261_225;

  private record Place(Manifest manifest, Site site) {}

  /**
   * The same mutants on every run: up to {@code each} of each fault, at distinct places drawn
   * evenly from all those in the valid manifests where it can occur.
   */
  public static List<Mutant> seeded(int each) {
    return drawn(places(ArgoManifests.valid()), shuffled -> shuffled.limit(each));
  }

  /**
   * One mutant for each fault at each distinct path of each kind, so that a field which one
   * manifest uses counts as much as one which all do.
   */
  public static List<Mutant> atEachPath(List<Manifest> valid) {
    return drawn(
        places(valid),
        shuffled -> {
          Set<String> seen = new HashSet<>();
          return shuffled.filter(
              place -> seen.add(place.manifest().kind() + " " + place.site().pattern()));
        });
  }

  private static List<Place> places(List<Manifest> valid) {
    TypeGraph graph = ArgoManifests.graph();
    return valid.stream()
        .flatMap(
            manifest -> Site.in(graph, manifest).stream().map(site -> new Place(manifest, site)))
        .toList();
  }

  private static List<Mutant> drawn(List<Place> places, UnaryOperator<Stream<Place>> choice) {
    List<Mutant> mutants = new ArrayList<>();
    for (Fault fault : Fault.values()) {
      Random random = new Random(SEED + fault.name().hashCode());
      List<Place> fitting =
          new ArrayList<>(places.stream().filter(place -> fault.fits(place.site())).toList());
      Collections.shuffle(fitting, random);
      choice.apply(fitting.stream()).forEach(place -> mutants.add(mutate(place, fault, random)));
    }
    return mutants;
  }

  private static Mutant mutate(Place place, Fault fault, Random random) {
    FieldPath path = place.site().path();
    JsonNode faulty = fault.apply(place.site(), random);
    JsonNode root = path.isRoot() ? faulty : place.manifest().root().deepCopy();
    if (path.lastName() != null) {
      ((ObjectNode) path.parent().find(root)).set(path.lastName(), faulty);
    } else if (!path.isRoot()) {
      ((ArrayNode) path.parent().find(root)).set(path.lastIndex(), faulty);
    }
    return new Mutant(
        new Manifest(place.manifest().file(), (ObjectNode) root),
        fault,
        path,
        place.site().pattern());
  }

  public ObjectNode root() {
    return manifest.root();
  }

  @Override
  public String toString() {
    return fault + " at " + path + " in " + manifest;
  }
}
