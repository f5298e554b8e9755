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
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds the schema for an object's {@code apiVersion} and {@code kind}. */
final class Kinds {
  private static final FieldPath API_VERSION = FieldPath.of("apiVersion");

  private final TypeGraph graph;
  private final Map<String, Map<String, Resource>> byKindAndApiVersion = new HashMap<>();

  Kinds(TypeGraph graph, Nodes nodes) {
    this.graph = graph;
    for (Kind kind : graph.kinds()) {
      Map<String, Resource> versions = new LinkedHashMap<>(versions(kind.names().kind()));
      for (Version version : kind.versions()) {
        if (version.served()) {
          versions.put(kind.apiVersion(version), new Resource(kind, version, nodes));
        }
      }
      byKindAndApiVersion.put(kind.names().kind(), versions);
    }
  }

  boolean knows(String apiVersion, String kind) {
    return versions(kind).containsKey(apiVersion)
        || graph.kind(apiVersion.split("/", 2)[0], kind).isPresent();
  }

  @Nullable Resource find(JsonNode object, Faults faults) {
    String apiVersion = object.path("apiVersion").stringValue("");
    String kind = object.path("kind").stringValue("");
    Map<String, Resource> versions = versions(kind);
    Resource resource = versions.get(apiVersion);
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
      ObjectMeta.checkType(object, FieldPath.ROOT, faults);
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

  private Map<String, Resource> versions(String kind) {
    return byKindAndApiVersion.getOrDefault(kind, Map.of());
  }
}
