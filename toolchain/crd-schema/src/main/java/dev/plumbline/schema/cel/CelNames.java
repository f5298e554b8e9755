package dev.plumbline.schema.cel;

import dev.plumbline.schema.Internal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How a rule spells the name of a field. */
@Internal
public final class CelNames {
  private static final Set<String> RESERVED =
      Set.of(
          "true",
          "false",
          "null",
          "in",
          "as",
          "break",
          "const",
          "continue",
          "else",
          "for",
          "function",
          "if",
          "import",
          "let",
          "loop",
          "package",
          "namespace",
          "return",
          "var",
          "void",
          "while");

  private static final Pattern ESCAPE = Pattern.compile("__(dot|dash|slash|underscores)__");

  private CelNames() {}

  /** The name to write after {@code self.}; empty if CEL cannot reach such a field. */
  public static Optional<String> escape(String field) {
    if (RESERVED.contains(field)) {
      return Optional.of("__" + field + "__");
    }
    for (int i = 0; i < field.length(); i++) {
      char c = field.charAt(i);
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      if (!letter && "_.-/".indexOf(c) < 0 && !(i > 0 && c >= '0' && c <= '9')) {
        return Optional.empty();
      }
    }
    return field.isEmpty()
        ? Optional.empty()
        : Optional.of(
            field
                .replace("__", "__underscores__")
                .replace(".", "__dot__")
                .replace("-", "__dash__")
                .replace("/", "__slash__"));
  }

  /** The field that a name in a rule stands for. */
  public static String unescape(String name) {
    String word = name.replaceFirst("^__([a-z]+)__$", "$1");
    if (isReserved(word)) {
      return word;
    }
    // In one pass, since the text of one escape may complete another.
    return ESCAPE
        .matcher(name)
        .replaceAll(
            escape ->
                switch (escape.group(1)) {
                  case "dot" -> ".";
                  case "dash" -> "-";
                  case "slash" -> "/";
                  default -> "__";
                });
  }

  /** Such a field may also be written as it is, where the grammar allows. */
  static boolean isReserved(String field) {
    return RESERVED.contains(field);
  }
}
