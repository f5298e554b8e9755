package dev.plumbline.generator.generate;

import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;

/**
 * Generates from a tiny graph while the model is still being read. In a new JVM most of the
 * generator's time goes to loading and linking its code, which this moves to another core.
 */
public final class WarmUp {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private WarmUp() {}

  /** Does nothing after its first call, as in a Gradle daemon or a build of many modules. */
  @SuppressWarnings("FutureReturnValueIgnored") // The real run meets any failure again.
  public static void start(Set<OutputKind> wanted) {
    if (STARTED.getAndSet(true)) {
      return;
    }
    // Jackson's ValueNode and this subclass initialise each other, so two threads could deadlock.
    MissingNode.getInstance();
    Set<OutputKind> usual = EnumSet.copyOf(OutputKind.defaults());
    usual.retainAll(wanted);
    Background.start(() -> Generator.generate(graph(), usual));
  }

  /** It has the commonest constraints, but no CEL rule, since most models need no CEL. */
  static TypeGraph graph() {
    Schema text =
        Schema.of(Shape.STRING, new Constraint.Matches("^[a-z]+$", null))
            .with(new Trait.Description("A name."));
    Schema number =
        Schema.of(Shape.INTEGER, new Constraint.Minimum(BigDecimal.ZERO, false))
            .with(new Constraint.Maximum(BigDecimal.TEN, false))
            .with(new Trait.Default(JsonNodeFactory.instance.numberNode(1)));
    Schema choice =
        Schema.of(
            Shape.STRING,
            new Constraint.Values(List.of(JsonNodeFactory.instance.stringNode("a")), null));
    Schema spec =
        Schema.emptyObject()
            .withFields(Schema.of(new Shape.ListOf(text)), "list")
            .withFields(Schema.of(new Shape.MapOf(choice)), "map")
            .withFields(number, "number")
            .with(new Constraint.Required(List.of("list")));
    Schema root = Schema.emptyObject().withFields(Schema.of(new Shape.Ref("a.Spec")), "spec");
    Kind kind =
        new Kind(
            "example.com",
            new Kind.Names("Sample", "SampleList", "samples", "sample", List.of(), List.of()),
            true,
            List.of(
                new Version("v1", true, true, false, null, root, true, null, List.of(), List.of())),
            Map.of(),
            Map.of(),
            null,
            Origin.NONE);
    return new TypeGraph(List.of(kind), Map.of("a.Spec", spec));
  }
}
