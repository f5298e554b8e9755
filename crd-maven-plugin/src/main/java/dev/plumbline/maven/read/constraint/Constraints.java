package dev.plumbline.maven.read.constraint;

import dev.plumbline.maven.read.declared.Mark;
import dev.plumbline.maven.read.declared.Marks;
import dev.plumbline.maven.read.declared.Vocabulary;
import dev.plumbline.maven.read.named.TypeTable;
import dev.plumbline.maven.read.source.Faults;
import dev.plumbline.schema.graph.Schema;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Applies annotations to schemas, each by the rules of its own library. */
public final class Constraints {
  private final TypeTable table;
  private final Faults faults;
  private final PlumblineMarks ours;

  /**
   * Works on the types of one table.
   *
   * @param enumValues gives the JSON values of an enum class
   */
  public Constraints(
      TypeTable table, Faults faults, Function<Class<?>, List<JsonNode>> enumValues) {
    this.table = table;
    this.faults = faults;
    this.ours = new PlumblineMarks(enumValues);
  }

  /** Whether a field with these annotations must be set. */
  public static boolean require(Marks marks) {
    for (Mark mark : marks.list()) {
      if (mark.name().equals(Vocabulary.FABRIC8 + "Required")
          || (mark.name().equals(Vocabulary.JACKSON + "JsonProperty") && mark.flag("required"))
          || JakartaMarks.requires(mark)) {
        return true;
      }
    }
    return false;
  }

  /** Faults are reported at the origin of the schema. */
  public Schema apply(Marks marks, Schema schema, Placeholder placeholder) {
    if (marks.list().isEmpty()) {
      return schema;
    }
    Target target = new Target(schema, placeholder, table, faults);
    for (Mark mark : marks.list()) {
      try {
        apply(mark, target);
      } catch (NumberFormatException e) {
        target.invalid(mark, "needs a finite number");
      }
    }
    Fabric8Marks.applyLast(marks, target);
    return WholeNumbers.restate(target.schema(), target.isInteger());
  }

  private void apply(Mark mark, Target target) {
    String name = mark.name();
    if (name.startsWith(Vocabulary.OURS)) {
      ours.apply(mark, target);
    } else if (name.startsWith(Vocabulary.FABRIC8)) {
      Fabric8Marks.apply(mark, target);
    } else if (name.startsWith(Vocabulary.JACKSON)) {
      Fabric8Marks.applyJackson(mark, target);
    } else {
      JakartaMarks.apply(mark, target);
    }
  }
}
