package dev.plumbline.schema.validate;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.format.NameSyntax;
import dev.plumbline.schema.format.Timestamps;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ObjectMetaFields;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/** The server's rules for {@code apiVersion}, {@code kind} and {@code metadata}. */
final class MetadataChecks {
  static final PreparedSchema SCHEMA =
      new PreparedSchemas(new TypeGraph(List.of(), Map.of()))
          .detached(ObjectMetaFields.schema(MetadataChecks::asDecoded));

  private static final FieldPath METADATA = FieldPath.of("metadata");
  private static final int LONGEST_PREFIX = 58;
  private static final int MOST_ANNOTATION_BYTES = 256 << 10;

  private MetadataChecks() {}

  /** What decoding asks of a value. The checks below have the rest, in their own words. */
  private static Schema asDecoded(ObjectMetaFields.Value value) {
    Schema text = Schema.of(Shape.STRING);
    return switch (value) {
      case NAME, NAME_PREFIX, NAMESPACE, TIME -> text;
      case LABEL, ANNOTATION -> text.with(new Trait.Default(StringNode.valueOf("")));
      case OWNER_ID -> text.with(new Constraint.MinSize(Constraint.Measure.LENGTH, 1));
      case FIELD_SET -> Schema.of(Shape.ANY);
    };
  }

  /** The fields that an object may set. */
  static List<String> fieldNames(PreparedSchema object) {
    List<String> names = new ArrayList<>(object.parts().fields().keySet());
    if (object.isResource()) {
      names.addAll(Version.SERVER_FIELDS);
    }
    return names;
  }

  /** A name like that which the server would generate, as schemas and rules see one; or null. */
  static @Nullable String generatedName(JsonNode metadata) {
    String prefix = text(metadata, "generateName");
    if (prefix.isEmpty() || !isNameless(metadata)) {

      return null;
    }
    return prefix.substring(0, Math.min(LONGEST_PREFIX, prefix.length())) + "bcdfg";
  }

  /** A name or metadata of the wrong type is a fault of its own. */
  private static boolean isNameless(JsonNode metadata) {
    if (!metadata.isObject()) {
      return metadata.isMissingNode() || metadata.isNull();
    }
    return !metadata.hasNonNull("name") || metadata.get("name").equals(StringNode.valueOf(""));
  }

  /** The name and namespace of a whole resource. */
  static void checkIdentity(JsonNode metadata, boolean namespaced, Faults faults) {
    String name = text(metadata, "name");
    String prefix = text(metadata, "generateName");
    if (!name.isEmpty()) {
      report(
          NameSyntax.DNS_SUBDOMAIN.fault(name), "the name", name, METADATA.field("name"), faults);
    } else if (prefix.isEmpty() && isNameless(metadata)) {
      faults.addFirm(
          RuleId.METADATA, METADATA.field("name"), () -> "name or generateName is required");
    }
    if (!prefix.isEmpty()) {
      Optional<String> fault = NameSyntax.DNS_SUBDOMAIN.prefixFault(prefix);
      String generated = generatedName(metadata);
      if (fault.isEmpty() && generated != null) {
        fault = NameSyntax.DNS_SUBDOMAIN.fault(generated);
      }
      report(fault, "the prefix", prefix, METADATA.field("generateName"), faults);
    }
    if (namespaced) {
      checkNamespace(metadata, METADATA, faults);
    }
  }

  static void checkType(JsonNode object, FieldPath path, Faults faults) {
    for (String name : List.of("apiVersion", "kind")) {
      JsonNode value = object.path(name);
      if (value.isMissingNode() || value.isNull()) {
        faults.addFirm(RuleId.REQUIRED, path.field(name), () -> ContainerChecks.missing(name));
      } else if (value.stringValue("").isEmpty()) {
        faults.addFirm(
            RuleId.TYPE,
            path.field(name),
            () -> "expected a name, found " + Wording.describe(value));
      }
    }
  }

  static void checkEmbedded(JsonNode object, FieldPath path, Faults faults) {
    checkType(object, path, faults);
    String apiVersion = text(object, "apiVersion");
    if (apiVersion.indexOf('/') != apiVersion.lastIndexOf('/')) {
      refuse(
          "the apiVersion", apiVersion, "may have only one '/'", path.field("apiVersion"), faults);
    }
    String kind = text(object, "kind");
    if (!kind.isEmpty() && !NameSyntax.DNS_1035_LABEL.accepts(kind.toLowerCase(Locale.ROOT))) {
      refuse(
          "the kind",
          kind,
          "must be up to 63 letters, digits and '-', starting with a letter",
          path.field("kind"),
          faults);
    }
    JsonNode metadata = object.path("metadata");
    FieldPath at = path.field("metadata");
    for (String field : List.of("name", "generateName")) {
      String name = text(metadata, field);
      if (name.contains("/")
          || name.contains("%")
          || (field.equals("name") && name.matches("\\.\\.?"))) {
        refuse(
            "the name",
            name,
            "must be usable as one part of a URL's path",
            at.field(field),
            faults);
      }
    }
    checkNamespace(metadata, at, faults);
    if (metadata.path("generation").longValue(0) < 0) {
      faults.addFirm(RuleId.METADATA, at.field("generation"), () -> "must not be negative");
    }
  }

