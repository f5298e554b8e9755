package dev.plumbline.controller.expr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.plumbline.schema.yaml.YamlReader;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import tools.jackson.databind.JsonNode;

/** Every parser ends with a result or an ExpressionException, whatever it is given. */
class AnyTextTest {
  private static final Scope SCOPE =
      Scope.EMPTY.with("a", "1").with("a.b", "x").withValue("c", null);
  private static final JsonNode DATA = YamlReader.parse("{a: [1, {b: null}], b: x}");
  private static final List<Consumer<String>> PARSERS =
      List.of(
          text -> Tags.substitute(text, SCOPE),
          text -> Tags.mask(text, "x"),
          text -> Expression.parse(text).text(SCOPE),
          text -> JsonPath.parse("$" + text).select(DATA),
          text -> Depends.parse(text).holds((task, result) -> true),
          text -> CronSchedule.parse(text).next(Instant.EPOCH, ZoneOffset.UTC),
          When::evaluate,
          GoDurations::parseOrSeconds);

  @Property(seed = "1", tries = 10_000)
  void onScrapsOfAllTheLanguages(@ForAll("scraps") String text) {
    PARSERS.forEach(parser -> assertEndsWell(parser, text));
  }

  @Property(seed = "2", tries = 1_000)
  void onAnyCharacters(@ForAll String text) {
    PARSERS.forEach(parser -> assertEndsWell(parser, text));
  }

  @Property(seed = "3", tries = 15_000)
  void onAnyFunctionWithAnyArguments(@ForAll("calls") String call) {
    assertEndsWell(text -> Expression.parse(text).text(SCOPE), call);
  }

  @Property(seed = "4", tries = 100)
  void onOneScrapRepeatedAtLength(@ForAll("scraps") String scrap) {
    PARSERS.forEach(parser -> assertEndsWell(parser, scrap.repeat(1_900 / (scrap.length() + 1))));
    PARSERS.forEach(parser -> assertEndsWell(parser, scrap.repeat(5_000)));
  }

  @Provide
  Arbitrary<String> scraps() {
    String scraps =
        "{{ }} {{= ( ) [ ] { } . .. ?. ? ?? : , ; ' \" ` \\ ! - + * ** / % == =~ < && || | # @ $ = a b c 0 1 1.5 0x 1e999 99999999999999999999 in not let if else nil true map( sprig. .Failed h ms @every TZ= /* //";
    return Arbitraries.frequencyOf(
            Tuple.of(6, Arbitraries.of(scraps.split(" "))), Tuple.of(1, Arbitraries.just(" ")))
        .list()
        .ofMaxSize(9)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> calls() {
    Arbitrary<String> value =
        Arbitraries.of(
            "nil",
            "true",
            "0",
            "-1",
            "2",
            "9223372036854775807",
            "-9223372036854775807-1",
            "1.5",
            "0/0",
            "''",
            "'a,b'",
            "'('",
            "'$1'",
            "'_2 15 PM -07'",
            "'[1]'",
            "[]",
            "[nil, 1, 'a']",
            "[[1, 2]]",
            "{a: nil}",
            "now()",
            "duration('1h')");
    return Combinators.combine(
            Arbitraries.of(FunctionLibrary.names()), value, value.list().ofMaxSize(3))
        .as(
            (name, receiver, arguments) ->
                (name.startsWith(".") ? "(" + receiver + ")" : "")
                    + name
                    + "("
                    + String.join(",", arguments)
                    + ")");
  }

  private static void assertEndsWell(Consumer<String> parser, String text) {
    Throwable thrown = catchThrowable(() -> parser.accept(text));
    if (thrown != null) {
      assertThat(thrown).isInstanceOf(ExpressionException.class);
    }
  }
}
