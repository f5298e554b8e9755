package dev.plumbline.controller.lint.spec;

import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.expr.Tag;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.schema.yaml.YamlException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks the syntax of text whose tags are not yet replaced. A tag may stand for a value, an
 * operator or whole lines, so text is at fault only if no likely placeholders make it parse.
 */
public final class TagPlaceholders {
  /** Placeholders within a condition or an expression. */
  public static final List<String> OPERANDS = List.of("x", "1", "", "==", "&& x");

  /** Placeholders within YAML or JSON. */
  public static final List<String> YAML = List.of("x", "", "\"x\": x", "- x", ", \"x\": x");

  /** Beyond this many tags or characters, all tags get the same placeholder. */
  private static final int MAX_VARIED_TAGS = 16;

  private static final int MAX_VARIED_LENGTH = 16_384;

  private TagPlaceholders() {}

  /** Why the text does not parse with the first placeholder, if it parses with none. */
  public static Optional<String> fault(
      String text, List<String> placeholders, Consumer<String> parser) {
    Optional<String> first = attempt(Tags.mask(text, placeholders.get(0)), parser);
    if (first.isEmpty() || !Tags.holdsTag(text)) {
      return first;
    }
    for (String placeholder : placeholders) {
      for (String variant : variants(text, placeholder, placeholders.get(0))) {
        if (attempt(variant, parser).isEmpty()) {
          return Optional.empty();
        }
      }
    }
    return first;
  }

  /** The placeholder for all tags, then for each one alone and for those that start a line. */
  private static List<String> variants(String text, String placeholder, String usual) {
    List<String> variants = new ArrayList<>(List.of(Tags.mask(text, placeholder)));
    List<Tag> tags = Tags.find(text);
    if (tags.size() <= MAX_VARIED_TAGS && text.length() <= MAX_VARIED_LENGTH) {
      for (Tag tag : tags) {
        variants.add(
            Tags.mask(
                text.substring(0, tag.start()) + placeholder + text.substring(tag.end()), usual));
      }
    }
    List<String> lines =
        text.lines()
            .map(line -> Tags.mask(line, Tags.only(line).isPresent() ? placeholder : usual))
            .toList();
    variants.add(Tags.mask(String.join("\n", lines), usual));
    return variants;
  }

  private static Optional<String> attempt(String text, Consumer<String> parser) {
    try {
      parser.accept(text);
      return Optional.empty();
    } catch (ExpressionException | YamlException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }
}
