package dev.plumbline.schema.cel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CelNamesTest {
  private static final List<String> PARTS =
      List.of("", "a", "_", "__", ".", "-", "/", "dot", "if", "namespace", "underscores");

  @Test
  void unescapingGivesTheFieldBack() {
    for (String start : PARTS) {
      for (String middle : PARTS) {
        for (String end : PARTS) {
          String field = start + middle + end;
          if (!field.isEmpty()) {
            assertThat(CelNames.escape(field).map(CelNames::unescape)).contains(field);
          }
        }
      }
    }
  }
}
