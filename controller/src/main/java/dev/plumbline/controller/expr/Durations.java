package dev.plumbline.controller.expr;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as Go writes them: {@code 90s}, {@code 1h30m}, {@code 1.5h}, {@code 500ms}. */
public final class Durations {
  private static final int MAX_LENGTH = 200;
  private static final Pattern PART =
      Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)(ns|us|µs|μs|ms|s|m|h)");
  private static final Pattern INTEGER = Pattern.compile("[-+]?\\d+");

  private Durations() {}

  /** Reads a duration in which every number but a lone zero has a unit. */
  public static Duration parse(String text) {
    boolean negative = text.startsWith("-");
    String unsigned = negative || text.startsWith("+") ? text.substring(1) : text;
    if (unsigned.equals("0")) {
      return Duration.ZERO;
    }
    BigDecimal nanos = BigDecimal.ZERO;
    Matcher part = PART.matcher(unsigned);
    int at = 0;
    do {
      if (text.length() > MAX_LENGTH || !part.region(at, unsigned.length()).lookingAt()) {
        throw new ExpressionException(
            ExpressionException.quote(text)
                + " is not a duration; write a number and a unit (h, m, s, ms), such as 90s or 1h30m");
      }
      nanos = nanos.add(new BigDecimal(part.group(1)).multiply(nanosIn(part.group(2))));
      at = part.end();
    } while (at < unsigned.length());
    if (nanos.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
      throw new ExpressionException(ExpressionException.quote(text) + " is longer than 292 years");
    }
    return Duration.ofNanos(negative ? -nanos.longValue() : nanos.longValue());
  }

  /** As {@link #parse}, but a bare integer counts seconds. */
  public static Duration parseOrSeconds(String text) {
    return parse(INTEGER.matcher(text).matches() ? text + "s" : text);
  }

  /** Writes a duration as Go does, such as {@code 1h0m30s}. */
  public static String format(Duration duration) {
    Duration size = duration.abs();
    String sign = duration.isNegative() ? "-" : "";
    if (size.toSeconds() == 0 && !size.isZero()) {
      long nanos = size.toNanos();
      return sign
          + (nanos < 1_000
              ? nanos + "ns"
              : nanos < 1_000_000 ? decimal(nanos, 3) + "µs" : decimal(nanos, 6) + "ms");
    }
    return sign
        + (size.toHours() > 0 ? size.toHours() + "h" : "")
        + (size.toMinutes() > 0 ? size.toMinutesPart() + "m" : "")
        + decimal(size.minusMinutes(size.toMinutes()).toNanos(), 9)
        + "s";
  }

  private static String decimal(long unscaled, int scale) {
    return BigDecimal.valueOf(unscaled, scale).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal nanosIn(String unit) {
    return BigDecimal.valueOf(
        switch (unit) {
          case "h" -> 3_600_000_000_000L;
          case "m" -> 60_000_000_000L;
          case "s" -> 1_000_000_000L;
          case "ms" -> 1_000_000L;
          case "ns" -> 1L;
          default -> 1_000L;
        });
  }
}
