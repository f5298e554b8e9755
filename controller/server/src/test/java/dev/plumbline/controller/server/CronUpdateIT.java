package dev.plumbline.controller.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class CronUpdateIT {
  private final String namespace = ServerFixture.namespace();
  private final String path = "/api/v1/cron-workflows/" + namespace + "/tide";
  private final ObjectNode known = create();

  @Test
  void theControllersWriteIsKeptAndMakesNoConflict() {
    patch(
        """
        metadata: {annotations: {cronworkflows.argoproj.io/last-used-schedule: "0 0 * * *"}}
        status: {succeeded: 3}
        """);

    JsonNode saved = update(ServerFixture.api()).ok();

    assertThat(saved.at("/spec/timezone").asString()).isEqualTo("Europe/Oslo");
    assertThat(saved.at("/status/succeeded").asInt()).isEqualTo(3);
    assertThat(saved.at("/metadata/annotations").toString()).contains("last-used-schedule");
  }

  @ParameterizedTest
  @ValueSource(strings = {"spec: {suspend: true}", "metadata: {annotations: {by: ada}}"})
  void anotherUsersChangeIsAConflict(String change) {
    patch(change);

    update(ServerFixture.api()).refused(409);
  }

  @Test
  void anyClientMaySendTheSingularScheduleAndOnlyHeraIsSentIt() {
    Api hera = ServerFixture.api().with("User-Agent", "python-requests/2.32");
    assertThat(ServerFixture.api().get(path).ok().path("spec").has("schedule")).isFalse();
    assertThat(hera.get(path).ok().at("/spec/schedule").asString()).isEqualTo("0 0 * * *");

    known.withObjectProperty("spec").put("schedule", "5 0 * * *");
    assertThat(update(ServerFixture.api()).refused(400)).contains("give only one");
    known.withObjectProperty("spec").remove("schedules");
    JsonNode saved = update(ServerFixture.api()).ok().path("spec");
    assertThat(Trees.texts(saved.path("schedules"))).containsExactly("5 0 * * *");
    assertThat(saved.has("schedule")).isFalse();
  }

  private Answer update(Api api) {
    known.withObjectProperty("spec").put("timezone", "Europe/Oslo");
    return api.put(path, Trees.object().set("cronWorkflow", known));
  }

  private ObjectNode create() {
    ObjectNode cron = ServerFixture.workflow("tide").put("kind", "CronWorkflow");
    JsonNode spec = cron.get("spec");
    cron.putObject("spec").set("workflowSpec", spec).putArray("schedules").add("0 0 * * *");
    return ServerFixture.create(namespace, cron).asObject();
  }

  private void patch(String yaml) {
    String stored = "/" + Resource.CRON_WORKFLOW.path(namespace) + "/tide";
    ServerFixture.cluster().request("PATCH", stored, ServerFixture.yaml(yaml)).orThrow();
  }
}
