package dev.plumbline.controller.expr;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * One pass of tag replacement over a text or a tree. It works on the marked form of {@link
 * TaggedText}, so what it inserts is never taken for a tag, in this pass or a later one.
 */
final class Substitution {
  private static final int MAX_INSERTED_MIB = 16;

  /** How many variables may be read one through another, as parameters that name parameters are. */
  private static final int MAX_DEPTH = 16;

  /** An expression that reads such a variable counts for more, since it needs much more stack. */
  private static final int DEPTH_OF_EXPRESSION = 8;

  private final Scope scope;
  private final boolean leavesFailures;

  /** The variables that hold an author's tags, each resolved only once. */
  private final Map<String, String> resolved = new HashMap<>();

  private int depth;
  private long inserted;

  Substitution(Scope scope, boolean leavesFailures) {
    this.scope = scope;
    this.leavesFailures = leavesFailures;
  }

  JsonNode in(JsonNode tree) {
    return TaggedText.mapStrings(
        tree,
        this::in,
        string -> {
          String marked = TaggedText.markedForm(string);
          return marked.isEmpty() ? string : TaggedText.ofMarked(replace(marked, true));
        });
  }

  String in(String text) {
    return Tags.holdsTag(text)
        ? TaggedText.unmark(replace(TaggedText.markWritten(text), true))
        : text;
  }

  /** The variables as an expression reads them: as plain text, with an author's tags resolved. */
  Scope plainValues() {
    return scope.mapValues(
        (name, value) ->
            value instanceof TaggedText text
                ? TaggedText.unmark(resolve(name, text, DEPTH_OF_EXPRESSION))
                : value);
  }

  private String replace(String marked, boolean mayRepeat) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    boolean uncoveredOuterTag = false;
    for (Tag tag : Tags.find(marked)) {
      Optional<String> value = valueOf(tag);
      if (value.isPresent()) {
        count(value.get());
        result.append(marked, copied, tag.start()).append(value.get());
        copied = tag.end();
        uncoveredOuterTag |= tag.isNested();
      }
    }
    result.append(marked, copied, marked.length());
    return uncoveredOuterTag && mayRepeat ? replace(result.toString(), false) : result.toString();
  }

  private Optional<String> valueOf(Tag tag) {
    String body = TaggedText.unmark(tag.body());
    try {
      if (tag.isExpression()) {
        // Text that does not parse may be meant for another template language.
        return Tags.parsed(body)
            .flatMap(expression -> expression.textIfKnown(plainValues()))
            .map(TaggedText::markData);
      }
      Object value = scope.find(body);
      if (Scope.ABSENT.equals(value)) {
        throw new ExpressionException("it has no value, because its producer did not run");
      }
      return value instanceof TaggedText text
          ? Optional.of(resolve(body, text, 1))
          : Optional.ofNullable(value).map(ExpressionValues::text).map(TaggedText::markData);
    } catch (ExpressionException e) {
      if (leavesFailures) {
        return Optional.empty();
      }
      String written = TaggedText.unmark(tag.toString());
      throw new ExpressionException(
          "cannot resolve " + ExpressionException.quote(written) + ": " + e.getMessage());
    }
  }

  /** A variable that reads itself, or lies too deep, gives its text as it was written. */
  private String resolve(String name, TaggedText text, int levels) {
    String marked = TaggedText.markedForm(text);
    if (depth >= MAX_DEPTH) {
      return marked;
    }
    String known = resolved.putIfAbsent(name, marked);
    if (known != null) {
      return known;
    }
    depth += levels;
    try {
      String result = replace(marked, true);
      resolved.put(name, result);
      return result;
    } finally {
      depth -= levels;
    }
  }

  private void count(String value) {
    WorkLimit.spend(value.length());
    inserted += value.length();
    if (inserted > MAX_INSERTED_MIB << 20) {
      throw new ExpressionException(
          "placeholders expand to more than " + MAX_INSERTED_MIB + " MiB");
    }
  }
}
