package dev.plumbline.controller.expr;

import static dev.plumbline.controller.expr.Functions.MANY;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sprig's functions on strings. The string worked on comes last. */
final class SprigText {
  private static final String DIGITS = "0123456789";
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Pattern GROUP_REFERENCE = Pattern.compile("\\$(?:\\$|(\\w+)|\\{(\\w+)})");
  private static final Pattern WORD_START = Pattern.compile("\\b\\p{Ll}");

  private SprigText() {}

  static void addTo(Functions table) {
    addEdits(table);
    addPatterns(table);
    addEncodings(table);
    table.add("contains", 2, a -> Operators.indexOf(a.string(1), a.string(0), a.budget()) >= 0);
    table.add("hasPrefix", 2, a -> a.string(1).startsWith(a.string(0)));
    table.add("hasSuffix", 2, a -> a.string(1).endsWith(a.string(0)));
    table.add("splitList", 2, a -> Texts.split(a.string(1), a.string(0), -1, a.budget()));
    table.add("split", 2, a -> numbered(Texts.split(a.string(1), a.string(0), -1, a.budget())));
    table.add("join", 2, a -> Texts.join(a.list(1), a.string(0), a.budget()));
    table.add("cat", 0, MANY, a -> spaced(a, text -> text));
    table.add("quote", 0, MANY, a -> spaced(a, JsonValues::compact));
    table.add("squote", 0, MANY, a -> spaced(a, text -> "'" + text + "'"));
    table.add("base", 1, a -> base(Texts.trimSuffix(a.string(0), "/")));
    table.add("dir", 1, a -> folder(a.string(0)));
    table.add("ext", 1, a -> extension(base(a.string(0))));
  }

  private static void addEdits(Functions table) {
    table.add("trim", 1, a -> a.string(0).strip());
    table.add("trimAll trimall", 2, a -> Texts.trim(a.string(1), a.string(0), a.budget()));
    table.add("trimPrefix", 2, a -> Texts.trimPrefix(a.string(1), a.string(0)));
    table.add("trimSuffix", 2, a -> Texts.trimSuffix(a.string(1), a.string(0)));
    table.add("upper", 1, a -> a.string(0).toUpperCase(Locale.ROOT));
    table.add("lower", 1, a -> a.string(0).toLowerCase(Locale.ROOT));
    table.add(
        "title",
        1,
        a ->
            WORD_START
                .matcher(a.string(0))
                .replaceAll(first -> first.group().toUpperCase(Locale.ROOT)));
    table.add("nospace", 1, a -> a.string(0).replaceAll("\\s", ""));
    table.add("repeat", 2, a -> Texts.repeat(a.string(1), a.integer(0), a.budget()));
    table.add(
        "replace", 3, a -> Texts.replace(a.string(2), a.string(0), a.string(1), -1, a.budget()));
    table.add(
        "trunc",
        2,
        a ->
            a.integer(0) < 0
                ? Values.slice(a.string(1), a.integer(0), Long.MAX_VALUE)
                : Values.slice(a.string(1), 0, a.integer(0)));
    table.add(
        "substr",
        3,
        a ->
            Values.slice(
                a.string(2),
                Math.max(0, a.integer(0)),
                a.integer(1) < 0 ? Long.MAX_VALUE : a.integer(1)));
    table.add("indent", 2, SprigText::indent);
    table.add("nindent", 2, a -> "\n" + indent(a));
  }

  private static void addPatterns(Functions table) {
    table.add("regexMatch mustRegexMatch", 2, a -> matcher(a).find());
    table.add("regexFind mustRegexFind", 2, a -> findAll(a, 1).stream().findFirst().orElse(""));
    table.add("regexFindAll mustRegexFindAll", 3, a -> findAll(a, a.integer(2)));
    table.add("regexSplit mustRegexSplit", 3, SprigText::regexSplit);
    table.add(
        "regexReplaceAll mustRegexReplaceAll",
        3,
        a -> replaceAll(a, match -> expand(a.string(2), match, a.budget())));
    table.add(
        "regexReplaceAllLiteral mustRegexReplaceAllLiteral",
        3,
        a -> replaceAll(a, match -> a.string(2)));
  }

