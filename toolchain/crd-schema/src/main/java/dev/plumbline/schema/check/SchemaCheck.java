package dev.plumbline.schema.check;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.format.Re2;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.schema.validate.Validator;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;

/** Walks the schema of one version, and checks patterns and defaults on the way. */
final class SchemaCheck {
  static final String STRUCTURE = "crd.structure";

  private static final String BOUND = "crd.bound";
  private static final String DEFAULT = "crd.default";

  private final Consumer<Finding> findings;
  private final RuleCheck rules;
  private final Validator validator = new Validator(CrdPosition.NO_TYPES);

  SchemaCheck(Consumer<Finding> findings) {
    this.findings = findings;
    this.rules = new RuleCheck(findings);
  }

  /** Returns the estimated cost of all rules. */
  long checkRoot(Version version, Origin kind) {
    CrdPosition root = CrdPosition.root(version.schema(), kind);
    new ResourceCheck(root, findings).checkRoot(version.statusSubresource());
    check(root);
    return rules.checkTotal(root);
  }

  private void check(CrdPosition position) {
    Schema schema = position.schema();
    for (Constraint constraint : schema.constraints()) {
      if (constraint instanceof Constraint.ListType type) {
        new TopologyCheck(position, findings).list(type);
      } else if (constraint instanceof Constraint.MapType type) {
        new TopologyCheck(position, findings).map(type);
      } else if (constraint instanceof Constraint.EmbeddedResource) {
        new ResourceCheck(position, findings).checkEmbedded();
      } else if (!(constraint instanceof Constraint.Rule)) {
        limit(constraint, position, false);
        new Branches(position, findings).check(constraint);
      }
    }
    rules.check(position);
    schema.trait(Trait.Default.class).ifPresent(fallback -> defaultValue(fallback, position));
    for (Schema part : schema.inside()) {
      check(position.child(part));
    }
    if (schema.shape() instanceof Shape.Ref ref) {
      findings.accept(
          position.error(STRUCTURE, "a CRD cannot refer to the type " + ref.typeName()));
    }
  }

  /** In one of several alternatives a limit refuses nothing by itself. */
  private void limit(Constraint constraint, CrdPosition position, boolean alternative) {
    if (constraint instanceof Constraint.Matches matches) {
      pattern(matches.regex(), position);
    } else if (constraint instanceof Constraint.Values values && values.placeholder() != null) {
      pattern(values.placeholder(), position);
    } else if (constraint instanceof Constraint.Rule) {
      findings.accept(
          position.error(STRUCTURE, "a CEL rule cannot stand within another constraint"));
    } else if (!alternative
        && constraint instanceof Constraint.MultipleOf multiple
        && multiple.divisor().compareTo(BigDecimal.ONE) < 0) {
      findings.accept(
          position
              .origin()
              .warning(BOUND, "with a multipleOf below 1, the server refuses every whole number"));
    } else if (!alternative
        && constraint instanceof Constraint.Maximum maximum
        && maximum.limit().doubleValue() >= 0x1p63) {
      findings.accept(
          position
              .origin()
              .warning(
                  BOUND,
                  "with a maximum of 2^63 - 512 or more, the server refuses every whole number"));
    }
    for (List<Constraint> branch : Branches.of(constraint)) {
      branch.forEach(
          inner -> limit(inner, position, alternative || constraint instanceof Constraint.AnyOf));
    }
  }

  private void pattern(String regex, CrdPosition position) {
    Re2.fault(regex)
        .ifPresent(
            fault ->
                findings.accept(
                    position.error(
                        "crd.pattern",
                        "the pattern "
                            + Wording.excerpt(regex)
                            + " is not RE2, which has no lookaround, backreferences or counts over 1000: "
                            + fault)));
  }

  private void defaultValue(Trait.Default fallback, CrdPosition position) {
    if (fallback.value().isNull()) {
      return;
    }
    for (Finding fault : validator.validateDefault(position.schema(), fallback.value()).errors()) {
      String place = fault.path().isEmpty() ? "" : " at " + fault.path();
      String message =
          "the default "
              + Wording.show(fallback.value())
              + " breaks its own schema"
              + place
              + ": "
              + fault.message();
      // Below a map the server does not look, and refuses the objects that use the default instead.
      findings.accept(
          position.withinMap()
              ? position.origin().warning(DEFAULT, message)
              : position.error(DEFAULT, message));
    }
  }
}
