package dev.plumbline.generator.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.generator.emit.CompactSize;
import dev.plumbline.generator.emit.CrdDocument;
import dev.plumbline.generator.emit.ResourceRoot;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WholeKindTest {
  private static final ByteBudget BUDGET = ByteBudget.CLIENT_SIDE_APPLY;

  private static final Fitter.Sizes SIZES =
      new Fitter.Sizes() {
        @Override
        public int bytes(Schema schema) {
          return CompactSize.of(CrdDocument.schema(schema));
        }

        @Override
        public int bytes(Kind kind) {
          return CompactSize.of(CrdDocument.of(kind));
        }
      };

  @Test
  void givesWhatFittingStepByStepGives() {
    Random random = new Random(1);
    for (int run = 0; run < 100; run++) {
      Map<String, Schema> types = new HashMap<>();
      for (int i = 0; i < 5; i++) {
        types.put(name(i), object(random, i));
      }
      Schema metadata =
          Schema.emptyObject()
              .withFields(field(random, 0), "name")
              .with(new Trait.Description("Not allowed here."));
      Kind kind = kind(object(random, 5).withFields(metadata, "metadata"));
      ByteCosts costs = new ByteCosts(new TypeGraph(List.of(kind), types), SIZES);
      assertThat(WholeKind.of(costs, kind, BUDGET).orElseThrow().kind())
          .isEqualTo(Fitter.fitStepByStep(costs, kind, BUDGET).kind());
    }
  }

  @Test
  void leavesARecursiveKindToTheFitter() {
    assertThat(isWhole(Map.of(name(0), holding(0)))).isFalse();
  }

  @Test
  void givesUpOnTypesThatDoubleAtEachLevel() {
    Map<String, Schema> types = new HashMap<>(Map.of(name(60), Schema.of(Shape.STRING)));
    for (int i = 0; i < 60; i++) {
      types.put(name(i), holding(i + 1));
    }
    assertThat(isWhole(types)).isFalse();
  }

  private static boolean isWhole(Map<String, Schema> types) {
    Kind kind = kind(holding(0));
    ByteCosts costs = new ByteCosts(new TypeGraph(List.of(kind), types), SIZES);
    return WholeKind.of(costs, kind, BUDGET).isPresent();
  }

  private static Schema holding(int type) {
    return Schema.emptyObject().withFields(Schema.of(new Shape.Ref(name(type))), "a", "b");
  }

  /** Every second type is built in, and so has limits that a CRD may leave out. */
  private static String name(int type) {
    return (type % 2 == 0 ? "io.k8s.api.T" : "example.T") + type;
  }

  private static Schema object(Random random, int earlierTypes) {
    Schema object = Schema.emptyObject().with(new Trait.Description("An object."));
    for (String name : List.of("spec", "status", "other")) {
      object = object.withFields(field(random, earlierTypes), name);
    }
    return switch (random.nextInt(3)) {
      case 0 -> object.with(new Constraint.Required(List.of("spec")));
      case 1 -> object.with(Constraint.Rule.of("has(self.spec)", null));
      default -> object;
    };
  }

  private static Schema field(Random random, int earlierTypes) {
    Schema field =
        switch (random.nextInt(earlierTypes == 0 ? 2 : 6)) {
          case 0 -> Schema.of(Shape.STRING, new Constraint.Matches("^a", null));
          case 1 -> Schema.of(Shape.INTEGER, new Constraint.Format("int64"));
          case 2 -> Schema.of(new Shape.ListOf(field(random, earlierTypes)));
          case 3 -> Schema.of(new Shape.MapOf(field(random, earlierTypes)));
          default -> Schema.of(new Shape.Ref(name(random.nextInt(earlierTypes))));
        };
    return random.nextBoolean() ? field : field.with(new Trait.Description("A field."));
  }

  private static Kind kind(Schema root) {
    return ResourceRoot.forCrd(
        new Kind(
            "example.com",
            new Kind.Names("Thing", "ThingList", "things", "thing", List.of(), List.of()),
            true,
            List.of(
                new Version("v1", true, true, false, null, root, true, null, List.of(), List.of())),
            Map.of(),
            Map.of(),
            null,
            Origin.NONE));
  }
}
