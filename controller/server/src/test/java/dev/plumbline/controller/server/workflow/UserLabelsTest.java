package dev.plumbline.controller.server.workflow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.schema.format.NameSyntax;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class UserLabelsTest {
  @Test
  void anyTextBecomesALabelValue() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(90), 0, 300).forEach(text::appendCodePoint);
      String value = UserLabels.value(text.toString());

      assertThat(value.isEmpty() || NameSyntax.LABEL_VALUE.accepts(value)).as(value).isTrue();
    }
  }

  @Test
  void aMissingClaimRemovesItsLabel() {
    UserClaims claims =
        new UserClaims("", "|a|b|", List.of(), "me@example.test", true, "", "", "", "");

    assertThat(UserLabels.ofCreator(claims).values())
        .extracting(JsonNode::toString)
        .containsExactly("\"a-b\"", "\"me.at.example.test\"", "null");
  }
}
