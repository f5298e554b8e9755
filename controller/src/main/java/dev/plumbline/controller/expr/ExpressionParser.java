package dev.plumbline.controller.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses expr-lang by precedence climbing, noting the variables and calls that it meets. */
final class ExpressionParser {
  private static final int COMPARISON = 20;
  private static final int NEGATION = 50;
  private static final int SIGN = 90;
  private static final int POWER = 100;
  private static final Node NIL = new Node.Literal(null);
  private static final Set<String> ORDERINGS = Set.of("<", "<=", ">", ">=");
  private static final Set<String> NIL_TESTS =
      Set.of("sprig.default", "sprig.coalesce", "sprig.empty");
  private static final Set<String> TAKE_CLOSURES =
      Set.of(
          ("all any one none map filter find findIndex findLast findLastIndex count sum groupBy"
                  + " sortBy reduce")
              .split(" "));

  private final Tokens tokens;
  private final List<String> locals = new ArrayList<>();
  private final List<Mention> mentions = new ArrayList<>();
  private final List<Node.Call> calls = new ArrayList<>();

  /** What parsing found. */
  record Parsed(Node root, List<Mention> mentions, List<Node.Call> calls) {}

  private ExpressionParser(String text) {
    tokens = Lexer.read(text, Lexer.EXPRESSION);
  }

  /** Parses text in which the given names are not variables but will be bound by the caller. */
  static Parsed parse(String text, String... bound) {
    ExpressionParser parser = new ExpressionParser(text);
    parser.locals.addAll(List.of(bound));
    Node root = parser.expression();
    parser.tokens.expectEnd();
    return new Parsed(root, List.copyOf(parser.mentions), List.copyOf(parser.calls));
  }

  private Node expression() {
    tokens.descend();
    Node node = tokens.skip("let") ? let() : tokens.skip("if") ? ifElse() : choice(pipes());
    tokens.ascend();
    return node;
  }

  private Node let() {
    String name = tokens.take(Token.Sort.WORD, "a name").text();
    tokens.expect("=");
    Node value = expression();
    tokens.expect(";");
    return new Node.Let(name, value, within(name));
  }

  private Node within(String local) {
    locals.add(local);
    Node body = expression();
    locals.remove(locals.size() - 1);
    return body;
  }

  private Node ifElse() {
    Node condition = pipes();
    Node then = enclosed("{", "}");
    tokens.expect("else");
    return new Node.Choice(
        condition, then, tokens.peek().is("if") ? expression() : enclosed("{", "}"));
  }

  private Node enclosed(String opener, String closer) {
    tokens.expect(opener);
    Node node = expression();
    tokens.expect(closer);
    return node;
  }

  private Node choice(Node condition) {
    if (!tokens.skip("?")) {
      return condition;
    }
    Node then = tokens.peek().is(":") ? condition : expression();
    tokens.expect(":");
    return new Node.Choice(condition, then, expression());
  }

  private Node pipes() {
    Node node = binary(0);
    while (tokens.skip("|")) {
      node = postfix(call(tokens.take(Token.Sort.WORD, "a function").text(), List.of(node)));
      node = binary(0, node, mentions.size());
    }
    return node;
  }

  private Node binary(int weakest) {
    int firstMention = mentions.size();
    return binary(weakest, unary(), firstMention);
  }

  private Node operand(int weakest) {
    tokens.descend();
    Node node = binary(weakest);
    tokens.ascend();
    return node;
  }

  private Node binary(int weakest, Node first, int firstMention) {
    Node left = first;
    while (true) {
      boolean negated = tokens.peek().is("not");
      Token next = tokens.peek(negated ? 1 : 0);
      int strength = strength(next);
      if (strength < weakest || (negated && strength != COMPARISON)) {
        return left;
      }
      tokens.skip("not");
      String operator = tokens.take().text();
      if (operator.equals("??") || tokens.peek().is("nil")) {
        left = mayBeNil(left, firstMention);
      }
      int firstOfRight = mentions.size();
      Node right = operand(strength == POWER ? strength : strength + 1);
      if (strength == COMPARISON && left.equals(NIL)) {
        right = mayBeNil(right, firstOfRight);
      }
      left = new Node.Binary(operator, left, right);
      while (ORDERINGS.contains(operator) && ORDERINGS.stream().anyMatch(tokens.peek()::is)) {
        Node.Binary link = new Node.Binary(tokens.take().text(), right, operand(strength + 1));
        left = new Node.Binary("&&", left, link);
        right = link.right();
      }
      left = negated ? new Node.Not(left) : left;
    }
  }

  private static int strength(Token token) {
    return switch (token.sort() == Token.Sort.STRING ? "" : token.text()) {
      case "||", "or" -> 10;
      case "&&", "and" -> 15;
      case "==", "!=", "<", "<=", ">", ">=" -> COMPARISON;
      case "in", "contains", "startsWith", "endsWith", "matches" -> COMPARISON;
      case ".." -> 25;
      case "+", "-" -> 30;
      case "*", "/", "%" -> 60;
      case "**", "^" -> POWER;
      case "??" -> 500;
      default -> -1;
    };
  }

  private Node unary() {
    if (tokens.skip("!") || tokens.skip("not")) {
      return new Node.Not(operand(NEGATION));
    } else if (tokens.peek().is("-") || tokens.peek().is("+")) {
      return new Node.Binary(
          "*", new Node.Literal(tokens.take().is("-") ? -1L : 1L), operand(SIGN));
    }
    return postfix(primary());
  }

