package dev.plumbline.maven.read.constraint;

import java.util.Set;
import java.util.regex.Pattern;

/** The parts of the CEL rules that the reader writes itself. */
public final class Cel {
  private static final Pattern NAMEABLE = Pattern.compile("[a-zA-Z_.\\-/][a-zA-Z0-9_.\\-/]*");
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

  private Cel() {}

  public static boolean canName(String field) {
    return NAMEABLE.matcher(field).matches();
  }

  /** A field's name as Kubernetes spells it in a rule. */
  public static String name(String field) {
    return RESERVED.contains(field)
        ? "__" + field + "__"
        : field
            .replace("__", "__underscores__")
            .replace(".", "__dot__")
            .replace("-", "__dash__")
            .replace("/", "__slash__");
  }

  public static String quote(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'";
  }
}
