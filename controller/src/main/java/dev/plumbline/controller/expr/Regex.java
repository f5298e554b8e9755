package dev.plumbline.controller.expr;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;

/** Go's regular expressions, within a budget. */
final class Regex {
  private static final int MAX_LENGTH = 2_000;
  private static final long MAX_EXPANDED_LENGTH = 200_000;
  private static final Pattern COUNT = Pattern.compile("(\\)?)\\{(?:\\d{1,9},)?(\\d{1,9}),?\\}");

  private Regex() {}

  static Matcher matcher(String regex, String text, Budget budget) {
    if (regex.length() > MAX_LENGTH || expandedLength(regex) > MAX_EXPANDED_LENGTH) {
      throw new ExpressionException(
          "the regular expression " + ExpressionException.quote(regex) + " is too large");
    }
    try {
      Pattern pattern = Pattern.compile(regex);
      budget.spend(pattern.programSize() * (1L + text.length() / 128));
      return pattern.matcher(text);
    } catch (PatternSyntaxException e) {
      throw new ExpressionException(
          ExpressionException.quote(regex) + " is no regular expression: " + e.getDescription());
    }
  }

  /** RE2/J writes counted repeats out in full, so nested ones multiply. This is an upper bound. */
  private static double expandedLength(String regex) {
    double length = regex.length();
    double groups = 1;
    for (Matcher count = COUNT.matcher(regex); count.find(); ) {
      int times = Math.max(1, Integer.parseInt(count.group(2)));
      boolean repeatsMore = !count.group(1).isEmpty() || count.start() == 0;
      length += repeatsMore ? 0 : times;
      groups *= repeatsMore ? times : 1;
    }
    return length * groups;
  }
}
