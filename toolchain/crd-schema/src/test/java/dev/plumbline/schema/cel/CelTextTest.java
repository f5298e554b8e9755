package dev.plumbline.schema.cel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CelTextTest {
  @Test
  void escapesWhatWouldEndALiteral() {
    assertThat(CelText.list(List.of("it's", "a\\b", "a\r\nb", "µs")))
        .isEqualTo("['it\\'s', 'a\\\\b', 'a\\u000d\\nb', 'µs']");
  }
}
