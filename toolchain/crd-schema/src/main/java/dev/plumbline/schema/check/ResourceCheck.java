package dev.plumbline.schema.check;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What the server asks of the schema of a whole or embedded resource. */
record ResourceCheck(CrdPosition position, Consumer<Finding> findings) {
  void checkRoot(boolean statusSubresource) {
    Schema schema = position.schema();
    if (!(schema.shape() instanceof Shape.Struct struct) || schema.has(Trait.Nullable.class)) {
      refuse(position, "a resource must be an object that is neither a map nor nullable");
      return;
    }
    serverFields(struct.fields());
    struct.fields().forEach(this::rootField);
    if (schema
        .trait(Trait.Default.class)
        .filter(fallback -> !fallback.value().has("apiVersion") || !fallback.value().has("kind"))
        .isPresent()) {
      refuse(position, "the default of a whole resource needs apiVersion and kind");
    }
    if (statusSubresource
        && (schema.has(Trait.Default.class)
            || schema.constraints().stream().anyMatch(ResourceCheck::isRefusedBesideStatus))) {
      refuse(
          position,
          "with the status subresource, the root cannot have a default, a map type, a number of fields, allOf, anyOf, oneOf or not");
    }
  }

  void checkEmbedded() {
    if (position.schema().shape() instanceof Shape.Struct struct
        && (struct.keepsUnknown() || !struct.fields().isEmpty())) {
      serverFields(struct.fields());
    } else {
      refuse(
          position,
          "an embedded resource must be an object that has fields or preserves unknown ones");
    }
  }

  private static boolean isRefusedBesideStatus(Constraint constraint) {
    return Branches.isLogic(constraint)
        || constraint instanceof Constraint.MapType
        || constraint instanceof Constraint.EmbeddedResource
        || (constraint instanceof Constraint.MinSize min
            && min.of() == Constraint.Measure.PROPERTIES)
        || (constraint instanceof Constraint.MaxSize max
            && max.of() == Constraint.Measure.PROPERTIES);
  }

  private void serverFields(Map<String, Schema> fields) {
    for (String name : List.of("apiVersion", "kind")) {
      Schema field = fields.get(name);
      if (field != null && !field.shape().equals(Shape.STRING)) {
        refuse(position.child(field), "the " + name + " of a resource must be a string");
      }
    }
    Schema metadata = fields.get("metadata");
    if (metadata != null
        && !(metadata.shape() instanceof Shape.Struct || metadata.shape() instanceof Shape.MapOf)) {
      refuse(position.child(metadata), "the metadata of a resource must be an object");
    }
  }

  private void rootField(String name, Schema field) {
    if (name.equals("metadata") && !limitsOnlyNames(field)) {
      refuse(
          position.child(field),
          "the metadata of a resource may only limit name and generateName, with no default or description");
    } else if ((name.equals("apiVersion") || name.equals("kind"))
        && field.has(Trait.Default.class)) {
      refuse(position.child(field), "the " + name + " of a resource cannot have a default");
    }
  }

  private static boolean limitsOnlyNames(Schema metadata) {
    return metadata.shape() instanceof Shape.Struct struct
        && !struct.keepsUnknown()
        && metadata.constraints().isEmpty()
        && List.of(
                Trait.Description.class,
                Trait.Title.class,
                Trait.Default.class,
                Trait.Nullable.class)
            .stream()
            .noneMatch(metadata::has)
        && List.of("name", "generateName").containsAll(struct.fields().keySet())
        && struct.fields().values().stream().noneMatch(field -> field.has(Trait.Default.class));
  }

  private void refuse(CrdPosition at, String message) {
    findings.accept(at.error(SchemaCheck.STRUCTURE, message));
  }
}
