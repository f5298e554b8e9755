package dev.plumbline.generator.from;

import dev.plumbline.generator.from.Swagger.Endpoint;
import dev.plumbline.generator.from.Swagger.GroupVersionKind;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.format.NameSyntax;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.schema.graph.VersionOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Decides which definitions of a swagger file are kinds, and under which names. */
final class SwaggerKinds {
  private static final String EXAMPLE = "example.com/v1/Widget";

  /** A definition that is one version of a kind. */
  private record Root(String definition, GroupVersionKind id, KindEntry entry) {}

  private final Swagger swagger;
  private final Map<GroupVersionKind, Endpoint> endpoints;
  private final Consumer<Finding> findings;

  SwaggerKinds(Swagger swagger, Consumer<Finding> findings) {
    this.swagger = swagger;
    this.endpoints = swagger.endpoints();
    this.findings = findings;
  }

  TypeGraph read(List<KindEntry> entries) {
    List<Root> roots =
        entries.isEmpty() ? declared() : entries.stream().flatMap(this::chosen).toList();
    Map<List<String>, List<Root>> byKind = new LinkedHashMap<>();
    roots.forEach(
        root ->
            byKind
                .computeIfAbsent(
                    List.of(root.id().group(), root.id().kind()), key -> new ArrayList<>())
                .add(root));
    SwaggerTypes types = new SwaggerTypes(swagger, findings);
    List<Kind> kinds = byKind.values().stream().map(versions -> kind(versions, types)).toList();
    return types.graph(kinds);
  }

  boolean has(KindEntry entry) {
    return !definitionsOf(entry).isEmpty();
  }

  /** The simple names of the definitions that look like resources. */
  List<String> resourceNames() {
    return ownDefinitions()
        .filter(
            name ->
                swagger
                    .definition(name)
                    .path("properties")
                    .propertyNames()
                    .containsAll(List.of("metadata", "kind")))
        .map(SwaggerKinds::simpleName)
        .distinct()
        .toList();
  }

  private Stream<String> ownDefinitions() {
    return swagger.names().stream()
        .filter(name -> !Swagger.isBuiltIn(name) && !swagger.isList(name));
  }

  private List<Root> declared() {
    List<Root> roots =
        ownDefinitions()
            .flatMap(
                name ->
                    swagger.kindsOf(name).stream()
                        .map(id -> new Root(name, id, KindEntry.of(id.kind()))))
            .toList();
    if (roots.isEmpty()) {
      String candidates =
          resourceNames().isEmpty()
              ? ""
              : "; these look like resources: " + String.join(", ", resourceNames());
      findings.accept(
          Finding.error(
              ApiFiles.RULE,
              swagger.document().locate(FieldPath.ROOT),
              "",
              "no custom kind has x-kubernetes-group-version-kind, so name the kinds in crd.kinds, as "
                  + EXAMPLE
                  + candidates));
    }
    return roots;
  }

  /** Those that the entry names; a looser match counts only if there is no closer one. */
  private List<String> definitionsOf(KindEntry entry) {
    Optional<String> given = entry.definition();
    if (given.isPresent()) {
      return given.filter(swagger.names()::contains).stream().toList();
    }
    List<String> named =
        ownDefinitions().filter(name -> ids(name).anyMatch(id -> fits(id, entry))).toList();

    List<String> inGroup =
        named.stream()
            .filter(name -> ids(name).anyMatch(id -> id.group().equals(entry.group())))
            .toList();
    return inGroup.isEmpty() ? named : inGroup;
  }

  private static boolean fits(GroupVersionKind id, KindEntry entry) {
    return id.kind().equalsIgnoreCase(entry.kind())
        && (entry.version().isEmpty()
            || id.version().isEmpty()
            || id.version().equals(entry.version()));
  }

  /** What a definition declares, or else what its name suggests. */
  private Stream<GroupVersionKind> ids(String definition) {
    List<GroupVersionKind> declared = swagger.kindsOf(definition);
    if (!declared.isEmpty()) {
      return declared.stream();
    }
    List<String> parts = new ArrayList<>(List.of(definition.split("\\.", -1)));
    Collections.reverse(parts);
    String kind = parts.remove(0);
    boolean versioned = !parts.isEmpty() && KindEntry.VERSION.matcher(parts.get(0)).matches();
    String version = versioned ? parts.remove(0) : "";
    return Stream.of(
        new GroupVersionKind(parts.size() > 1 ? String.join(".", parts) : "", version, kind));
  }

