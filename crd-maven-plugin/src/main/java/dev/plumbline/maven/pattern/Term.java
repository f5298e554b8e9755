package dev.plumbline.maven.pattern;

import com.google.re2j.Pattern;
import java.util.List;

/** The structure of a pattern. */
sealed interface Term {
  static Term oneOf(String characterSet) {
    return new OneOf(Pattern.compile(characterSet));
  }

  /** One character of a set, which RE2 itself decides. */
  record OneOf(Pattern set) implements Term {
    boolean contains(int codePoint) {
      return set.matches(Character.toString(codePoint));
    }
  }

  record Sequence(List<Term> parts) implements Term {}

  record Either(List<Term> options) implements Term {}

  /** A term repeated; {@code most} is negative if there is no bound. */
  record Repeat(Term term, int least, int most) implements Term {}

  enum Anchor implements Term {
    START,
    END
  }
}
