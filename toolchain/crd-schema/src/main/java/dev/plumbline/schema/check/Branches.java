package dev.plumbline.schema.check;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The fields and items that allOf, anyOf, oneOf and not may speak of. */
record Branches(CrdPosition position, Consumer<Finding> findings) {
  /** The constraints nested in this one, on the same value or on its parts. */
  static List<List<Constraint>> of(Constraint constraint) {
    return switch (constraint.variant()) {
      case ON_FIELDS -> List.copyOf(((Constraint.OnFields) constraint).fields().values());
      case ON_ITEMS -> List.of(((Constraint.OnItems) constraint).constraints());
      case ON_VALUES -> List.of(((Constraint.OnValues) constraint).constraints());
      case WHEN, ALL_OF, ANY_OF, ONE_OF, NOT -> constraint.branches();
      case REQUIRED, VALUES, MATCHES, FORMAT, MINIMUM, MAXIMUM, MULTIPLE_OF, MIN_SIZE, MAX_SIZE ->
          List.of();
      case LIST_TYPE, MAP_TYPE, EMBEDDED_RESOURCE, RULE, FIELD_CHOICE -> List.of();
    };
  }

  static boolean isLogic(Constraint constraint) {
    return switch (constraint.variant()) {
      case ALL_OF, ANY_OF, ONE_OF, NOT -> true;
      case REQUIRED, VALUES, MATCHES, FORMAT, MINIMUM, MAXIMUM, MULTIPLE_OF, MIN_SIZE, MAX_SIZE ->
          false;
      case LIST_TYPE,
          MAP_TYPE,
          EMBEDDED_RESOURCE,
          RULE,
          FIELD_CHOICE,
          WHEN,
          ON_FIELDS,
          ON_ITEMS,
          ON_VALUES ->
          false;
    };
  }

  void check(Constraint constraint) {
    if (isLogic(constraint)) {
      // The server matches branches against the declared fields only at the root.
      check(constraint, position.root() ? position.schema().shape() : null);
    }
  }

  private void check(Constraint constraint, @Nullable Shape declared) {
    if (constraint instanceof Constraint.OnFields on) {
      on.fields().forEach((name, limits) -> field(name, limits, declared));
    } else if (constraint instanceof Constraint.OnItems on) {
      below(
          "items",
          on.constraints(),
          declared,
          declared instanceof Shape.ListOf list ? list.item() : null);
    } else {
      of(constraint).forEach(branch -> branch.forEach(inner -> check(inner, declared)));
    }
  }

  private void field(String name, List<Constraint> limits, @Nullable Shape declared) {
    if (name.equals("metadata")) {
      refuse("limit a field named metadata");
    }
    Schema field = declared instanceof Shape.Struct struct ? struct.fields().get(name) : null;
    below("the field " + Wording.excerpt(name), limits, declared, field);
  }

  private void below(
      String what, List<Constraint> limits, @Nullable Shape declared, @Nullable Schema part) {
    if (declared != null && part == null) {
      refuse("limit " + what + " without a declaration outside them");
    }
    limits.forEach(inner -> check(inner, part == null ? null : part.shape()));
  }

  private void refuse(String what) {
    findings.accept(
        position.error(SchemaCheck.STRUCTURE, "allOf, anyOf, oneOf and not cannot " + what));
  }
}
