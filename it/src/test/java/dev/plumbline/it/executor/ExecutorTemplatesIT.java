package dev.plumbline.it.executor;

import static dev.plumbline.it.executor.Scenario.assertEnded;
import static dev.plumbline.it.executor.Scenario.outputs;
import static dev.plumbline.it.executor.Scenario.parameter;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.e2e.Namespace;
import dev.plumbline.it.e2e.Run;
import dev.plumbline.it.e2e.Stage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The resource and http templates, end to end. */
class ExecutorTemplatesIT {
  @Test
  void resourceTemplatesActUnderTheWorkflowsAccount() {
    Namespace namespace = Stage.shared().newNamespace().allowResourceTemplates();

    Run run = namespace.run(Scenario.read("resources", Map.of())).assertPhase("Succeeded");

    assertThat(parameter(run, "create", "names")).isEqualTo("one two");
    assertThat(parameter(run, "create", "owner")).isEqualTo(run.name());
    assertThat(parameter(run, "await", "state")).isEqualTo("patched");
    assertEnded(
        run,
        "failure-condition",
        "Failed",
        "failure condition 'data.state in (bad, worse)' evaluated true");
    assertEnded(
        run, "forbidden", "Failed", "system:serviceaccount:" + namespace.name() + ":default");
    assertThat(namespace.get("configmaps/one").orThrow().at("/data/state").asString())
        .isEqualTo("replaced");
    assertThat(namespace.get("configmaps/two").status()).isEqualTo(404);
  }

  @Test
  void httpTemplatesCheckTheirResponses(@TempDir Path folder) throws IOException {
    try (FileServer site = new FileServer(folder)) {
      site.handle("/silent", exchange -> {});
      site.handle(
          "/echo",
          exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            String token = exchange.getRequestHeaders().getFirst("X-Token");
            exchange.getResponseHeaders().add("x-served-by", "echo");
            FileServer.answer(
                exchange,
                418,
                (exchange.getRequestMethod() + " " + body + " " + "hush".equals(token))
                    .getBytes(UTF_8));
          });

      Run run =
          Stage.shared().newNamespace().run(Scenario.read("http", Map.of("SITE", site.url())));

      assertEnded(run, "condition", "Succeeded", "");
      assertThat(outputs(run, "condition").path("result").asString()).isEqualTo("POST é $(X) true");
      assertEnded(run, "not-found", "Failed", "received non-2xx response code: 404");
      assertEnded(run, "silent", "Failed", "i/o timeout");
    }
  }
}
