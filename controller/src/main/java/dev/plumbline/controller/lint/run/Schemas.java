package dev.plumbline.controller.lint.run;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds that a run can judge: those of the user's CRDs, and then Argo's. */
public final class Schemas {
  private record Api(TypeGraph graph, Linter linter) {}

  private final List<Api> apis = new ArrayList<>();

  public Schemas(TypeGraph crds, Options options) {
    apis.add(new Api(crds, new Linter(new Validator(crds), options)));
    apis.add(new Api(ArgoGraph.graph(), new Linter(ArgoGraph.validator(), options)));
  }

  /** The kind that a name means, as kubectl would take it: in any case, plural or short. */
  public Optional<String> kindNamed(String name) {
    return apis.stream()
        .flatMap(api -> api.graph().kinds().stream())
        .map(Kind::names)
        .filter(
            names ->
                Stream.concat(Stream.of(names.kind(), names.plural()), names.shortNames().stream())
                    .anyMatch(name::equalsIgnoreCase))
        .map(Kind.Names::kind)
        .findFirst();
  }

  /**
   * Empty for a document of some other API. One whose type is only mistyped is judged, and fails.
   */
  Optional<Linter> linterFor(Document document) {
    for (Api api : apis) {
      if (api.linter().knows(document)) {
        return Optional.of(api.linter());
      }
    }
    return apis.stream()
        .filter(api -> api.graph().kinds().stream().anyMatch(kind -> isMeant(kind, document)))
        .map(Api::linter)
        .findFirst();
  }

  private static boolean isMeant(Kind kind, Document document) {
    String group = document.apiVersion().split("/", 2)[0];
    if (document.kind().equals(kind.names().kind())) {
      return group.isEmpty() || kind.version(group).isPresent() || isTypoOf(kind.group(), group);
    }
    return group.equals(kind.group())
        && (document.kind().isEmpty() || isTypoOf(kind.names().kind(), document.kind()));
  }

  private static boolean isTypoOf(String name, String typed) {
    return NearestName.of(typed, List.of(name)).isPresent();
  }
}
