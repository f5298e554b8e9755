package dev.plumbline.schema.validate;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.ConstraintVisitor;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Applies constraints to a value, and carries out those that are made of other constraints. */
final class Checks {
  private final Faults faults;
  private final ScalarChecks scalars;
  private int depth;

  Checks(PreparedSchemas schemas, Faults faults) {
    this.faults = faults;
    this.scalars = new ScalarChecks(schemas, faults);
  }

  void apply(List<Constraint> constraints, JsonNode value, FieldPath path) {
    depth++;
    for (int i = 0; i < constraints.size(); i++) {
      Constraint constraint = constraints.get(i);
      if (!value.isNull() || constraint instanceof Constraint.Values) {
        new Dispatch(value, path).visit(constraint);
      }
    }
    depth--;
  }

  /** Hands a constraint to its check. A check passes a value of a type that it is not made for. */
  @SuppressWarnings("NullAway") // Null is the only value of Void.
  private final class Dispatch implements ConstraintVisitor<Void> {
    private final JsonNode value;
    private final FieldPath path;

    Dispatch(JsonNode value, FieldPath path) {
      this.value = value;
      this.path = path;
    }

    @Override
    public Void required(Constraint.Required required) {
      ContainerChecks.required(required, value, path, faults);
      return null;
    }

    @Override
    public Void values(Constraint.Values values) {
      scalars.values(values, value, path);
      return null;
    }

    @Override
    public Void matches(Constraint.Matches pattern) {
      scalars.pattern(pattern, value, path);
      return null;
    }

    @Override
    public Void format(Constraint.Format format) {
      scalars.format(format, value, path);
      return null;
    }

    @Override
    public Void minimum(Constraint.Minimum minimum) {
      scalars.minimum(minimum, value, path);
      return null;
    }

    @Override
    public Void maximum(Constraint.Maximum maximum) {
      scalars.maximum(maximum, value, path);
      return null;
    }

    @Override
    public Void multipleOf(Constraint.MultipleOf multiple) {
      scalars.multipleOf(multiple, value, path);
      return null;
    }

    @Override
    public Void minSize(Constraint.MinSize min) {
      ContainerChecks.minSize(min, value, path, faults);
      return null;
    }

    @Override
    public Void maxSize(Constraint.MaxSize max) {
      ContainerChecks.maxSize(max, value, path, faults);
      return null;
    }

    @Override
    public Void listType(Constraint.ListType type) {
      ContainerChecks.unique(type, value, path, faults);
      return null;
    }

    @Override
    public Void mapType(Constraint.MapType type) {
      // Only says how the server merges.
      return null;
    }

    @Override
    public Void embeddedResource(Constraint.EmbeddedResource embedded) {
      // ResourceChecks checks these.
      return null;
    }

    @Override
    public Void rule(Constraint.Rule rule) {
      // RuleChecks evaluates the rules that stand directly on a schema.
      if (depth > 1) {
        faults.addFirm(
            RuleId.UNCHECKED,
            path,
            () ->
                "a rule within another constraint is not evaluated: "
                    + Wording.excerpt(rule.expression()));
      }
      return null;
    }

    @Override
    public Void fieldChoice(Constraint.FieldChoice choice) {
      ContainerChecks.choice(choice, value, path, faults);
      return null;
    }

    @Override
    public Void when(Constraint.When when) {
      conditional(when, value, path);
      return null;
    }

    @Override
    public Void onFields(Constraint.OnFields on) {
      eachField(on.fields(), value, path);
      return null;
    }

    @Override
    public Void onItems(Constraint.OnItems on) {
      for (int i = 0; value.isArray() && i < value.size(); i++) {
        apply(on.constraints(), value.get(i), path.index(i));
      }
      return null;
    }

    @Override
    public Void onValues(Constraint.OnValues on) {
      for (Map.Entry<String, JsonNode> entry : value.properties()) {
        apply(on.constraints(), entry.getValue(), path.field(entry.getKey()));
      }
      return null;
    }

    @Override
    public Void allOf(Constraint.AllOf all) {
      all.branches().forEach(branch -> apply(branch, value, path));
      return null;
    }

