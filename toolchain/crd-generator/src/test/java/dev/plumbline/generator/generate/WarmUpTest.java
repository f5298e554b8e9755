package dev.plumbline.generator.generate;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WarmUpTest {
  /** Nobody looks at the warm-up's result, so a fault in its graph would only show as slowness. */
  @Test
  void itsGraphGivesEveryDefaultOutput() {
    Generated generated = Generator.generate(WarmUp.graph(), OutputKind.defaults());
    assertThat(generated.findings()).isEmpty();
    assertThat(OutputKind.defaults())
        .allSatisfy(
            output ->
                assertThat(generated.files().keySet())
                    .anyMatch(path -> path.startsWith(output.folder() + "/")));
  }
}
