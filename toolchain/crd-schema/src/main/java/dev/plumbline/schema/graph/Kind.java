package dev.plumbline.schema.graph;

import dev.plumbline.schema.Internal;
import dev.plumbline.schema.finding.Origin;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A custom resource with all its versions: what one CRD defines.
 *
 * @param labels those of the CRD itself
 * @param annotations those of the CRD itself
 * @param conversion the CRD's {@code spec.conversion}
 */
@RecordBuilder
public record Kind(
    String group,
    Names names,
    boolean namespaced,
    List<Version> versions,
    Map<String, String> labels,
    Map<String, String> annotations,
    @Nullable JsonNode conversion,
    Origin origin)
    implements KindBuilder.With {
  public Kind {
    versions = List.copyOf(versions);
    labels = Collections.unmodifiableMap(new TreeMap<>(labels));
    annotations = Collections.unmodifiableMap(new TreeMap<>(annotations));
  }

  /** The names by which the API and kubectl know a kind. */
  @RecordBuilder
  public record Names(
      String kind,
      String listKind,
      String plural,
      String singular,
      List<String> shortNames,
      List<String> categories)
      implements KindNamesBuilder.With {
    public Names {
      shortNames = List.copyOf(shortNames);
      categories = List.copyOf(categories);
    }

    public static KindNamesBuilder builder() {
      return KindNamesBuilder.builder();
    }
  }

  /** Starts from a namespaced kind. */
  public static KindBuilder builder() {
    return KindBuilder.builder().namespaced(true).origin(Origin.NONE);
  }

  public String crdName() {
    return names.plural() + "." + group;
  }

  public String apiVersion(Version version) {
    return group + "/" + version.name();
  }

  /** Replaces the root schema of each version. */
  @Internal
  public Kind mapSchemas(UnaryOperator<Schema> change) {
    return withVersions(
        versions.stream().map(each -> each.withSchema(change.apply(each.schema()))).toList());
  }

  public Optional<Version> version(String name) {
    return versions.stream().filter(version -> version.name().equals(name)).findFirst();
  }
}
