package dev.plumbline.schema.check;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.util.List;
import java.util.function.Consumer;

/** List types, list keys and map types. */
record TopologyCheck(CrdPosition position, Consumer<Finding> findings) {
  private static final String LIST_TYPE = "crd.list-type";

  void map(Constraint.MapType type) {
    if (!isObject(position.schema()) || !List.of("atomic", "granular").contains(type.type())) {
      findings.accept(
          position.error(
              "crd.map-type", "only an object can have a map type, which is atomic or granular"));
    }
  }

  void list(Constraint.ListType type) {
    if (!(position.schema().shape() instanceof Shape.ListOf list)) {
      refuse("only a list can have a list type");
      return;
    }
    if (type.keys().isEmpty() == type.type().equals("map")) {
      refuse("a list of type map needs keys, and no other list may have them");
    }
    switch (type.type()) {
      case "atomic" -> {}
      case "set" -> set(list.item());
      case "map" -> keyed(list.item(), type.keys());
      default -> refuse("the list type must be atomic, set or map");
    }
    if (list.item().has(Trait.Nullable.class) && !type.type().equals("atomic")) {
      refuse("the items of a list of type " + type.type() + " cannot be nullable");
    }
  }

  private void set(Schema item) {
    boolean atomic =
        isObject(item)
            ? item.constraints().contains(new Constraint.MapType("atomic"))
            : item.constraints(Constraint.ListType.class).stream()
                .allMatch(type -> type.type().equals("atomic"));
    if (!atomic) {
      refuse("an object or list within a set must itself be of type atomic");
    }
  }

  private void keyed(Schema item, List<String> keys) {
    if (!(item.shape() instanceof Shape.Struct struct)) {
      refuse("the items of a list of type map must be objects with declared fields");
      return;
    }
    if (keys.stream().distinct().count() < keys.size()) {
      refuse("a list key is named twice");
    }
    for (String key : keys) {
      String name = "the list key " + Wording.excerpt(key);
      Schema field = struct.fields().get(key);
      if (field == null) {
        refuse(
            name
                + " is not a field of the items"
                + NearestName.hint(key, struct.fields().keySet()));
      } else if (isObject(field)
          || field.shape() instanceof Shape.ListOf
          || field.has(Trait.Nullable.class)) {
        refuse(name + " must be a scalar that is not nullable");
      } else if (!item.required().contains(key) && !field.has(Trait.Default.class)) {
        refuse(name + " must be required or have a default");
      }
    }
  }

  private static boolean isObject(Schema schema) {
    return schema.shape() instanceof Shape.Struct || schema.shape() instanceof Shape.MapOf;
  }

  private void refuse(String message) {
    findings.accept(position.error(LIST_TYPE, message));
  }
}
