package dev.plumbline.controller.expr;

import dev.plumbline.controller.view.Trees;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * A JSON string that knows which of its braces an author wrote, and which came in as data: from an
 * output, an item or an expression. Only an author's braces can form a tag. To all other code it is
 * an ordinary string, and it is stored as one.
 */
public final class TaggedText extends StringNode {
  private static final long serialVersionUID = 1L;

  // Unicode keeps these characters for a program's own use. Text that holds one is escaped.
  private static final char DATA_OPEN = '\uFDD0';
  private static final char DATA_CLOSE = '\uFDD1';
  private static final char ESCAPE = '\uFDD2';

  /** The text with the braces of data replaced; empty if none of the author's tags is left. */
  private final String marked;

  private TaggedText(String text, String marked) {
    super(text);
    this.marked = Tags.holdsTag(marked) ? marked : "";
  }

  /** An author's text, as a variable whose tags are to be resolved wherever it is read. */
  public static TaggedText written(String text) {
    return new TaggedText(text, markWritten(text));
  }

  /** A copy of a tree in which nothing is a tag. */
  public static JsonNode data(JsonNode tree) {
    return withOnlyTags(tree, List.of());
  }

  /** Whether a string is known to hold no tag, whatever it looks like. */
  public static boolean isData(JsonNode string) {
    return string instanceof TaggedText text && text.marked.isEmpty();
  }

  /** A tree as JSON text, in which the tags of its strings are still told from data. */
  public static TaggedText json(JsonNode tree) {
    UnaryOperator<JsonNode> mark =
        string -> {
          String marked = markedForm(string);
          return StringNode.valueOf(marked.isEmpty() ? markData(string.stringValue()) : marked);
        };
    return ofMarked(mapStrings(tree, TaggedText::markData, mark).toString());
  }

  /** A copy of a tree in which all is data, except for tags that are spelt like the given ones. */
  public static JsonNode withOnlyTags(JsonNode tree, List<Tag> tags) {
    Set<String> spellings = tags.stream().map(Tag::toString).collect(Collectors.toSet());
    return mapStrings(
        tree, UnaryOperator.identity(), string -> withOnlyTags(string.stringValue(), spellings));
  }

  /**
   * Tells tags from data again in a tree that was stored, with the help of the same tree worked out
   * afresh. Where the texts differ, as random values do, it goes by the spelling of the tags.
   */
  public static JsonNode restore(JsonNode stored, JsonNode fresh) {
    if (stored.isObject()) {
      ObjectNode object = Trees.object();
      stored.forEachEntry((key, value) -> object.set(key, restore(value, fresh.path(key))));
      return object;
    } else if (stored.isArray()) {
      ArrayNode array = Trees.array();
      stored.forEach(item -> array.add(restore(item, fresh.path(array.size()))));
      return array;
    }
    return stored.equals(fresh) ? fresh : withOnlyTags(stored, Tags.unresolved(fresh));
  }

  static TaggedText ofMarked(String marked) {
    return new TaggedText(unmark(marked), marked);
  }

  /** The marked form of a string that holds an author's tag; empty for any other node. */
  static String markedForm(JsonNode node) {
    if (node instanceof TaggedText text) {
      return text.marked;
    }
    return node.isString() && Tags.holdsTag(node.stringValue())
        ? markWritten(node.stringValue())
        : "";
  }

  static String markWritten(String text) {
    return text.replace("" + ESCAPE, ESCAPE + "2")
        .replace("" + DATA_OPEN, ESCAPE + "0")
        .replace("" + DATA_CLOSE, ESCAPE + "1");
  }

  static String markData(String text) {
    return markWritten(text).replace('{', DATA_OPEN).replace('}', DATA_CLOSE);
  }

  static String unmark(String marked) {
    return marked
        .replace(DATA_OPEN, '{')
        .replace(DATA_CLOSE, '}')
        .replace(ESCAPE + "0", "" + DATA_OPEN)
        .replace(ESCAPE + "1", "" + DATA_CLOSE)
        .replace(ESCAPE + "2", "" + ESCAPE);
  }

  /** A copy of a tree with its keys and strings changed. It shares all other values. */
  static JsonNode mapStrings(
      JsonNode tree, UnaryOperator<String> keys, UnaryOperator<JsonNode> strings) {
    return Trees.map(tree, keys, leaf -> leaf.isString() ? strings.apply(leaf) : leaf);
  }

  private static TaggedText withOnlyTags(String text, Set<String> spellings) {
    if (spellings.isEmpty()) {
      return new TaggedText(text, "");
    }
    StringBuilder marked = new StringBuilder();
    int copied = 0;
    for (Tag tag : Tags.find(text)) {
      if (spellings.contains(tag.toString())) {
        marked.append(markData(text.substring(copied, tag.start())));
        marked.append(markWritten(text.substring(tag.start(), tag.end())));
        copied = tag.end();
      }
    }
    return new TaggedText(text, marked + markData(text.substring(copied)));
  }
}
