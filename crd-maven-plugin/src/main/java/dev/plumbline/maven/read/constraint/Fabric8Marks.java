package dev.plumbline.maven.read.constraint;

import dev.plumbline.maven.read.declared.Mark;
import dev.plumbline.maven.read.declared.Marks;
import dev.plumbline.maven.read.declared.Vocabulary;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Trait;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** fabric8's constraints, and the annotations of Jackson's that its generator honours. */
final class Fabric8Marks {
  private Fabric8Marks() {}

  static void apply(Mark mark, Target target) {
    switch (mark.simpleName()) {
      case "Min" -> Bounds.atLeast(mark, target, mark.number("value"), isExclusive(mark));
      case "Max" -> Bounds.atMost(mark, target, mark.number("value"), isExclusive(mark));
      case "Size" ->
          Bounds.size(mark, target, mark.number("min").longValue(), mark.number("max").longValue());
      case "Pattern" -> {
        if (target.suits(mark, Sort.STRING)) {
          target.add(target.placeholder.matches(mark.text("value"), null));
        }
      }
      case "ValidationRule" ->
          target.add(
              new Constraint.Rule(
                  mark.text("value"),
                  mark.textOrNull("message"),
                  mark.textOrNull("messageExpression"),
                  mark.textOrNull("reason"),
                  mark.textOrNull("fieldPath"),
                  mark.flag("optionalOldSelf")));
      default -> {}
    }
  }

  static void applyJackson(Mark mark, Target target) {
    switch (mark.simpleName()) {
      case "JsonPropertyDescription", "JsonClassDescription" -> {
        if (!mark.text("value").isBlank()) {
          target.add(new Trait.Description(mark.text("value")));
        }
      }
      case "JsonProperty" -> {
        if (!mark.text("defaultValue").isEmpty()) {
          setDefault(mark, target, mark.text("defaultValue"));
        }
      }
      case "JsonIdentityInfo" ->
          target.unenforced(
              mark,
              "lets an id stand for an object, which the schema refuses; write objects in full");
      default -> {}
    }
  }

  /** Those that override what other annotations said. */
  static void applyLast(Marks marks, Target target) {
    marks
        .first(Vocabulary.FABRIC8 + "Default")
        .ifPresent(mark -> setDefault(mark, target, mark.text("value")));
    if (marks.has(Vocabulary.FABRIC8 + "Nullable")) {
      target.add(new Trait.Nullable());
      listNull(target);
    }
  }

  private static boolean isExclusive(Mark bound) {
    return bound.has("inclusive") && !bound.flag("inclusive");
  }

  private static void setDefault(Mark mark, Target target, String text) {
    Literals.valueOf(target, mark, text).ifPresent(value -> target.add(new Trait.Default(value)));
  }

  /** The server refuses null for a nullable enum unless the enum lists it. */
  private static void listNull(Target target) {
    Schema resolved = target.resolved();
    if (!resolved.constraints(Constraint.Values.class).isEmpty()) {
      target.replace(
          resolved.withConstraints(
              resolved.constraints().stream().map(Fabric8Marks::withNull).toList()));
    }
  }

  private static Constraint withNull(Constraint constraint) {
    if (!(constraint instanceof Constraint.Values values)) {
      return constraint;
    }
    List<JsonNode> allowed = new ArrayList<>(values.allowed());
    allowed.add(JsonNodeFactory.instance.nullNode());
    return new Constraint.Values(List.copyOf(allowed), values.placeholder());
  }
}
