package dev.plumbline.generator.read.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plumbline.generator.read.constraint.Placeholder;
import dev.plumbline.generator.read.declared.Classes;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.yaml.YamlFile;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * Names, constraints and documentation for the built-in types. A type or field that is not in the
 * table gets no constraints.
 */
public final class BuiltIns {
  private static final String API = "io.k8s.api.";
  private static final String META = "io.k8s.apimachinery.pkg.apis.meta.v1.";
  private static final String REFERENCE =
      "https://kubernetes.io/docs/reference/generated/kubernetes-api/";

  /** Kubernetes declares these lists as maps or sets, yet takes repeats in them. */
  private static final Set<String> REPEATS_TAKEN =
      Set.of("env", "hostAliases", "imagePullSecrets", "ownerReferences", "finalizers", "secrets");

  private final Map<String, String> rows;
  private final JsonNode described;

  private BuiltIns(Map<String, String> rows, JsonNode described) {
    this.rows = rows;
    this.described = described;
  }

  /**
   * Loads the table.
   *
   * @param openApi a file to take descriptions from, in OpenAPI 2 or 3
   */
  public static BuiltIns load(@Nullable Path openApi) throws IOException {
    Map<String, String> rows = new HashMap<>();
    try (InputStream in = requireNonNull(BuiltIns.class.getResourceAsStream("kubernetes.tsv"))) {
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
        int tab = line.indexOf('\t');
        if (tab > 0) {
          rows.put(line.substring(0, tab), line.substring(tab + 1));
        }
      }
    }
    return new BuiltIns(rows, openApi == null ? MissingNode.getInstance() : schemas(openApi));
  }

  private static JsonNode schemas(Path openApi) throws IOException {
    YamlFile file = YamlReader.read(openApi);
    for (Finding finding : file.findings()) {
      if (finding.isError()) {
        throw new IOException(finding.at() + ": " + finding.message());
      }
    }
    JsonNode root =
        file.documents().isEmpty() ? MissingNode.getInstance() : file.documents().get(0).root();
    JsonNode schemas =
        root.has("definitions") ? root.path("definitions") : root.at("/components/schemas");
    if (!schemas.isObject()) {
      throw new IOException(openApi + ": it has neither definitions nor components.schemas");
    }
    return schemas;
  }

  /** The name in Kubernetes' OpenAPI, or Java's for a class that the server does not have. */
  public String name(Class<?> type) {
    String local = type.getName().substring(Classes.KUBERNETES.length());
    String simple = type.getSimpleName();
    if (local.equals(simple)) {
      return rows.containsKey(META + simple) ? META + simple : API + "core.v1." + simple;
    }
    // fabric8 leaves the version out of the packages of some groups.
    for (String name : List.of(API + local, API + local.replace("." + simple, ".v1." + simple))) {
      if (rows.containsKey(name)) {
        return name;
      }
    }
    return Classes.nameOf(type);
  }

  public Schema type(Class<?> type, Schema plain) {
    String name = name(type);
    Schema schema = describe(row(name).applyTo(plain, Placeholder.NONE), described.path(name));
    if (!rows.containsKey(name)) {
      return schema;
    }
    String[] parts = name.toLowerCase(Locale.ROOT).split("\\.");
    int last = parts.length - 1;
    String anchor = parts[last] + "-" + parts[last - 1] + "-" + parts[last - 2] + domain(name);
    return schema.with(new Trait.Link(REFERENCE + rows.get("release") + "/#" + anchor));
  }

  public boolean requires(Class<?> owner, String field) {
    return row(name(owner) + "#" + field).required();
  }

  /** Whether this is the spec of a built-in kind or of a template. A metric is a list's item. */
  public static boolean isSpec(Class<?> type) {
    String name = type.getSimpleName();
    return Classes.isBuiltIn(type) && name.endsWith("Spec") && !name.equals("MetricSpec");
  }

  /**
   * Adds what is known about a field to its schema.
   *
   * @param item the class of the items, if the field is a list
   */
  public Schema field(
      Class<?> owner, String field, Class<?> item, Schema plain, Placeholder placeholder) {
    String name = name(owner);
    TableRow row = row(name + "#" + field);
    Schema schema = row.applyTo(plain, placeholder);
    if (plain.shape() instanceof Shape.ListOf && !REPEATS_TAKEN.contains(field)) {
      List<String> keys = row.list("keys");
      // A key that is only defaulted, as a port's protocol is, marks a list that takes repeats.
      if (!keys.isEmpty()
          && Classes.isBuiltIn(item)
          && keys.stream().allMatch(key -> requires(item, key))) {
        schema = schema.with(new Constraint.ListType("map", keys));
      } else if (row.list("listType").contains("set") && item == String.class) {
        schema = schema.with(new Constraint.ListType("set", List.of()));
      }
    }
    return describe(schema, described.path(name).path("properties").path(field));
  }

  /** The reference writes the whole name of a group in its anchors. */
  private String domain(String name) {
    String suffix = rows.get(name.substring(0, name.lastIndexOf('.')));
    return suffix == null ? "" : suffix.replace('.', '-');
  }

  private TableRow row(String key) {
    String row = rows.get(key);
    return row == null ? TableRow.NONE : TableRow.parse(row);
  }

  private static Schema describe(Schema schema, JsonNode source) {
    String text = source.path("description").asString("");
    return text.isBlank() ? schema : schema.with(new Trait.Description(text));
  }
}
