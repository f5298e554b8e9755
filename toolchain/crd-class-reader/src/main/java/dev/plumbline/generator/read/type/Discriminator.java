package dev.plumbline.generator.read.type;

import dev.plumbline.generator.read.constraint.Conditions;
import dev.plumbline.generator.read.declared.AnnotationUse;
import dev.plumbline.generator.read.type.Subtypes.Subtype;
import dev.plumbline.schema.cel.CelNames;
import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import java.util.List;

/** The field whose value says which subtype an object is of. */
record Discriminator(String field, List<Subtype> subtypes) {
  static Discriminator of(AnnotationUse info, List<Subtype> subtypes) {
    String standard =
        switch (info.constant("use")) {
          case "CLASS" -> "@class";
          case "MINIMAL_CLASS" -> "@c";
          default -> "@type";
        };
    return new Discriminator(
        info.text("property").isEmpty() ? standard : info.text("property"), subtypes);
  }

  List<String> ids() {
    return subtypes.stream().flatMap(subtype -> subtype.ids().stream()).distinct().toList();
  }

  Schema schema() {
    return Schema.of(Shape.STRING, new Constraint.Values(Conditions.strings(ids()), null));
  }

  boolean isRequired() {
    return subtypes.stream().noneMatch(Subtype::isDefault);
  }

  /** Holds for an object of this subtype. */
  List<Constraint> selects(Subtype subtype) {
    List<Constraint> setToIt = Conditions.fieldIs(field, Conditions.strings(subtype.ids()));
    return subtype.isDefault() ? setToIt.subList(1, 2) : setToIt;
  }

  String describe(Subtype subtype) {
    return field + " " + subtype.ids().get(0);
  }

  /** The rule of one subtype, made to pass for the others. */
  Constraint.Rule guard(Constraint.Rule rule, Subtype subtype) {
    String value = "self." + CelNames.escape(field).orElseThrow();
    String ids = CelText.list(subtype.ids());
    String other = "!(" + value + " in " + ids + ")";
    if (!isRequired()) {
      other =
          subtype.isDefault()
              ? "has(" + value + ") && " + other
              : "!has(" + value + ") || " + other;
    }
    return new Constraint.Rule(
        other + " || (" + rule.expression() + ")",
        rule.message() == null
            ? "failed rule: " + rule.expression().replaceAll("\\s+", " ")
            : rule.message(),
        rule.messageExpression(),
        rule.reason(),
        rule.fieldPath(),
        rule.optionalOldSelf());
  }
}
