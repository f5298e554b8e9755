package dev.plumbline.it.executor;

import static dev.plumbline.it.executor.Scenario.assertEnded;
import static dev.plumbline.it.executor.Scenario.outputs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.e2e.Namespace;
import dev.plumbline.it.e2e.Run;
import dev.plumbline.it.e2e.Stage;
import dev.plumbline.it.workflows.ObjectStore;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Artifacts through real pods and a real S3 server. */
class ArtifactsIT {
  @TempDir Path folder;

  private final ObjectStore store = Stage.shared().store();
  private final Namespace namespace = Stage.shared().newNamespace().withArtifacts();

  @Test
  void theManualsPipelineRuns() throws Exception {
    String manual = Files.readString(Repository.path("docs/artifacts.md"));
    String pipeline = manual.split("```yaml\n")[1].split("```")[0];
    try (FileServer site = new FileServer(folder)) {
      site.addRepository("app", "body.html", "<p>body</p>");
      site.addRepository("theme", "header.html", "<h1>header</h1>");

      Run run =
          namespace
              .run(pipeline.replace("https://git.example.com", site.url()))
              .assertPhase("Succeeded");

      assertThat(text("sites/" + run.name() + "/index.html"))
          .isEqualTo("<h1>header</h1><p>body</p>");
      assertThat(run.log(run.name() + ".onExit")).isEqualTo(run.name() + " ended Succeeded\n");
    }
  }

  @Test
  void everyFormPassesFromOneStepToTheNext() throws IOException {
    Files.writeString(folder.resolve("tool"), "#!/bin/sh\necho downloaded\n");
    try (FileServer site = new FileServer(folder)) {
      Run run =
          namespace
              .run(Scenario.read("artifact-forms", Map.of("SITE", site.url())))
              .assertPhase("Succeeded");

      JsonNode saved = outputs(run, "produce").path("artifacts");
      assertThat(saved)
          .extracting(each -> each.path("name").asString())
          .containsExactly("tar", "zip", "plain", "empty", "on-volume", "new-bucket", "main-logs");
      assertThat(text(saved.get(saved.size() - 1).at("/s3/key").asString()))
          .contains("to stdout\n", "to stderr\n");
      assertThat(outputs(run, "list").path("result").asString())
          .isEqualTo("[\"forms/plain/sub/é +%.txt\"]");
    }
  }

  @Test
  void failuresAreClearAndShowNoCredentials() {
    Run run =
        namespace.run(Scenario.read("artifact-failures", Map.of("ACCESS_KEY", store.accessKey())));

    assertEnded(
        run,
        "missing-object",
        "Error",
        "input artifact \"in\": s3://my-bucket/nothing/here does not exist");
    assertEnded(run, "wrong-key", "Error", "SignatureDoesNotMatch");
    assertEnded(run, "missing-secret", "Error", "there is no Secret \"nowhere\"");
    assertEnded(run, "leaves-its-path", "Succeeded", "");
    assertEnded(run, "raw-through-a-link", "Error", "/work/door/raw leads through a link out of");
    assertThat(outputs(run, "wrong-key").path("artifacts")).isEmpty();
    assertThat(store.get("refused.tgz")).isEmpty();
    assertThat(run.json() + " " + run.pods() + " " + run)
        .doesNotContain(store.accessKey(), store.secretKey(), "not-the-key");
  }

  @Test
  @Tag("exhaustive")
  void aServerThatDiesMidUploadLeavesNoArtifact() throws IOException {
    try (FileServer site = new FileServer(folder)) {
      site.handle(
          "/b/",
          exchange -> {
            if (exchange.getRequestURI().getQuery().contains("partNumber=2")) {
              exchange.getRequestBody().readNBytes(1 << 20);
              new Thread(site::close).start();
            } else {
              exchange.getRequestBody().readAllBytes();
              FileServer.answer(
                  exchange, 200, "<Result><UploadId>u</UploadId></Result>".getBytes(UTF_8));
            }
          });

      Run run =
          namespace
              .run(Scenario.read("dying-server", Map.of("SITE", site.url())))
              .assertPhase("Error");

      assertThat(run.message())
          .contains(
              "output artifact \"big\": PUT s3://b/big failed at "
                  + site.url()
                  + ": connection refused");
      assertThat(outputs(run, run.name()).path("artifacts")).isEmpty();
    }
  }

  @Test
  void garbageIsCollectedAtCompletionAndAtDeletion() {
    Run run = namespace.run(Scenario.read("artifact-gc", Map.of())).assertPhase("Succeeded");
    String name = run.name();
    assertThat(outputs(run, name).findValuesAsString("key")).contains("gc/file");

    Await.until(
        "the first collection",
        () -> store.get("gc/early/file").isEmpty() && store.get("gc/file").isEmpty());
    assertThat(store.get("gc/late.tgz")).isPresent();
    namespace.plumbline("delete", name).orThrow();
    Await.until(
        "the workflow's deletion", () -> namespace.get("workflows/" + name).status() == 404);

    assertThat(store.get("gc/late.tgz")).isEmpty();
    assertThat(store.get("gc/kept.tgz")).isPresent();
  }

  @Test
  @Tag("exhaustive")
  void anArtifactLargerThanTheHeapIsStreamed() {
    move(80, 64);
  }

  @Test
  @Tag("exhaustive")
  void aGibibyteMovesWithinA128MibHeap() {
    move(1024, 128);
  }

  private void move(int sizeMib, int heapMib) {
    Run run =
        namespace
            .run(
                Scenario.read("large-artifact", Map.of("SIZE", "" + sizeMib, "HEAP", "" + heapMib)))
            .assertPhase("Succeeded");

    assertThat(run.log("consume")).isEqualTo(run.log("produce")).matches("[0-9a-f]{32} .*\n");
  }

  private String text(String key) {
    return new String(
        store.get(key).orElseThrow(() -> new AssertionError("no object " + key)), UTF_8);
  }
}
