package dev.plumbline.controller.lint.run;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds that a run can check: those of the user's CRDs, and then Argo's. */
public final class Schemas {
  private record Api(TypeGraph graph, Validator validator, Linter linter) {
    Api(TypeGraph graph, Validator validator, Options options) {
      this(graph, validator, new Linter(validator, options));
    }
  }

  private final List<Api> apis = new ArrayList<>();

  public Schemas(TypeGraph crds, Options options) {
    apis.add(new Api(crds, new Validator(crds), options));
    apis.add(new Api(ArgoGraph.graph(), ArgoGraph.validator(), options));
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
   * Empty for a document of some other API. One whose type is only mistyped is checked, and fails.
   */
  Optional<Linter> linterFor(Document document) {
    for (Api api : apis) {
      if (api.linter().knows(document)) {
        return Optional.of(api.linter());
      }
    }
    return apis.stream()
        .filter(api -> api.validator().recognizes(document))
        .map(Api::linter)
        .findFirst();
  }
}