  private Node primary() {
    Token token = tokens.peek();
    if (token.is("(")) {
      return enclosed("(", ")");
    } else if (tokens.skip("[")) {
      List<Node> items = new ArrayList<>();
      commaSeparated("]", () -> items.add(expression()));
      return new Node.ListOf(items);
    } else if (tokens.skip("{")) {
      List<Map.Entry<Node, Node>> entries = new ArrayList<>();
      commaSeparated("}", () -> entries.add(entry()));
      return new Node.MapOf(entries);
    } else if (token.is(".") && locals.contains("#")) {
      return new Node.Local("#");
    }
    return switch (token.sort()) {
      case NUMBER -> new Node.Literal(Numbers.literal(tokens.take().text()));
      case STRING -> new Node.Literal(tokens.take().text());
      case WORD -> word(tokens.take().text());
      case SYMBOL, END -> throw tokens.unexpected("a value");
    };
  }

  private Map.Entry<Node, Node> entry() {
    if (tokens.peek().sort() == Token.Sort.SYMBOL && !tokens.peek().is("(")) {
      throw tokens.unexpected("a key");
    }
    Node key = tokens.peek().is("(") ? enclosed("(", ")") : new Node.Literal(tokens.take().text());
    tokens.expect(":");
    return Map.entry(key, expression());
  }

  private Node word(String word) {
    if (word.equals("true") || word.equals("false") || word.equals("nil")) {
      return new Node.Literal(word.equals("nil") ? null : Boolean.valueOf(word));
    } else if (locals.contains(word.startsWith("#") ? "#" : word)) {
      return new Node.Local(word);
    } else if (word.startsWith("#") || word.startsWith("@")) {
      throw new ExpressionException(word + " has no meaning outside a closure");
    } else if (word.equals("sprig") || tokens.peek().is("(")) {
      return call(word, List.of());
    }
    return variable(word);
  }

  private Node variable(String root) {
    List<Node.Step> steps = steps();
    StringBuilder name = new StringBuilder(root);
    for (Node.Step step : steps) {
      if (!(step.key() instanceof Node.Literal key && key.value() instanceof String part)) {
        break;
      }
      name.append('.').append(part);
    }
    mentions.add(new Mention(name.toString(), false));
    Node variable = new Node.Variable(root, steps);
    boolean optional = steps.stream().anyMatch(Node.Step::optional);
    return optional ? mayBeNil(variable, mentions.size() - 1) : variable;
  }

  /** Reads keys and indexes up to the first method call or slice. */
  private List<Node.Step> steps() {
    List<Node.Step> steps = new ArrayList<>();
    while (true) {
      boolean dotted = tokens.peek().is(".") || tokens.peek().is("?.");
      if (dotted && tokens.peek(1).is("[")) {
        boolean optional = tokens.take().is("?.");
        steps.add(new Node.Step(enclosed("[", "]"), optional));
      } else if (dotted && !tokens.peek(2).is("(")) {
        boolean optional = tokens.take().is("?.");
        Node key = new Node.Literal(tokens.take(Token.Sort.WORD, "a name").text());
        steps.add(new Node.Step(key, optional));
      } else if (tokens.peek().is("[") && !tokens.opensSlice()) {
        steps.add(new Node.Step(enclosed("[", "]"), false));
      } else {
        return steps;
      }
    }
  }

  private Node postfix(Node start) {
    Node node = start;
    while (true) {
      List<Node.Step> steps = steps();
      node = steps.isEmpty() ? node : new Node.Access(node, steps);
      if (tokens.skip(".") || tokens.skip("?.")) {
        node = call("." + tokens.take(Token.Sort.WORD, "a name").text(), List.of(node));
      } else if (tokens.skip("[")) {
        Node from = tokens.peek().is(":") ? new Node.Literal(0L) : expression();
        tokens.expect(":");
        Node to = tokens.peek().is("]") ? new Node.Literal(Long.MAX_VALUE) : expression();
        tokens.expect("]");
        node = new Node.Slice(node, from, to);
      } else {
        return node;
      }
    }
  }

  private Node call(String word, List<Node> leading) {
    String name =
        word.equals("sprig") && tokens.skip(".")
            ? "sprig." + tokens.take(Token.Sort.WORD, "a function").text()
            : word;
    List<Node> arguments = new ArrayList<>(leading);
    tokens.expect("(");
    commaSeparated(")", () -> arguments.add(argument(name, arguments.size())));
    Node.Call call = new Node.Call(name, arguments);
    calls.add(call);
    return call;
  }

  private Node argument(String function, int position) {
    if (position == 1 && TAKE_CLOSURES.contains(function)) {
      boolean braced = tokens.skip("{");
      Node body = within("#");
      if (braced) {
        tokens.expect("}");
      }
      return new Node.Closure(body);
    }
    int firstMention = mentions.size();
    Node argument = expression();
    return NIL_TESTS.contains(function) ? mayBeNil(argument, firstMention) : argument;
  }

  private Node mayBeNil(Node operand, int firstMention) {
    mentions
        .subList(firstMention, mentions.size())
        .replaceAll(each -> new Mention(each.name(), true));
    return new Node.MayBeNil(operand);
  }

  private void commaSeparated(String closer, Runnable item) {
    while (!tokens.skip(closer)) {
      item.run();
      if (!tokens.skip(",")) {
        tokens.expect(closer);
        return;
      }
    }
  }
}
