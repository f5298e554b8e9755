package dev.plumbline.it.executor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.e2e.Run;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The workflows in this package's resources, whose steps are each a case of their own. */
final class Scenario {
  private Scenario() {}

  static String read(String name, Map<String, String> replacements) {
    try (InputStream in = Scenario.class.getResourceAsStream(name + ".yaml")) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      for (Map.Entry<String, String> replacement : replacements.entrySet()) {
        text = text.replace("@" + replacement.getKey() + "@", replacement.getValue());
      }
      return text;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void assertEnded(Run run, String step, String phase, String partOfMessage) {
    assertThat(run.phaseOf(step)).as("%s in %s", step, run).isEqualTo(phase);
    assertThat(run.node(step).path("message").asString("")).as(step).contains(partOfMessage);
  }

  static JsonNode outputs(Run run, String step) {
    return run.node(step).path("outputs");
  }

  static String parameter(Run run, String step, String name) {
    return outputs(run, step)
        .path("parameters")
        .valueStream()
        .filter(parameter -> parameter.path("name").asString().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError(step + " has no output " + name + " in " + run))
        .path("value")
        .asString();
  }
}
