package dev.plumbline.languageserver;

import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.graph.ScalarType;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.StringNode;

/** Completion, hover and go-to-definition at one position. */
final class CursorQueries {
  private final String line;
  private final Position position;
  private final Cursor cursor;
  private final KnownKinds kinds;
  private final Supplier<List<Name>> names;

  private CursorQueries(
      String line, Position position, Cursor cursor, KnownKinds kinds, Supplier<List<Name>> names) {
    this.line = line;
    this.position = position;
    this.cursor = cursor;
    this.kinds = kinds;
    this.names = names;
  }

  static Optional<CursorQueries> at(
      Buffer buffer, Position asked, EditorRules rules, Supplier<List<Document>> referable) {
    Position position = buffer.clamp(asked);
    KnownKinds kinds = new KnownKinds(rules.graphs());
    Optional<Cursor> found =
        HelmTemplates.matches(buffer) ? Optional.empty() : CursorFinder.find(buffer, position);
    return found
        .map(cursor -> asSchemaExpects(cursor, kinds))
        .map(
            cursor ->
                new CursorQueries(
                    buffer.line(position.getLine()),
                    position,
                    cursor,
                    kinds,
                    () -> cursor.inKey() ? List.of() : rules.names(cursor, referable.get())));
  }

  /** A lone word may become a key or a value, and only the schema can tell which. */
  private static Cursor asSchemaExpects(Cursor cursor, KnownKinds kinds) {
    boolean scalar =
        kinds
            .schemaAt(cursor.document(), cursor.path())
            .filter(schema -> schema.shape() instanceof Shape.Scalar)
            .isPresent();
    return scalar
        ? new Cursor(cursor.document(), cursor.path(), false, cursor.before(), cursor.after())
        : cursor;
  }

  List<CompletionItem> completions() {
    List<CompletionItem> items = new ArrayList<>();
    kinds
        .schemaAt(cursor.document(), cursor.path())
        .ifPresent(schema -> items.addAll(cursor.inKey() ? fields(schema) : values(schema)));
    for (Name name : names.get()) {
      boolean whole = cursor.text().chars().allMatch(c -> YamlLines.isWordPart((char) c));
      CompletionItem item =
          item(
              name.text(),
              whole ? written(StringNode.valueOf(name.text())) : name.text(),
              CompletionItemKind.Reference);
      item.setDetail(name.detail());
      items.add(item);
    }
    return items;
  }

  Optional<Hover> hover() {
    if (cursor.text().isEmpty()) {
      return Optional.empty();
    }
    FieldPath path = cursor.inKey() ? cursor.path().field(cursor.text()) : cursor.path();
    String heading = Objects.requireNonNullElse(path.lastName(), "item");
    return nameAtCursor()
        .map(name -> new MarkupContent(MarkupKind.PLAINTEXT, name.text() + ": " + name.detail()))
        .or(
            () ->
                kinds
                    .schemaAt(cursor.document(), path)
                    .map(schema -> Descriptions.of(heading, schema)))
        .map(Hover::new);
  }

  Optional<Location> definition() {
    return nameAtCursor().map(Name::definition).filter(at -> at.line() > 0);
  }

  private List<CompletionItem> fields(Schema owner) {
    if (!(owner.shape() instanceof Shape.Struct struct)) {
      return List.of();
    }
    JsonNode object = cursor.path().find(cursor.document().root());
    boolean hasColon = isQuoted() || line.startsWith(":", wordEnd());
    List<String> required = owner.required();
    List<CompletionItem> items = new ArrayList<>();
    struct
        .fields()
        .forEach(
            (name, field) -> {
              if (!object.has(name)) {
                String colon = hasColon ? "" : field.shape() instanceof Shape.Scalar ? ": " : ":";
                CompletionItem item =
                    item(name, written(StringNode.valueOf(name)) + colon, CompletionItemKind.Field);
                item.setDetail(
                    Descriptions.type(field) + (required.contains(name) ? ", required" : ""));
                item.setDocumentation(Descriptions.of(name, field));
                item.setSortText((required.contains(name) ? "0" : "1") + name);
                items.add(item);
              }
            });
    return items;
  }

  private List<CompletionItem> values(Schema schema) {
    List<JsonNode> values = Descriptions.allowedValues(schema.constraints());
    if (values.isEmpty()
        && schema.shape() instanceof Shape.Scalar scalar
        && scalar.types().contains(ScalarType.BOOLEAN)) {
      values = List.of(BooleanNode.TRUE, BooleanNode.FALSE);
    }
    boolean inPlaceholder = cursor.before().contains("{{");
    return values.stream()
        .filter(value -> !value.isContainer() && !inPlaceholder)
        .map(value -> item(value.asString(), written(value), CompletionItemKind.EnumMember))
        .toList();
  }

  /** With quotes where YAML would otherwise read another type, as it does for {@code on}. */
  private String written(JsonNode value) {
    return isQuoted() ? value.asString() : YamlWriter.write(value).strip();
  }

  private boolean isQuoted() {
    return wordStart() > 0 && YamlLines.isQuote(line.charAt(wordStart() - 1));
  }

  /** Replaces the word at the cursor, and more if the label goes on from there with a bracket. */
  private CompletionItem item(String label, String text, CompletionItemKind kind) {
    int column = position.getCharacter();
    int start = Math.max(0, column - label.length());
    while (start < wordStart()
        && !(label.startsWith(line.substring(start, column))
            && line.substring(start, column).contains("["))) {
      start++;
    }
    Range range =
        new Range(
            new Position(position.getLine(), Math.min(start, wordStart())),
            new Position(position.getLine(), wordEnd()));
    CompletionItem item = new CompletionItem(label);
    item.setKind(kind);
    item.setTextEdit(Either.forLeft(new TextEdit(range, text)));
    return item;
  }

  /** The longest name that is written whole around the cursor. */
  private Optional<Name> nameAtCursor() {
    return names.get().stream()
        .filter(name -> surroundsCursor(name.text()))
        .max(Comparator.comparingInt(name -> name.text().length()));
  }

  private boolean surroundsCursor(String name) {
    String text = cursor.text();
    int column = cursor.before().length();
    for (int start = Math.max(0, column - name.length()); start <= column; start++) {
      int end = start + name.length();
      if (text.startsWith(name, start)
          && (start == 0 || !YamlLines.isWordPart(text.charAt(start - 1)))
          && (end == text.length()
              || text.charAt(end) == '.'
              || !YamlLines.isWordPart(text.charAt(end)))) {
        return true;
      }
    }
    return false;
  }

  private int wordStart() {
    int start = position.getCharacter();
    while (start > 0 && YamlLines.isWordPart(line.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  private int wordEnd() {
    int end = position.getCharacter();
    while (end < line.length() && YamlLines.isWordPart(line.charAt(end))) {
      end++;
    }
    return end;
  }
}