  /** What whole and embedded resources have in common. */
  static void checkContent(JsonNode metadata, FieldPath path, Faults faults) {
    for (Map.Entry<String, JsonNode> field : metadata.properties()) {
      JsonNode value = field.getValue();
      FieldPath at = path.field(field.getKey());
      switch (field.getKey()) {
        case "labels" -> checkLabels(value, at, faults);
        case "annotations" -> checkAnnotations(value, at, faults);
        case "finalizers" -> checkFinalizers(value, at, faults);
        case "ownerReferences" -> checkOwners(value, at, faults);
        case "creationTimestamp", "deletionTimestamp" -> checkTime(value, at, faults);
        case "managedFields" -> {
          for (int i = 0; value.isArray() && i < value.size(); i++) {
            checkTime(value.get(i).path("time"), at.index(i).field("time"), faults);
          }
        }

        default -> {}
      }
    }
  }

  private static void checkTime(JsonNode time, FieldPath path, Faults faults) {
    if (time.isString() && Timestamps.parse(time.stringValue()).isEmpty()) {
      refuse(
          "the time",
          time.stringValue(),
          "must be written like 2026-01-31T09:30:00Z",
          path,
          faults);
    }
  }

  private static void checkNamespace(JsonNode metadata, FieldPath path, Faults faults) {
    String namespace = text(metadata, "namespace");
    if (!namespace.isEmpty()) {
      report(
          NameSyntax.DNS_LABEL.fault(namespace),
          "the namespace",
          namespace,
          path.field("namespace"),
          faults);
    }
  }

  private static void checkLabels(JsonNode labels, FieldPath path, Faults faults) {
    for (Map.Entry<String, JsonNode> label : labels.properties()) {
      String value = label.getValue().stringValue("");
      checkKey(label.getKey(), label.getKey(), path, faults);
      report(
          NameSyntax.LABEL_VALUE.fault(value),
          "the label value",
          value,
          path.field(label.getKey()),
          faults);
    }
  }

  private static void checkAnnotations(JsonNode annotations, FieldPath path, Faults faults) {
    long bytes = 0;
    for (Map.Entry<String, JsonNode> annotation : annotations.properties()) {
      String key = annotation.getKey();
      checkKey(key, key.toLowerCase(Locale.ROOT), path, faults);
      bytes +=
          key.length()
              + annotation.getValue().stringValue("").getBytes(StandardCharsets.UTF_8).length;
    }
    if (bytes > MOST_ANNOTATION_BYTES) {
      String message =
          "annotations may total " + MOST_ANNOTATION_BYTES + " bytes, but have " + bytes;
      faults.addFirm(RuleId.METADATA, path, () -> message);
    }
  }

  private static void checkKey(String key, String asChecked, FieldPath owner, Faults faults) {
    Optional<String> fault = NameSyntax.QUALIFIED_NAME.fault(asChecked);
    if (fault.isPresent()) {
      faults.addAtKey(
          RuleId.METADATA,
          owner.field(key),
          () -> "the key " + Wording.excerpt(key) + " " + fault.get());
    }
  }

  private static void checkFinalizers(JsonNode finalizers, FieldPath path, Faults faults) {
    List<String> names = finalizers.valueStream().map(each -> each.stringValue("")).toList();
    for (int i = 0; finalizers.isArray() && i < names.size(); i++) {
      if (finalizers.get(i).isString()) {
        report(
            NameSyntax.QUALIFIED_NAME.fault(names.get(i)),
            "the finalizer",
            names.get(i),
            path.index(i),
            faults);
      }
    }

    if (names.contains("orphan") && names.contains("foregroundDeletion")) {
      faults.addFirm(
          RuleId.METADATA,
          path,
          () -> "the finalizers orphan and foregroundDeletion exclude each other");
    }
  }

  private static void checkOwners(JsonNode owners, FieldPath path, Faults faults) {
    for (int i = 0; owners.isArray() && i < owners.size(); i++) {
      String apiVersion = text(owners.get(i), "apiVersion");
      if (apiVersion.endsWith("/") || apiVersion.indexOf('/') != apiVersion.lastIndexOf('/')) {
        refuse(
            "the apiVersion",
            apiVersion,
            "must be a version, or a group, '/' and a version",
            path.index(i).field("apiVersion"),
            faults);
      } else if (apiVersion.equals("v1") && text(owners.get(i), "kind").equals("Event")) {
        faults.addFirm(RuleId.METADATA, path.index(i), () -> "an Event cannot be an owner");
      }
    }
    if (owners
            .valueStream()
            .distinct()
            .filter(owner -> owner.path("controller").booleanValue(false))
            .count()
        > 1) {
      faults.addFirm(RuleId.METADATA, path, () -> "only one owner may be the controller");
    }
  }

  private static void report(
      Optional<String> fault, String what, String value, FieldPath path, Faults faults) {
    fault.ifPresent(why -> refuse(what, value, why, path, faults));
  }

  private static void refuse(String what, String value, String why, FieldPath path, Faults faults) {
    faults.addFirm(RuleId.METADATA, path, () -> what + " " + Wording.excerpt(value) + " " + why);
  }

  private static String text(JsonNode object, String field) {
    return object.path(field).stringValue("");
  }
}
