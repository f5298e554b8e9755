package dev.plumbline.generator.read.named;

import static java.util.Objects.requireNonNull;

import dev.plumbline.generator.read.named.TypeTable.Definition;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Most variants of a class turn out alike. This merges them and gives the rest their names. */
final class Variants {
  private final Map<String, Definition> definitions;

  /** The temporary names in use, each with the temporary names that it refers to. */
  private final Map<String, List<String>> reachable = new LinkedHashMap<>();

  Variants(Map<String, Definition> definitions) {
    this.definitions = definitions;
  }

  TypeGraph graph(List<Kind> kinds) {
    for (Kind kind : kinds) {
      for (Version version : kind.versions()) {
        referencesOf(version.schema()).forEach(this::reach);
      }
    }
    Map<String, String> names = names(groups());
    UnaryOperator<String> finalName = temporary -> requireNonNull(names.get(temporary));
    Map<String, Schema> types = new HashMap<>();
    for (String temporary : reachable.keySet()) {
      types.computeIfAbsent(
          finalName.apply(temporary), name -> renamed(definition(temporary).schema(), finalName));
    }
    return new TypeGraph(
        kinds.stream().map(kind -> kind.mapSchemas(root -> renamed(root, finalName))).toList(),
        types);
  }

  private void reach(String temporary) {
    if (!reachable.containsKey(temporary)) {
      List<String> references = referencesOf(definition(temporary).schema());
      reachable.put(temporary, references);
      references.forEach(this::reach);
    }
  }

  /**
   * Finds equal types: groups them by structure, then splits each group until its members refer to
   * the same groups.
   */
  private Map<String, Integer> groups() {
    Map<String, Integer> groups = new HashMap<>();
    Map<Object, Integer> signatures = new HashMap<>();
    Map<String, Integer> variants = new HashMap<>();
    reachable.keySet().forEach(each -> variants.merge(definition(each).name(), 1, Integer::sum));
    for (String temporary : reachable.keySet()) {
      Definition type = definition(temporary);
      // Most classes have one variant, whose structure need not be looked at.
      Object signature =
          variants.getOrDefault(type.name(), 1) == 1
              ? type.name()
              : List.of(type.name(), renamed(type.schema(), any -> ""));
      groups.put(temporary, number(signatures, signature));
    }
    for (int count = 0; count != signatures.size(); ) {
      count = signatures.size();
      signatures = new HashMap<>();
      Map<String, Integer> finer = new HashMap<>();
      for (Map.Entry<String, List<String>> type : reachable.entrySet()) {
        List<Integer> signature = new ArrayList<>();
        signature.add(groups.get(type.getKey()));
        for (String reference : type.getValue()) {
          signature.add(groups.get(reference));
        }
        finer.put(type.getKey(), number(signatures, signature));
      }
      groups = finer;
    }
    return groups;
  }

  private static int number(Map<Object, Integer> signatures, Object signature) {
    Integer known = signatures.putIfAbsent(signature, signatures.size());
    return known == null ? signatures.size() - 1 : known;
  }

  /** The variant with the fewest labels keeps the plain name. */
  private Map<String, String> names(Map<String, Integer> groups) {
    List<String> plainestFirst = new ArrayList<>(reachable.keySet());
    plainestFirst.sort(Comparator.comparingInt(temporary -> definition(temporary).labels().size()));
    Map<String, List<String>> plainLabels = new HashMap<>();
    Map<Integer, String> groupNames = new HashMap<>();
    Set<String> taken = new HashSet<>();
    Map<String, String> names = new HashMap<>();
    for (String temporary : plainestFirst) {
      Definition type = definition(temporary);
      List<String> plain = plainLabels.computeIfAbsent(type.name(), name -> type.labels());
      names.put(
          temporary,
          groupNames.computeIfAbsent(groups.get(temporary), group -> name(type, plain, taken)));
    }
    return names;
  }

  private static String name(Definition type, List<String> plainLabels, Set<String> taken) {
    StringBuilder wanted = new StringBuilder(type.name());
    for (String label : type.labels()) {
      if (!plainLabels.contains(label)) {
        wanted.append('_').append(label);
      }
    }
    String stem = wanted.toString().replaceAll("[^A-Za-z0-9._]", "_");
    String name = stem;
    for (int number = 2; !taken.add(name); number++) {
      name = stem + "_" + number;
    }
    return name;
  }

  private Definition definition(String temporary) {
    return requireNonNull(definitions.get(temporary));
  }

  private static List<String> referencesOf(Schema schema) {
    List<String> found = new ArrayList<>();
    renamed(
        schema,
        name -> {
          found.add(name);
          return name;
        });
    return found;
  }

  private static Schema renamed(Schema schema, UnaryOperator<String> name) {
    if (schema.shape() instanceof Shape.Ref ref) {
      return schema.withShape(new Shape.Ref(name.apply(ref.typeName())));
    }
    return schema.mapInside(part -> renamed(part, name));
  }
}
