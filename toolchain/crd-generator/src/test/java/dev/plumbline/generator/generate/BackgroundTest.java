package dev.plumbline.generator.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackgroundTest {
  @Test
  void mapsEachItemOnceAndInOrder() {
    for (int size = 0; size < 100; size++) {
      List<Integer> items = IntStream.range(0, size).boxed().toList();
      assertThat(Background.map(items, String::valueOf))
          .isEqualTo(items.stream().map(String::valueOf).toList());
    }
  }
}
