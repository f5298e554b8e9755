package dev.plumbline.schema.cel;

import static java.util.stream.Collectors.joining;

import dev.plumbline.schema.Internal;
import java.util.Collection;
import java.util.HexFormat;

/** Text as CEL literals. */
@Internal
public final class CelText {
  private CelText() {}

  public static String string(String text) {
    StringBuilder literal = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\'' || c == '\\') {
        literal.append('\\').append(c);
      } else if (c == '\n') {
        literal.append("\\n");
      } else if (Character.isISOControl(c)) {
        literal.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        literal.append(c);
      }
    }
    return literal.append('\'').toString();
  }

  public static String list(Collection<String> texts) {
    return texts.stream().map(CelText::string).collect(joining(", ", "[", "]"));
  }
}
