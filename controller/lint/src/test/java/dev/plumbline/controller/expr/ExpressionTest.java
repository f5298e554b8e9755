package dev.plumbline.controller.expr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExpressionTest {
  private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));
  private static final Scope SCOPE =
      Scope.EMPTY
          .with(
              Map.of(
                  "inputs.parameters.n",
                  "3",
                  "inputs.parameters.my-name",
                  "Ada",
                  "inputs.parameters",
                  "[]"))
          .with(
              Map.of("workflow.creationTimestamp", "then", "workflow.creationTimestamp.Y", "1999"))
          .with("workflow.labels.example.com/team", "red")
          .with(
              "staff",
              "{\"people\":[{\"n\":\"x\",\"m\":2},{\"n\":\"y\",\"m\":5},{\"n\":\"x\"}],\"a\":1.5}")
          .withValue("steps.skipped.outputs.result", null)
          .withLookup(name -> name.equals("tasks.flip-coin.outputs.result") ? "heads" : null)
          .withValue(
              "response", Map.of("statusCode", 200, "headers", Map.of("Server", List.of("a"))))
          .withValue("last", Instant.parse("2024-02-29T12:00:00Z"))
          .withNow(Instant.parse("2024-02-29T13:04:05Z"));

  /** Lines of {@code expression => text} or {@code expression !> part of the error}. */
  static List<String> examples() throws IOException {
    return Files.readAllLines(
        ROOT.resolve("controller/lint/src/test/resources/expr/expressions.txt"));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void givesTheResultOrErrorShown(String line) {
    String[] sides = line.split(" [=!]> ", 2);
    if (line.contains(" => ")) {
      assertThat(Expression.parse(sides[0]).text(SCOPE).replace("\n", "\\n")).isEqualTo(sides[1]);
    } else {
      assertThatThrownBy(() -> Expression.parse(sides[0]).text(SCOPE))
          .isInstanceOf(ExpressionException.class)
          .hasMessageContaining(sides[1]);
    }
  }

  @Test
  void mentionsLeaveOutFunctionsAndLocalNames() {
    assertThat(
            Expression.parse("let x = a.b['c-d']; map(e[f].g, # + x + sprig.int(h.i ?? j))")
                .mentions())
        .containsExactlyInAnyOrder(
            new VariableReference("a.b.c-d", false),
            new VariableReference("e", false),
            new VariableReference("f", false),
            new VariableReference("h.i", true),
            new VariableReference("j", false));
  }

  @Test
  void refusesWhatIsTooDeepOrTooLong() {
    assertThatThrownBy(() -> Expression.parse("(".repeat(101) + "1" + ")".repeat(101)))
        .hasMessageContaining("100 levels");
    assertThatThrownBy(() -> Expression.parse("!".repeat(500) + "true"))
        .hasMessageContaining("100 levels");
    assertThatThrownBy(() -> Expression.parse("1+".repeat(2_000) + "1"))
        .hasMessageContaining("4000");
    assertThat(Expression.parse("1+".repeat(1_999) + "1").text(SCOPE)).isEqualTo("2000");
  }

  @Test
  void theManualNamesEveryFunction() throws IOException {
    List<String> words = List.of(Files.readString(ROOT.resolve("docs/functions.md")).split("\\W+"));
    assertThat(words)
        .containsAll(
            FunctionLibrary.names().stream()
                .map(name -> name.replaceAll(".*\\.", ""))
                .filter(name -> !name.startsWith("must"))
                .toList());
  }
}
