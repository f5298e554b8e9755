package dev.plumbline.controller.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.lint.rule.RuleDescription;
import dev.plumbline.testing.GeneratedPage;
import java.io.IOException;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LintRulesPageTest {
  private static final String INTRODUCTION =
      """
      # Lint rules

      Each finding of [the linter](../lint.md) ends with the id of its rule, such as `[dag.cycle]`.
      This page lists the rules that go beyond the schema. What a rule says of a step also holds for
      a DAG task, and what it says of a WorkflowTemplate also holds for a ClusterWorkflowTemplate.

      """;

  @Test
  void thePageListsEveryRuleOnce() throws IOException {
    assertThat(Linter.rules()).extracting(RuleDescription::id).doesNotHaveDuplicates();
    GeneratedPage.check(
        "lint-rules.md",
        INTRODUCTION
            + GeneratedPage.header("Rule", "Severity", "What it finds")
            + Linter.rules().stream()
                .sorted(Comparator.comparing(RuleDescription::id))
                .map(LintRulesPageTest::row)
                .collect(Collectors.joining()));
  }

  private static String row(RuleDescription rule) {
    return GeneratedPage.row(
        "`" + rule.id() + "`", rule.severity().name().toLowerCase(Locale.ROOT), rule.finds());
  }
}
