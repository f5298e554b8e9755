package dev.plumbline.generator.reference;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts users' text into Markdown so that it stays text, on one line. */
final class Markdown {
  private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>&~#$!{]");
  private static final Pattern BLOCK_START = Pattern.compile("^(\\d*)([-+=.)])");
  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\R\\s*");
  private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\\R\\s*\\R");

  private static final Pattern SPACE = Pattern.compile("\\s");

  /** Most text is like this, and needs none of the others. */
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z][-A-Za-z0-9 .,/]*");

  private Markdown() {}

  static String text(String plain) {
    if (PLAIN.matcher(plain).matches()) {
      return plain.strip();
    }
    return PARAGRAPH_BREAK
        .splitAsStream(plain.replace("\r\n", "\n").strip())
        .map(paragraph -> LINE_BREAK.matcher(paragraph.strip()).replaceAll(" "))
        .map(paragraph -> SPECIAL.matcher(paragraph).replaceAll("\\\\$0"))
        .map(paragraph -> BLOCK_START.matcher(paragraph).replaceFirst("$1\\\\$2"))
        .collect(Collectors.joining("<br>"));
  }

  static String code(String plain) {
    if (PLAIN.matcher(plain).matches()) {
      return "`" + plain + "`";
    }
    int longest =
        BACKTICKS.matcher(plain).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(longest + 1);
    String padding = longest > 0 || plain.isEmpty() ? " " : "";
    return fence + padding + LINE_BREAK.matcher(plain).replaceAll(" ") + padding + fence;
  }

  static String codes(List<String> plain) {
    return plain.stream().map(Markdown::code).collect(Collectors.joining(", "));
  }

  static String link(String label, String target) {
    String safe = SPACE.matcher(target).replaceAll("%20").replace("(", "%28").replace(")", "%29");
    return "[" + label + "](" + safe.replace("<", "%3C").replace(">", "%3E") + ")";
  }

  static String heading(String title, String anchor) {
    return "## <a id=\"" + anchor + "\"></a>" + title + "\n\n";
  }

  /** A table's heading, or nothing if it has no rows. Cells are Markdown already. */
  static String table(List<String> columns, List<List<String>> rows) {
    if (rows.isEmpty()) {
      return "";
    }
    StringBuilder table =
        new StringBuilder(row(columns)).append("| --- ".repeat(columns.size())).append("|\n");
    rows.forEach(cells -> table.append(row(cells)));
    return table.append('\n').toString();
  }

  static String paragraph(String markdown) {
    return markdown.isEmpty() ? "" : markdown + "\n\n";
  }

  static String bullets(List<String> items) {
    return paragraph(items.stream().map(item -> "- " + item).collect(Collectors.joining("\n")));
  }

  private static String row(List<String> cells) {
    return cells.stream()
        .map(cell -> cell.replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
