package dev.plumbline.maven.read.constraint;

import static java.util.stream.Collectors.joining;

import com.google.re2j.Pattern;
import dev.plumbline.maven.read.declared.Mark;
import dev.plumbline.maven.read.declared.Marks;
import dev.plumbline.maven.read.declared.Vocabulary;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.util.List;
import tools.jackson.databind.JsonNode;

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
    for (Mark nullable : marks.all(Vocabulary.FABRIC8 + "Nullable")) {
      target.add(new Trait.Nullable());
      letNullPass(nullable, target);
    }
  }

  private static boolean isExclusive(Mark bound) {
    return bound.has("inclusive") && !bound.flag("inclusive");
  }

  private static void setDefault(Mark mark, Target target, String text) {
    Literals.valueOf(target, mark, text).ifPresent(value -> target.add(new Trait.Default(value)));
  }

  /**
   * The server refuses null wherever there is an enum, even one that lists it; not so a pattern.
   */
  private static void letNullPass(Mark nullable, Target target) {
    Schema resolved = target.resolved();
    if (resolved.constraints(Constraint.Values.class).isEmpty()) {
      return;
    }
    if (!resolved.shape().equals(Shape.STRING)) {
      target.unenforced(
          nullable, "has no effect, as the server refuses null for this enum; remove it");
      return;
    }
    target.replace(
        resolved.withConstraints(
            resolved.constraints().stream().map(Fabric8Marks::asPattern).toList()));
  }

  private static Constraint asPattern(Constraint constraint) {
    if (!(constraint instanceof Constraint.Values values)) {
      return constraint;
    }
    List<String> allowed = values.allowed().stream().map(JsonNode::asString).toList();
    return new Placeholder(values.placeholder())
        .matches(
            allowed.stream().map(Pattern::quote).collect(joining("|", "^(", ")$")),
            "must be one of " + String.join(", ", allowed));
  }
}
