package dev.plumbline.controller.expr;

import java.util.ArrayList;
import java.util.List;

/**
 * The condition of a step or task once its tags are replaced. This language, govaluate's, has no
 * variables or functions: a bare word is a string, and every number is a float.
 */
public final class When {
  private static final int COMPARISON = 3;

  private final Tokens tokens;

  private When(String text) {
    tokens = Lexer.read(text, Lexer.WHEN);
  }

  /** Whether the condition holds. Empty text does. */
  public static boolean evaluate(String text) {
    return Values.truth(Evaluation.standalone().valueOf(parse(text)));
  }

  /** Throws if the text is not well formed, whatever its values. */
  public static void checkSyntax(String text) {
    parse(text);
  }

  private static Node parse(String text) {
    if (text.isBlank()) {
      return new Node.Literal(true);
    }
    When parser = new When(text);
    Node root = parser.choice();
    parser.tokens.expectEnd();
    return root;
  }

  private Node choice() {
    tokens.descend();
    Node node = binary(1);
    if (tokens.skip("?")) {
      Node then = choice();
      tokens.expect(":");
      node = new Node.Choice(node, then, choice());
    }
    tokens.ascend();
    return node;
  }

  private Node binary(int weakest) {
    Node left = unary();
    while (strength(tokens.peek()) >= weakest) {
      Token operator = tokens.take();
      if (operator.sort() == Token.Sort.WORD) {
        left = new Node.Binary("in", left, list());
        continue;
      }
      Node right = binary(strength(operator) + 1);
      left =
          switch (operator.text()) {
            case "=~" -> new Node.Binary("matches", left, right);
            case "!~" -> new Node.Not(new Node.Binary("matches", left, right));
            case "+" -> new Node.Binary("join", left, right);
            default -> new Node.Binary(operator.text(), left, right);
          };
    }
    return left;
  }

  private static int strength(Token token) {
    return switch (token.sort() == Token.Sort.STRING ? "" : token.text()) {
      case "||" -> 1;
      case "&&" -> 2;
      case "==", "!=", "<", "<=", ">", ">=", "=~", "!~", "in", "IN" -> COMPARISON;
      case "+", "-" -> 4;
      case "*", "/", "%" -> 5;
      case "**" -> 6;
      default -> 0;
    };
  }

  private Node list() {
    List<Node> items = new ArrayList<>();
    tokens.expect("(");
    do {
      items.add(choice());
    } while (tokens.skip(","));
    tokens.expect(")");
    return new Node.ListOf(items);
  }

  private Node unary() {
    if (!tokens.peek().is("!") && !tokens.peek().is("-")) {
      return primary();
    }
    tokens.descend();
    Node node =
        tokens.take().is("!")
            ? new Node.Not(unary())
            : new Node.Binary("*", new Node.Literal(-1.0), unary());
    tokens.ascend();
    return node;
  }

  private Node primary() {
    if (tokens.skip("(")) {
      Node node = choice();
      tokens.expect(")");
      return node;
    }
    return new Node.Literal(
        switch (tokens.peek().sort()) {
          case NUMBER -> number(tokens.take().text());
          case STRING -> tokens.take().text();
          case WORD -> word(tokens.take().text());
          case SYMBOL, END -> throw tokens.unexpected("a value");
        });
  }

  private static Object number(String text) {
    return text.startsWith("0x") ? Numbers.literal(text).doubleValue() : Numbers.toFloat(text);
  }

  private static Object word(String text) {
    if (text.equals("true") || text.equals("false")) {
      return Boolean.valueOf(text);
    }
    return text.startsWith("[") ? text.substring(1, text.length() - 1) : text;
  }
}
