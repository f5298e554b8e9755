package dev.plumbline.schema.validate;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds the schema for an object's {@code apiVersion} and {@code kind}. */
final class Kinds {
  private static final FieldPath API_VERSION = FieldPath.of("apiVersion");

  /** The kinds whose apiVersion is a bare {@code v1}. Another group may use their names too. */
  private static final Set<String> CORE_KINDS =
      Set.of(
          "Binding ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount"
              .split(" "));

  private final TypeGraph graph;
  private final Map<String, Map<String, ResourceChecks>> byKindAndApiVersion = new HashMap<>();

  Kinds(TypeGraph graph, PreparedSchemas schemas) {
    this.graph = graph;
    for (Kind kind : graph.kinds()) {
      Map<String, ResourceChecks> versions = new LinkedHashMap<>(versions(kind.names().kind()));
      for (Version version : kind.versions()) {
        if (version.served()) {
          versions.put(kind.apiVersion(version), new ResourceChecks(kind, version, schemas));
        }
      }
      byKindAndApiVersion.put(kind.names().kind(), versions);
    }
  }

  boolean knows(String apiVersion, String kind) {
    return versions(kind).containsKey(apiVersion)
        || graph.kind(apiVersion.split("/", 2)[0], kind).isPresent();
  }

  /** Other projects may define kinds in the same group, so only a near miss is taken as ours. */
  boolean resembles(String apiVersion, String typedKind) {
    if (apiVersion.equals("v1") && CORE_KINDS.contains(typedKind)) {
      return false;
    }
    String group = apiVersion.split("/", 2)[0];
    return graph.kinds().stream()
        .anyMatch(
            kind ->
                typedKind.equals(kind.names().kind())
                    ? !apiVersion.contains("/") || isTypoOf(kind.group(), group)
                    : group.equals(kind.group())
                        && (typedKind.isEmpty() || isTypoOf(kind.names().kind(), typedKind)));
  }

  private static boolean isTypoOf(String name, String typed) {
    return NearestName.of(typed, List.of(name)).isPresent();
  }

  @Nullable ResourceChecks find(JsonNode object, Faults faults) {
    String apiVersion = object.path("apiVersion").stringValue("");
    String kind = object.path("kind").stringValue("");
    Map<String, ResourceChecks> versions = versions(kind);
    ResourceChecks resource = versions.get(apiVersion);
    if (resource != null) {
      if (resource.version().deprecated()) {
        String warning =
            Objects.requireNonNullElse(
                resource.version().deprecationWarning(),
                apiVersion + " " + kind + " is deprecated");
        faults.addFirm(RuleId.DEPRECATED_VERSION, API_VERSION, () -> warning);
      }
    } else if (!object.isObject()) {
      faults.add(
          RuleId.TYPE,
          FieldPath.ROOT,
          () -> "expected an object with apiVersion and kind, found " + Wording.describe(object));
    } else if (apiVersion.isEmpty() || kind.isEmpty()) {
      MetadataChecks.checkType(object, FieldPath.ROOT, faults);
    } else if (versions.isEmpty()) {
      List<String> known = graph.kinds().stream().map(each -> each.names().kind()).toList();
      faults.add(
          RuleId.UNKNOWN_KIND,
          FieldPath.of("kind"),
          () ->
              "there is no schema for the kind "
                  + Wording.excerpt(kind)
                  + NearestName.hint(kind, known));
    } else {
      faults.add(
          RuleId.UNKNOWN_KIND,
          API_VERSION,
          () ->
              kind
                  + " is not served as "
                  + Wording.excerpt(apiVersion)
                  + "; use "
                  + String.join(" or ", versions.keySet()));
    }
    return resource;
  }

  private Map<String, ResourceChecks> versions(String kind) {
    return byKindAndApiVersion.getOrDefault(kind, Map.of());
  }
}
