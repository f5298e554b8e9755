package dev.plumbline.generator.read;

import dev.plumbline.generator.read.declared.AnnotationPackages;
import dev.plumbline.generator.read.source.ModelFaults;
import dev.plumbline.generator.read.source.Sources;
import dev.plumbline.generator.read.type.TypeReader;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.schema.graph.VersionOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Gathers the classes of custom resources into kinds, one version for each class. */
final class KindReader {
  private static final String RULE = "model.kind";

  private final TypeReader types;
  private final ConversionReader conversions;
  private final Sources sources;
  private final ModelFaults faults;

  KindReader(TypeReader types, ConversionReader conversions, Sources sources, ModelFaults faults) {
    this.types = types;
    this.conversions = conversions;
    this.sources = sources;
    this.faults = faults;
  }

  TypeGraph read(List<Class<?>> classes) throws ReflectiveOperationException {
    Map<String, List<Root>> byCrd = new TreeMap<>();
    for (Class<?> type : classes) {
      Root root =
          Root.of(type, types.annotations(type), types.root(type).withOrigin(sources.origin(type)));
      byCrd.computeIfAbsent(root.crdName(), name -> new ArrayList<>()).add(root);
    }
    VersionReader versions = new VersionReader(types, faults);
    return types.finish(byCrd.values().stream().map(roots -> kind(roots, versions)).toList());
  }

  private Kind kind(List<Root> unsorted, VersionReader reader) {
    List<Root> roots =
        unsorted.stream()
            .sorted(Comparator.comparing(KindReader::versionName, VersionOrder.PREFERRED_FIRST))
            .toList();
    Root main =
        roots.stream()
            .filter(root -> root.version().flag("storage"))
            .findFirst()
            .orElse(roots.get(0));
    List<Version> versions = new ArrayList<>();
    Map<String, Root> seen = new HashMap<>();
    for (Root root : roots) {
      Root duplicate = seen.putIfAbsent(versionName(root), root);
      if (duplicate == null) {
        requireAgreement(root, main);
        versions.add(reader.read(root));
      } else {
        faults.error(
            root.origin(),
            RULE,
            duplicate.origin().name()
                + " is "
                + versionName(root)
                + " of "
                + root.crdName()
                + " too");
      }
    }
    Kind.Names names =
        new Kind.Names(
            main.names().kind(),
            main.names().listKind(),
            main.names().plural(),
            main.names().singular(),
            ofAll(roots, Kind.Names::shortNames),
            ofAll(roots, Kind.Names::categories));
    JsonNode conversion = conversions.read(roots);
    Map<String, String> annotations = pairs(roots, "Annotations");
    if (conversion != null) {
      conversions.annotate(annotations);
    }
    return new Kind(
        main.group(),
        names,
        main.namespaced(),
        versions,
        pairs(roots, "Labels"),
        annotations,
        conversion,
        main.origin());
  }

  private static String versionName(Root root) {
    return root.version().text("value");
  }

  private void requireAgreement(Root root, Root main) {
    if (root.namespaced() != main.namespaced()
        || !root.names().kind().equals(main.names().kind())
        || !root.names().singular().equals(main.names().singular())) {
      faults.warning(
          root.origin(),
          RULE,
          "the versions of %s differ in @Kind, @Singular or Namespaced, so those of %s count"
              .formatted(root.crdName(), main.origin().name()));
    }
  }

  private static List<String> ofAll(List<Root> roots, Function<Kind.Names, List<String>> part) {
    return roots.stream().flatMap(root -> part.apply(root.names()).stream()).distinct().toList();
  }

  private Map<String, String> pairs(List<Root> roots, String annotationName) {
    Map<String, String> pairs = new HashMap<>();
    for (Root root : roots) {
      for (String pair :
          root.annotations().texts(AnnotationPackages.FABRIC8_CRD + annotationName)) {
        int equals = pair.indexOf('=');
        if (equals < 1) {
          faults.error(root.origin(), RULE, "@" + annotationName + " takes key=value, not " + pair);
        } else {
          pairs.putIfAbsent(pair.substring(0, equals), pair.substring(equals + 1));
        }
      }
    }
    return pairs;
  }
}
