package dev.plumbline.maven.generate;

import static dev.plumbline.maven.generate.Graphs.TEXT;
import static dev.plumbline.maven.generate.Graphs.ref;
import static dev.plumbline.maven.generate.Graphs.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.schema.finding.Finding;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadBackTest {
  private final Generated generated =
      Generator.generate(
          Graphs.of(Map.of("spec", ref("Spec")), Map.of("Spec", struct(Map.of("name", TEXT)))),
          Set.of(OutputKind.OPENAPI));

  @ParameterizedTest
  @ValueSource(strings = {"swagger.json", "openapi.json"})
  void aDanglingReferenceIsFound(String name) {
    String text = generated.files().get("openapi/" + name);

    assertThat(generated.findings()).isEmpty();
    assertThat(ReadBack.of(Map.of(name, text.replace("/Spec\"", "/Gone\""))))
        .extracting(Finding::message)
        .anyMatch(message -> message.contains("Gone"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"swagger.json", "openapi.json"})
  void aMalformedDocumentIsFound(String name) {
    assertThat(
            ReadBack.of(
                Map.of(
                    name, generated.files().get("openapi/" + name).replace("\"info\"", "\"inf\""))))
        .isNotEmpty();
  }
}
