package dev.plumbline.controller.expr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The condition under which a DAG task runs, such as {@code build && !(test.Failed)}. */
public final class Depends {
  /** What a condition can ask about a task. */
  public enum Result {
    SUCCEEDED("Succeeded"),
    FAILED("Failed"),
    ERRORED("Errored"),
    SKIPPED("Skipped"),
    OMITTED("Omitted"),
    DAEMONED("Daemoned"),
    ANY_SUCCEEDED("AnySucceeded"),
    ALL_FAILED("AllFailed");

    private final String label;

    Result(String label) {
      this.label = label;
    }

    /** The name as a manifest spells it. */
    public String label() {
      return label;
    }

    /** Whether it asks about the items of a loop. */
    public boolean needsLoop() {
      return this == ANY_SUCCEEDED || this == ALL_FAILED;
    }
  }

  /**
   * One mention of a task.
   *
   * @param result null for a bare name, which asks for Succeeded, Skipped or Daemoned
   */
  public record Operand(String task, @Nullable Result result) {}

  private interface Condition {
    boolean holds(BiPredicate<String, Result> outcome);
  }

  private final List<Operand> operands = new ArrayList<>();
  private final Condition root;

  private Depends(String text) {
    Tokens tokens = Lexer.read(text, Lexer.DEPENDS);
    root = text.isBlank() ? outcome -> true : anyOf(tokens);
    tokens.expectEnd();
  }

  /** Empty text depends on nothing and always holds. */
  public static Depends parse(String text) {
    return new Depends(text);
  }

  public List<Operand> operands() {
    return List.copyOf(operands);
  }

  /** The tasks to wait for, each once. */
  public List<String> tasks() {
    return operands.stream().map(Operand::task).distinct().toList();
  }

  /** Decides the condition, given whether a task has a result. */
  public boolean holds(BiPredicate<String, Result> outcome) {
    return root.holds(outcome);
  }

  private Condition anyOf(Tokens tokens) {
    List<Condition> terms = new ArrayList<>();
    do {
      terms.add(allOf(tokens));
    } while (tokens.skip("||"));
    return outcome -> terms.stream().anyMatch(term -> term.holds(outcome));
  }

  private Condition allOf(Tokens tokens) {
    List<Condition> terms = new ArrayList<>();
    do {
      tokens.descend();
      terms.add(term(tokens));
      tokens.ascend();
    } while (tokens.skip("&&"));
    return outcome -> terms.stream().allMatch(term -> term.holds(outcome));
  }

  private Condition term(Tokens tokens) {
    boolean negated = false;
    while (tokens.skip("!")) {
      negated = !negated;
    }
    Condition term;
    if (tokens.skip("(")) {
      term = anyOf(tokens);
      tokens.expect(")");
    } else {
      term = operand(tokens);
    }
    return negated ? outcome -> !term.holds(outcome) : term;
  }

  private Condition operand(Tokens tokens) {
    String task = tokens.take(Token.Sort.WORD, "a task's name").text();
    Result result =
        tokens.skip(".") ? result(tokens.take(Token.Sort.WORD, "a result").text()) : null;
    operands.add(new Operand(task, result));
    List<Result> accepted =
        result == null
            ? List.of(Result.SUCCEEDED, Result.SKIPPED, Result.DAEMONED)
            : List.of(result);
    return outcome -> accepted.stream().anyMatch(each -> outcome.test(task, each));
  }

  private static Result result(String label) {
    for (Result result : Result.values()) {
      if (result.label.equals(label)) {
        return result;
      }
    }
    throw new ExpressionException(
        ExpressionException.quote(label)
            + " is not a task result; use "
            + Arrays.stream(Result.values()).map(Result::label).collect(Collectors.joining(", ")));
  }
}
