package dev.plumbline.schema.format;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.plumbline.schema.Internal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;

/** Patterns as Go's {@code regexp} compiles them. */
@Internal
public final class Re2 {
  private static final int MOST_REPEATS = 1000;
  private static final int MOST_REMEMBERED = 1000;

  /** The kinds of a model repeat the same few patterns, and compiling one is slow. */
  private static final Set<String> ACCEPTED = ConcurrentHashMap.newKeySet();

  /** What matters for counting repeats: escapes, classes, counts, and any other character. */
  private static final java.util.regex.Pattern TOKEN =
      java.util.regex.Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|$)|\\\\[pPx]\\{[^}]*+}|\\\\.|\\[\\^?]?(?:\\[:\\^?\\w+:]|\\\\.|[^]])*+]"
              + "|\\{(?:\\d{1,4},(?=\\d))?(\\d{1,4}),?}|.");

  private Re2() {}

  /**
   * Compiles a pattern.
   *
   * @throws PatternSyntaxException if Go would refuse it
   */
  public static Pattern compile(String regex) {
    if (regex.indexOf('{') != regex.lastIndexOf('{') || regex.chars().anyMatch(c -> c > 127)) {
      checkWhatOnlyGoRefuses(regex);
    }
    // Go lets two groups share a name, and nothing here asks for a group.
    return Pattern.compile(
        regex.contains("<") ? regex.replaceAll("(?<!\\\\)\\(\\?P?<\\w+>", "(") : regex);
  }

  /** Why Go would refuse a pattern. */
  public static Optional<String> fault(String regex) {
    if (ACCEPTED.contains(regex)) {
      return Optional.empty();
    }
    try {
      compile(regex);
    } catch (PatternSyntaxException fault) {
      return Optional.of(fault.getDescription() + ": " + fault.getPattern());
    }
    if (ACCEPTED.size() >= MOST_REMEMBERED) {
      ACCEPTED.clear();
    }
    ACCEPTED.add(regex);
    return Optional.empty();
  }

  /** Go escapes only ASCII, and limits the product of nested counts, which would exhaust RE2/J. */
  private static void checkWhatOnlyGoRefuses(String regex) {
    Deque<Integer> enclosing = new ArrayDeque<>();
    int most = 1;
    int last = 1;
    for (Matcher token = TOKEN.matcher(regex); token.find(); most = Math.max(most, last)) {
      if (token.group(1) != null) {
        last *= Math.max(1, Integer.parseInt(token.group(1)));
        if (last > MOST_REPEATS) {
          throw new PatternSyntaxException("invalid repeat count", token.group());
        }
      } else if (token.group().startsWith("\\")
          && token.group().codePoints().skip(1).limit(1).sum() > 127) {
        throw new PatternSyntaxException("invalid escape sequence", token.group());
      } else if (token.group().equals("(")) {
        enclosing.push(most);
        most = 1;
        last = 1;
      } else if (token.group().equals(")") && !enclosing.isEmpty()) {
        last = most;
        most = enclosing.pop();
      } else {
        last = 1;
      }
    }
  }
}
