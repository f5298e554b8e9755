package dev.plumbline.controller.expr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.schema.yaml.YamlReader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

class TagsTest {
  private static final Scope SCOPE =
      Scope.EMPTY
          .with(
              Map.of(
                  "a.b-c/d",
                  "1",
                  "item",
                  "size",
                  "workflow.parameters.size",
                  "9",
                  "workflow.parameters",
                  "[]"))
          .with("loop", "{{item}}")
          .withValue("steps.a.outputs.result", null);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {{a.b-c/d}} {{ a.b-c/d }}                   | 1 1
          {{ .Values.x }} {{item}}                    | {{ .Values.x }} size
          {"n":{{a.b-c/d}}}                           | {"n":1}
          {{workflow.parameters.{{item}}}}            | 9
          {{later.{{item}}}}                          | {{later.size}}
          {{loop}}                                    | {{item}}
          {{=asInt(workflow.parameters.size) / 3}}    | 3
          {{ =1 }}                                    | {{ =1 }}
          {{=sprig.int(retries)}}                     | {{=sprig.int(retries)}}
          {{=retries ?? 'x'}}                         | {{=retries ?? 'x'}}
          {{=workflow.parameters.unset ?? 'x'}}       | x
          {{=steps.a.outputs.result ?? 'x'}}          | x
          {{=replace('{{a', '{{', '-')}}              | -a
          {{=<% %>=}} {{item                          | {{=<% %>=}} {{item
          """)
  void substitutes(String text, String expected) {
    assertThat(Tags.substitute(text, SCOPE)).isEqualTo(expected);
  }

  @Test
  void valuesArriveUnchangedInKeysAndStrings() {
    String value = "\"a\"\\n\n$1";
    JsonNode tree = YamlReader.parse("{'{{v}}': ['{{v}}', 1, '{{later}}']}");
    JsonNode result = Tags.substitute(tree, Scope.EMPTY.with("v", value));
    assertThat(result.path(value).path(0).stringValue()).isEqualTo(value);
    assertThat(Tags.unresolved(result)).extracting(Tag::body).containsExactly("later");
    assertThat(Tags.unresolved(tree)).hasSize(3);
  }

  @Test
  void anAbsentOutputOrAFailingExpressionIsAnErrorExceptInAnEarlyPass() {
    for (String text :
        new String[] {
          "{{steps.a.outputs.result}}", "{{=steps.a.outputs.result}}", "{{=asInt(item)}}"
        }) {
      assertThatThrownBy(() -> Tags.substitute(text, SCOPE))
          .isInstanceOf(ExpressionException.class)
          .hasMessageContaining(text);
      JsonNode tree = YamlReader.parse("['" + text + "']");
      assertThat(Tags.substituteEarly(tree, SCOPE)).isEqualTo(tree);
    }
  }

  @Test
  void insertedTextSurvivesAnyNumberOfPasses() {
    List<String> pieces =
        List.of(
            "{", "}", "{{", "}}", "=", "later", "1", " ", "\uFDD0", "\uFDD1", "\uFDD2", "0", "2");
    Random random = new Random(14);
    for (int round = 0; round < 5_000; round++) {
      String data =
          random
              .ints(random.nextInt(9), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      JsonNode written = TaggedText.written("\uFDD0{{v}}{{=v}}{{later}}{{v}}");

      JsonNode first = Tags.substitute(written, Scope.EMPTY.with("v", data));
      JsonNode restored = TaggedText.restore(StringNode.valueOf(first.asString()), first);
      Scope next = Scope.EMPTY.withValue("input", restored).with("later", "!");

      assertThat(
              Tags.substitute(Tags.substitute(TaggedText.written("{{input}}"), next), next)
                  .asString())
          .isEqualTo("\uFDD0" + data + data + "!" + data);
    }
  }

  @Test
  void parametersThatNameEachOtherAreResolvedOnceEach() {
    Scope scope = Scope.EMPTY.with("p0", "");
    for (int level = 1; level < 5_000; level++) {
      scope =
          scope.withValue(
              "p" + level,
              TaggedText.written(("{{p" + (level - 1) + "}}").repeat(level < 16 ? 100 : 1)));
    }

    assertThat(Tags.substitute("<{{p15}}>", scope)).isEqualTo("<>");
    assertThat(Tags.substitute("{{p4999}}", scope)).isEqualTo("{{p4982}}");
  }

  @Test
  void onlyFindsATagThatIsTheWholeText() {
    assertThat(Tags.only(" {{ a }}\n")).map(Tag::body).contains("a");
    assertThat(Tags.only("{{a}}{{b}}")).isEmpty();
  }

  @Test
  void expansionIsBounded() {
    Scope large = Scope.EMPTY.with("v", "x".repeat(1 << 20));
    assertThatThrownBy(() -> Tags.substitute("{{v}}".repeat(17), large))
        .hasMessageContaining("16 MiB");
  }
}