  private Stream<Root> chosen(KindEntry entry) {
    List<Root> roots = definitionsOf(entry).stream().flatMap(name -> roots(name, entry)).toList();
    if (roots.stream()
        .anyMatch(root -> root.id().group().isEmpty() || root.id().version().isEmpty())) {
      findings.accept(
          entry.error("the file does not tell its group and version; give them, as in " + EXAMPLE));
      return Stream.empty();
    }
    if (roots.stream().map(Root::id).distinct().count() < roots.size()) {
      findings.accept(
          entry.error(
              "it could be any of "
                  + String.join(", ", definitionsOf(entry))
                  + "; choose with :definition=NAME"));
      return Stream.empty();
    }
    return roots.stream();
  }

  /** One definition may serve several versions. */
  private Stream<Root> roots(String definition, KindEntry entry) {
    List<GroupVersionKind> fitting = ids(definition).filter(id -> fits(id, entry)).toList();
    return (fitting.isEmpty() ? ids(definition).limit(1) : fitting.stream())
        .map(id -> root(definition, id, entry))
        .distinct();
  }

  private Root root(String definition, GroupVersionKind own, KindEntry entry) {
    if (entry.group().isEmpty()
        && !own.group().isEmpty()
        && swagger.kindsOf(definition).isEmpty()) {
      findings.accept(
          swagger
              .origin(definition)
              .warning(
                  "from.guessed-group",
                  "the group "
                      + own.group()
                      + " is a guess from this name; give it in crd.kinds, as in "
                      + EXAMPLE));
    }
    return new Root(
        definition,
        new GroupVersionKind(
            entry.group().isEmpty() ? own.group() : entry.group(),
            entry.version().isEmpty() ? own.version() : entry.version(),
            own.kind().equalsIgnoreCase(entry.kind()) ? own.kind() : entry.kind()),
        entry);
  }

  private Kind kind(List<Root> roots, SwaggerTypes types) {
    Root stored =
        Collections.min(
            roots, Comparator.comparing(root -> root.id().version(), VersionOrder.PREFERRED_FIRST));

    String name = stored.id().kind();
    Optional<Endpoint> endpoint = endpoint(stored);
    String singular = option(roots, "singular").orElse(name.toLowerCase(Locale.ROOT));
    String plural =
        option(roots, "plural").or(() -> endpoint.map(Endpoint::plural)).orElse(pluralOf(singular));
    boolean namespaced =
        option(roots, "scope")
            .map("namespaced"::equalsIgnoreCase)
            .or(() -> endpoint.map(Endpoint::namespaced))
            .orElse(true);
    return new Kind(
        stored.id().group(),
        new Kind.Names(
            name, name + "List", plural, singular, list(roots, "short"), list(roots, "categories")),
        namespaced,
        roots.stream().map(root -> version(root, root.equals(stored), types)).toList(),
        Map.of(),
        annotations(stored.id().group()),
        null,
        swagger.origin(stored.definition()));
  }

  private Optional<Endpoint> endpoint(Root root) {
    return Optional.ofNullable(endpoints.get(root.id()));
  }

  /** The server takes a CRD in one of Kubernetes' own groups only with this annotation. */
  private static Map<String, String> annotations(String group) {
    return NameSyntax.isReservedGroup(group)
        ? Map.of(NameSyntax.APPROVAL_ANNOTATION, "unapproved, generated from an OpenAPI document")
        : Map.of();
  }

  /** An option of the whole kind, which the entry of any of its versions may give. */
  private Optional<String> option(List<Root> roots, String key) {
    Optional<String> first =
        roots.stream().flatMap(root -> root.entry().option(key).stream()).findFirst();
    for (Root root : roots) {
      root.entry()
          .option(key)
          .filter(own -> !own.equalsIgnoreCase(first.orElse(own)))
          .ifPresent(
              own -> findings.accept(root.entry().error("another version has another " + key)));
    }
    return first;
  }

  private static List<String> list(List<Root> roots, String key) {
    return roots.stream()
        .flatMap(root -> root.entry().option(key).stream())
        .flatMap(joined -> Stream.of(joined.split("[+|/]")))
        .distinct()
        .toList();
  }

  private Version version(Root root, boolean storage, SwaggerTypes types) {
    boolean status =
        root.entry()
            .option("status")
            .map(Boolean::parseBoolean)
            .or(() -> endpoint(root).map(Endpoint::status))
            .orElse(swagger.definition(root.definition()).path("properties").has("status"));
    return new Version(
        root.id().version(),
        true,
        storage,
        false,
        null,
        types.root(root.definition()),
        status,
        null,
        List.of(),
        List.of());
  }

  /** As kubectl guesses a resource's name from its kind. */
  private static String pluralOf(String singular) {
    if (singular.matches(".*(s|x|z|ch|sh)")) {
      return singular + "es";
    }
    return singular.matches(".*[^aeiou]y") ? singular.replaceFirst("y$", "ies") : singular + "s";
  }

  private static String simpleName(String definition) {
    return definition.substring(definition.lastIndexOf('.') + 1);
  }
}
