package dev.plumbline.maven.pattern;

import com.google.re2j.PatternSyntaxException;
import dev.plumbline.schema.format.Re2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a pattern into terms. It leaves the meaning of each character set to RE2. */
final class TermParser {
  private static final Pattern GROUP = token("\\((?:\\?P?<\\w+>|\\?([-isUm]*)([:)]))?");
  private static final Pattern REPEAT = token("(?:([*+?])|\\{(\\d+)(,(\\d*))?})\\??");
  private static final Pattern START = token("\\^|\\\\A");
  private static final Pattern END = token("\\$|\\\\z");
  private static final Pattern NEEDS_CONTEXT = token("\\\\[bBQC]|\\(\\?[-isU]*m");
  private static final Pattern CHARACTER =
      token(
          "\\[\\^?+]?+(?:\\[:\\^?\\w+:]|\\\\.|[^]])*+]"
              + "|\\\\(?:[pPx]\\{[^}]*}|[pP].|x..|[0-7]{1,3}|.)|.");

  private final String regex;
  private int position;
  private String flags = "";
  private boolean understood = true;

  private TermParser(String regex) {
    this.regex = regex;
  }

  /** Nothing if the pattern is not RE2, or uses word boundaries, line anchors or quoting. */
  static Optional<Term> parse(String regex) {
    try {
      Re2.compile(regex);
      TermParser parser = new TermParser(regex);
      Term term = parser.either();
      return parser.understood ? Optional.of(term) : Optional.empty();
    } catch (PatternSyntaxException notRe2) {
      return Optional.empty();
    }
  }

  private static Pattern token(String regex) {
    return Pattern.compile(regex, Pattern.DOTALL);
  }

  private Term either() {
    List<Term> options = new ArrayList<>(List.of(sequence()));
    while (regex.startsWith("|", position)) {
      position++;
      options.add(sequence());
    }
    return new Term.Either(options);
  }

  private Term sequence() {
    List<Term> parts = new ArrayList<>();
    while (position < regex.length() && "|)".indexOf(regex.charAt(position)) < 0) {
      if (take(NEEDS_CONTEXT).isPresent()) {
        understood = false;
        position = regex.length();
      } else {
        Term term = single();
        parts.add(take(REPEAT).map(count -> repeat(term, count)).orElse(term));
      }
    }
    return new Term.Sequence(parts);
  }

  private Term single() {
    if (take(START).isPresent()) {
      return Term.Anchor.START;
    }
    if (take(END).isPresent()) {
      return Term.Anchor.END;
    }
    return take(GROUP)
        .map(this::group)
        .orElseGet(() -> Term.oneOf(flags + take(CHARACTER).orElseThrow().group()));
  }

  private Term group(Matcher opening) {
    String outer = flags;
    if (opening.group(1) != null && !opening.group(1).isEmpty()) {
      flags += "(?" + opening.group(1) + ")";
    }
    if (")".equals(opening.group(2))) {
      return new Term.Sequence(List.of());
    }
    Term body = either();
    position++;
    flags = outer;
    return body;
  }

  private static Term repeat(Term term, Matcher count) {
    String sign = count.group(1);
    if (sign != null) {
      return new Term.Repeat(term, sign.equals("+") ? 1 : 0, sign.equals("?") ? 1 : -1);
    }
    int least = Integer.parseInt(count.group(2));
    String most = count.group(3) == null ? count.group(2) : count.group(4);
    return new Term.Repeat(term, least, most.isEmpty() ? -1 : Integer.parseInt(most));
  }

  private Optional<Matcher> take(Pattern token) {
    Matcher matcher = token.matcher(regex).region(position, regex.length());
    if (!matcher.lookingAt()) {
      return Optional.empty();
    }
    position = matcher.end();
    return Optional.of(matcher);
  }
}