    @Override
    public Void anyOf(Constraint.AnyOf any) {
      branches(any.branches(), false, value, path);
      return null;
    }

    @Override
    public Void oneOf(Constraint.OneOf one) {
      branches(one.branches(), true, value, path);
      return null;
    }

    @Override
    public Void not(Constraint.Not not) {
      negation(not.constraints(), value, path);
      return null;
    }
  }

  private void eachField(Map<String, List<Constraint>> fields, JsonNode value, FieldPath path) {
    for (Map.Entry<String, List<Constraint>> field : fields.entrySet()) {
      JsonNode part = value.get(field.getKey());
      if (part != null) {
        apply(field.getValue(), part, path.field(field.getKey()));
      }
    }
  }

  private void conditional(Constraint.When when, JsonNode value, FieldPath path) {
    if (!trial(when.condition(), value, path).isEmpty()) {
      return;
    }
    String message = when.message();
    if (message == null) {
      apply(when.then(), value, path);
      return;
    }
    for (Faults.Fault fault : trial(when.then(), value, path)) {
      // A field that is missing has no place of its own.
      faults.add(
          RuleId.CONDITION,
          fault.id() == RuleId.REQUIRED ? fault.path().parent() : fault.path(),
          () -> message);
    }
  }

  private void branches(
      List<List<Constraint>> branches, boolean exactlyOne, JsonNode value, FieldPath path) {
    List<Faults.Fault> firstFaults = new ArrayList<>();
    List<Constraint> held = new ArrayList<>();
    for (List<Constraint> branch : branches) {
      List<Faults.Fault> found = trial(branch, value, path);
      if (!found.isEmpty()) {
        firstFaults.add(found.get(0));
      } else if (exactlyOne) {
        held.addAll(branch);
      } else {
        return;
      }
    }
    int holding = branches.size() - firstFaults.size();
    if (holding == 0 && !branches.isEmpty()) {
      faults.add(
          RuleId.CHOICE,
          path,
          () -> "fits none of the allowed forms (" + alternatives(firstFaults, path) + ")");
    } else if (holding > 1) {
      faults.add(
          RuleId.CHOICE,
          path,
          () ->
              "must fit exactly one of the allowed forms, but fits "
                  + holding
                  + fieldsSet(held, value));
    }
  }

  private void negation(List<Constraint> constraints, JsonNode value, FieldPath path) {
    if (trial(constraints, value, path).isEmpty()) {
      faults.add(
          RuleId.CONDITION,
          path,
          () ->
              value.isContainer()
                  ? "has a form that is not allowed" + fieldsSet(constraints, value)
                  : "must not be " + Wording.show(value));
    }
  }

  private List<Faults.Fault> trial(List<Constraint> constraints, JsonNode value, FieldPath path) {
    int mark = faults.mark();
    apply(constraints, value, path);
    return faults.takeSince(mark);
  }

  private static String alternatives(List<Faults.Fault> faults, FieldPath owner) {
    return faults.stream()
        .map(
            fault -> {
              boolean named = fault.id() == RuleId.REQUIRED || fault.path().equals(owner);
              String below = fault.path().toString().substring(owner.toString().length());
              return (named ? "" : below.replaceFirst("^\\.", "") + " ") + fault.message().get();
            })
        .distinct()
        .collect(Collectors.joining("; or "));
  }

  /** The fields whose presence made constraints hold, which is all that they can tell a user. */
  private static String fieldsSet(List<Constraint> constraints, JsonNode value) {
    Set<String> names = new LinkedHashSet<>();
    collectRequired(constraints, names);
    names.removeIf(name -> !value.has(name));
    return names.isEmpty() ? "" : ": it sets " + String.join(" and ", names);
  }

  private static void collectRequired(List<Constraint> constraints, Set<String> names) {
    for (Constraint constraint : constraints) {
      if (constraint instanceof Constraint.Required required) {
        names.addAll(required.fields());
      } else if (constraint instanceof Constraint.AnyOf any) {
        any.branches().forEach(branch -> collectRequired(branch, names));
      }
    }
  }
}
