package dev.plumbline.controller.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.schema.finding.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In lint/rules, {@code #! id} marks a line with an error and {@code #? id} one with a warning. */
class CasesTest {
  private static final Pattern MARK = Pattern.compile("#([!?]) (\\S+)");

  static List<Path> valid() throws IOException {
    return Linting.cases("valid");
  }

  static List<Path> invalid() throws IOException {
    return Linting.cases("invalid");
  }

  static List<Path> rules() throws IOException {
    return Linting.cases("rules");
  }

  @ParameterizedTest
  @MethodSource("valid")
  void aValidCaseHasNoError(Path file) throws IOException {
    assertThat(Linting.lint(Files.readString(file))).noneMatch(Finding::isError);
  }

  @ParameterizedTest
  @MethodSource("invalid")
  void anInvalidCaseHasOneErrorAtOrUnderItsPath(Path file) throws IOException {
    String verdict = Files.readAllLines(file).get(0);
    assertThat(Linting.lint(Files.readString(file)))
        .singleElement()
        .matches(Finding::isError)
        .satisfies(
            error ->
                assertThat(error.path())
                    .startsWith(verdict.substring(verdict.lastIndexOf(' ') + 1)));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void theFindingsAreExactlyThoseMarked(Path file) throws IOException {
    List<Finding> findings = Linting.lint(Files.readString(file));
    assertThat(findings)
        .extracting(each -> each.at().line() + (each.isError() ? " ! " : " ? ") + each.rule())
        .as("%s", findings)
        .containsExactlyInAnyOrderElementsOf(marks(file));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void windowsLineEndsAndAByteOrderMarkChangeNothing(Path file) throws IOException {
    String text = Files.readString(file);
    assertThat(Linting.lint("\uFEFF" + text.replace("\n", "\r\n"))).isEqualTo(Linting.lint(text));
  }

  @Test
  void everyRuleHasACase() throws IOException {
    List<String> marked = new ArrayList<>(List.of("spec.limit")); // In LinterTest.
    for (Path file : rules()) {
      marks(file).forEach(mark -> marked.add(mark.split(" ")[2]));
    }
    assertThat(Linter.rules()).allSatisfy(rule -> assertThat(marked).contains(rule.id()));
  }

  private static List<String> marks(Path file) throws IOException {
    List<String> marks = new ArrayList<>();
    List<String> lines = Files.readAllLines(file);
    for (int index = 0; index < lines.size(); index++) {
      for (Matcher mark = MARK.matcher(lines.get(index)); mark.find(); ) {
        marks.add((index + 1) + " " + mark.group(1) + " " + mark.group(2));
      }
    }
    return marks;
  }
}
