package dev.plumbline.generator.policy;

import dev.plumbline.generator.fit.RuleWords;
import dev.plumbline.schema.cel.CelNames;
import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a CEL rule of the model in a policy. A CRD shows a rule typed values with escaped names and
 * defaults, and a policy has only the JSON, so {@code self} is rebuilt as far as the rule reads it.
 */
final class AuthorsRule {
  /** A rule whose result in a policy could differ. The message ends a sentence about it. */
  static final class Unsupported extends Exception {
    private static final long serialVersionUID = 1;

    Unsupported(String reason) {
      super(reason, null, false, false);
    }
  }

  private static final int LONGEST_INPUT = 20_000;
  private static final Pattern CONSTANTS =
      Pattern.compile(
          "'(\\\\.|[^'\\\\])*+'|\"(\\\\.|[^\"\\\\])*+\"|\\bhas\\([^()]*\\)|\\b(true|false)\\b");

  private static final Pattern INNERMOST_BRACKETS = Pattern.compile("[\\[{][^\\[\\]{}]*[\\]}]");
  private static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]");

  private final Constraint.Rule rule;
  private final Set<String> words;
  private final List<String> path = new ArrayList<>();

  private AuthorsRule(Constraint.Rule rule) {
    this.rule = rule;
    this.words = RuleWords.of(Constraint.Rule.of(rule.expression(), null));
  }

  static Check of(Constraint.Rule rule, Operand value, boolean atRoot) throws Unsupported {
    AuthorsRule own = new AuthorsRule(rule);
    if (own.words.contains("oldSelf")) {
      throw new Unsupported("it compares with oldSelf");
    }
    if (atRoot && own.words.contains("status")) {
      throw new Unsupported("it reads status");
    }
    if (hasComputedLiteral(rule.expression())) {
      throw new Unsupported("it makes a list or map of several computed values");
    }
    // The line break ends a comment in the rule.
    return new Check(
        "[" + Cel.dyn(own.input(value, "self")) + "].all(self, " + rule.expression() + "\n)",
        Check.oneLine(
            Objects.requireNonNullElse(rule.message(), "failed rule: " + rule.expression())));
  }

  /** Without types, the server takes the items of such a literal to differ, and refuses it. */
  private static boolean hasComputedLiteral(String expression) {
    Matcher brackets = INNERMOST_BRACKETS.matcher(CONSTANTS.matcher(expression).replaceAll("0"));
    while (brackets.find()) {
      boolean computed = NAME.matcher(brackets.group()).find();
      if (computed && brackets.group().contains(",")) {
        return true;
      }
      brackets.reset(brackets.replaceFirst(computed ? " x " : " 0 "));
    }
    return false;
  }

  private String input(Operand value, String name) throws Unsupported {
    Shape shape = value.schema().shape();
    if (shape instanceof Shape.Struct struct) {
      return object(value, struct);
    }
    if (!(shape instanceof Shape.ListOf || shape instanceof Shape.MapOf)) {
      return scalar(value);
    }
    if (isUnordered(value) && isComparedOrJoined(name)) {
      throw new Unsupported("it compares or joins lists whose order does not count");
    }
    Operand each = value.each();
    // A list of itself would never end, and each level takes a bracket or a dot to read.
    if (value.depth() > rule.expression().chars().filter(c -> c == '.' || c == '[').count()) {
      return value.code();
    }
    String item = each.code() + " == null ? dyn(null) : " + Cel.dyn(input(each, ""));
    boolean dropsNull = !each.schema().has(Trait.Nullable.class);
    return shape instanceof Shape.ListOf
        ? value.loop("transformList", item)
        : value.loop("transformMap", (dropsNull ? each.code() + " != null, " : "") + item);
  }

  private String object(Operand value, Shape.Struct struct) throws Unsupported {
    List<String> read = new ArrayList<>();
    List<String> entries = new ArrayList<>();
    for (String name : struct.fields().keySet()) {
      String spelling = CelNames.escape(name).orElse(null);
      if (spelling != null && RuleWords.mayName(words, name) && mayReadAgain(name, spelling)) {
        Operand field = value.field(name);
        path.add(name);
        String entry =
            "%s ? optional.of(%s) : optional.none()"
                .formatted(
                    field.schema().has(Trait.Default.class) ? Cel.TRUE : value.isWritten(name),
                    Cel.dyn(input(field, spelling)));
        path.remove(path.size() - 1);
        read.add(name);
        entries.add("?" + CelText.string(spelling) + ": " + entry);
        if (spelling.equals("__" + name + "__")) {
          entries.add("?" + CelText.string(name) + ": " + entry);
        }
      }
    }
    String item = value.each().code();
    String others =
        value.loop(
            "transformMap",
            "%s != null && !(%s in %s), %s".formatted(item, value.key(), CelText.list(read), item));
    String code =
        "[dyn(%s), dyn({%s})].transformMapEntry(i, part, part)"
            .formatted(others, String.join(", ", entries));
    if (code.length() > LONGEST_INPUT) {
      throw new Unsupported("it reads too many fields");
    }
    return code;
  }

  /** In a recursive type, a rule reaches a field at most as many levels down as it names it. */
  private boolean mayReadAgain(String name, String spelling) {
    String word = spelling.equals("__" + name + "__") ? name : spelling;
    return Collections.frequency(path, name)
        < Pattern.compile(Pattern.quote(word)).matcher(rule.expression()).results().count();
  }

  private static String scalar(Operand value) throws Unsupported {
    Shape shape = value.schema().shape();
    if (shape.equals(Shape.NUMBER) || shape.equals(Shape.INTEGER)) {
      return (shape.equals(Shape.NUMBER) ? "double(" : "int(") + value.code() + ")";
    }
    List<Constraint.Format> formats = value.schema().constraints(Constraint.Format.class);
    return switch (formats.isEmpty() ? "" : formats.get(0).name()) {
      case "date-time" -> "timestamp(" + value.code() + ")";
      case "date" -> "timestamp(" + value.code() + " + 'T00:00:00Z')";
      case "duration" -> "duration(" + value.code() + ")";
      case "byte" -> throw new Unsupported("it reads a field of format byte");
      default -> value.code();
    };
  }

  private static boolean isUnordered(Operand value) {
    return value.schema().constraints(Constraint.ListType.class).stream()
        .anyMatch(list -> !list.type().equals("atomic"));
  }

  private boolean isComparedOrJoined(String name) {
    String operand = "\\b" + Pattern.quote(name) + "\\b";
    return name.isEmpty()
        || Pattern.compile(
                operand + "\\s*([=!]=|\\+)|([=!]=|\\+)\\s*[\\w.]*" + operand + "(?![.\\[(])")
            .matcher(rule.expression())
            .find();
  }
}