  private static void addEncodings(Functions table) {
    table.add("b64enc", 1, a -> Texts.toBase64(a.string(0)));
    table.add("b64dec", 1, a -> Texts.fromBase64(a.string(0)));
    table.add("sha1sum", 1, a -> digest("SHA-1", a.string(0)));
    table.add("sha256sum", 1, a -> digest("SHA-256", a.string(0)));
    table.add("sha512sum", 1, a -> digest("SHA-512", a.string(0)));
    table.add("uuidv4", 0, a -> UUID.randomUUID().toString());
    table.add("randAlpha", 1, a -> random(a, LETTERS));
    table.add("randNumeric", 1, a -> random(a, DIGITS));
    table.add("randAlphaNum", 1, a -> random(a, LETTERS + DIGITS));
  }

  private static String spaced(Arguments a, UnaryOperator<String> form) {
    return a.all().stream()
        .filter(Objects::nonNull)
        .map(Values::text)
        .map(form)
        .collect(Collectors.joining(" "));
  }

  private static Map<String, String> numbered(List<String> parts) {
    Map<String, String> map = new TreeMap<>();
    parts.forEach(part -> map.put("_" + map.size(), part));
    return map;
  }

  private static String base(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static String folder(String path) {
    int slash = path.lastIndexOf('/');
    return slash < 0 ? "." : path.substring(0, Math.max(1, slash));
  }

  private static String extension(String name) {
    return name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
  }

  private static String indent(Arguments a) {
    String margin = Texts.repeat(" ", a.integer(0), a.budget());
    return margin + Texts.replace(a.string(1), "\n", "\n" + margin, -1, a.budget());
  }

  private static Matcher matcher(Arguments a) {
    return Regex.matcher(a.string(0), a.string(1), a.budget());
  }

  /**
   * Visits at most {@code limit} matches. Like Go, it passes over an empty one that follows
   * another.
   */
  private static void forEachMatch(Arguments a, long limit, Consumer<Matcher> action) {
    int lastEnd = -1;
    long count = 0;
    for (Matcher match = matcher(a); count != limit && match.find(); lastEnd = match.end()) {
      // Each search may read on to the end of the text before it settles on a match.
      a.budget().spend(1L + (a.string(1).length() - match.start()) / 1024);
      if (match.end() != lastEnd) {
        action.accept(match);
        count++;
      }
    }
  }

  private static List<String> findAll(Arguments a, long limit) {
    List<String> found = new ArrayList<>();
    forEachMatch(a, limit, match -> found.add(match.group()));
    return found;
  }

  private static List<String> regexSplit(Arguments a) {
    return a.integer(2) == 0 ? List.of() : between(a, a.integer(2) - 1, match -> List.of());
  }

  private static String replaceAll(Arguments a, Function<Matcher, String> replacement) {
    return String.join("", between(a, -1, match -> List.of(replacement.apply(match))));
  }

  /** The text around the matches, with what {@code inPlace} gives for each match. */
  private static List<String> between(
      Arguments a, long limit, Function<Matcher, List<String>> inPlace) {
    String text = a.string(1);
    List<String> parts = new ArrayList<>();
    int[] copied = {0};
    forEachMatch(
        a,
        limit,
        match -> {
          List<String> inserted = inPlace.apply(match);
          a.budget().spendOn(inserted);
          parts.add(text.substring(copied[0], match.start()));
          parts.addAll(inserted);
          copied[0] = match.end();
        });
    parts.add(text.substring(copied[0]));
    return parts;
  }

  /** Fills in {@code $1}, {@code ${1}} and {@code ${name}}; an unknown group is empty. */
  private static String expand(String template, Matcher match, Budget budget) {
    budget.spendOn(template);
    return GROUP_REFERENCE
        .matcher(template)
        .replaceAll(
            reference -> {
              String name = reference.group(reference.group(1) == null ? 2 : 1);
              String value = name == null ? "$" : group(match, name);
              budget.spendOn(value);
              return Matcher.quoteReplacement(value);
            });
  }

  private static String group(Matcher match, String name) {
    int index =
        name.matches("\\d{1,9}")
            ? Integer.parseInt(name)
            : match.pattern().namedGroups().getOrDefault(name, Integer.MAX_VALUE);
    return index > match.groupCount() ? "" : Objects.requireNonNullElse(match.group(index), "");
  }

  private static String digest(String algorithm, String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance(algorithm).digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String random(Arguments a, String alphabet) {
    a.budget().spend(a.integer(0));
    StringBuilder text = new StringBuilder();
    new SecureRandom()
        .ints(Math.max(0, a.integer(0)), 0, alphabet.length())
        .forEach(index -> text.append(alphabet.charAt(index)));
    return text.toString();
  }
}
