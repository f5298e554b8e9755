package dev.plumbline.controller.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.api.ArchiveMarks;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.api.CompressedNodes;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.archive.ArchiveDatabase;
import dev.plumbline.controller.config.ConfigReader;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.live.LiveWorkflow;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testcluster.host.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Lists, and the archive's routes, on SQLite. The test plays the controller. */
class WorkflowListIT {
  private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");

  private static ArgoServer server;
  private static ArchiveDatabase database;
  private static Api api;

  private final String namespace = ServerFixture.namespace();
  private final String all = "/api/v1/workflows/" + namespace;

  @BeforeAll
  static void start() {
    Path file = ServerFixture.cluster().folder().resolve("lists.db");
    String persistence = "{archive: true, nodeStatusOffLoad: true, sqlite: {path: " + file + "}}";
    ObjectNode configMap = Trees.object();
    configMap.putObject("data").put("persistence", persistence);
    database =
        ArchiveDatabase.open(
                ConfigReader.read(configMap).persistence(), "", name -> Optional.empty())
            .orElseThrow();
    database.awaitReady(Duration.ofMinutes(2));
    server = ServerFixture.start(ServerFixture.options(), Map.of("persistence", persistence));
    api = Api.of(server);
    Await.until("the archive", () -> api.get("/api/v1/archived-workflows").status() == 200);
  }

  @AfterAll
  static void stop() {
    server.close();
    database.close();
  }

  static List<String> names(JsonNode list) {
    return list.path("items").valueStream().map(item -> Key.of(item).name()).toList();
  }

  private ObjectNode workflow(String name, int startSecond, String phase) {
    ObjectNode workflow = ServerFixture.workflow(name);
    workflow
        .withObject("/metadata")
        .put("namespace", namespace)
        .putObject("labels")
        .put(ArgoLabels.PHASE, phase);
    String time = START.plusSeconds(startSecond).toString();
    ObjectNode status = workflow.putObject("status").put("phase", phase).put("startedAt", time);
    if (!phase.equals("Running")) {
      status.put("finishedAt", time);
    }
    return workflow;
  }

  private JsonNode live(String name, int startSecond, String phase) {
    return api.post(all, Trees.object().set("workflow", workflow(name, startSecond, phase))).ok();
  }

  private String archived(String name, int startSecond, String phase) {
    ObjectNode workflow = workflow(name, startSecond, phase);
    String uid = UUID.randomUUID().toString();
    workflow.withObject("/metadata").put("uid", uid).put("creationTimestamp", START.toString());
    database.workflows().store(workflow);
    return uid;
  }

  /** Patches a live workflow, and waits until the server's cache has the change. */
  private JsonNode change(String name, String patch) {
    JsonNode changed = ServerFixture.patchWorkflow(namespace, name, patch);
    Await.until(
        "the cache",
        () ->
            LiveWorkflow.versionOf(api.get(all + "?listOptions.limit=1").ok())
                >= LiveWorkflow.versionOf(changed));
    return changed;
  }

  private static String archiving(String state) {
    return "{metadata: {labels: {%s: %s}}, status: {phase: Failed, finishedAt: '%s'}}"
        .formatted(ArchiveMarks.LABEL, state, START.plusSeconds(999));
  }

  private List<String> listed(String query) {
    return names(api.get(all + "?" + query).ok());
  }

  @Test
  void liveWorkflowsComeFirstAndOffsetsStillWork() {
    live("old-running", 1, "Running");
    live("pending", 5, "Failed");
    database.workflows().store(change("pending", archiving("Pending")));
    archived("newest", 9, "Succeeded");
    archived("oldest", 0, "Failed");

    assertThat(listed("")).containsExactly("old-running", "pending", "newest", "oldest");
    assertThat(
            IntStream.range(0, 5)
                .mapToObj(i -> listed("listOptions.limit=1&listOptions.continue=" + i))
                .flatMap(List::stream))
        .containsExactly("pending", "old-running", "newest", "oldest");
    JsonNode page =
        api.get(
                all
                    + "?listOptions.limit=3&listOptions.fieldSelector=ext.showRemainingItemCount=true")
            .ok();
    assertThat(page.at("/metadata/remainingItemCount").asInt()).isEqualTo(1);
    assertThat(api.get(all + "?listOptions.limit=4").ok().path("metadata").has("continue"))
        .isFalse();
  }

  private List<String> rows(String query) {
    return api.get("/api/plumbline/v1/runs?namespace=" + namespace + "&" + query)
        .ok()
        .path("items")
        .valueStream()
        .map(row -> row.path("name").asString())
        .toList();
  }

  @Test
  void thePagesTableSortsBothSourcesTogetherAndShowsEachWorkflowOnce() {
    live("a-retried", 9, "Failed");
    database.workflows().store(change("a-retried", archiving("Archived")));
    change(
        "a-retried",
        "{metadata: {labels: {%s: null, %s: Running}}, status: {phase: Running, finishedAt: null}}"
            .formatted(ArchiveMarks.LABEL, ArgoLabels.PHASE));
    live("d-both", 2, "Failed");
    database.workflows().store(change("d-both", archiving("Archived")));
    archived("b-gone", 5, "Failed");
    archived("c-gone", 1, "Succeeded");
    archived("e-gone", 3, "Failed");

    Map.of(
            "", "abedc",
            "sort=name", "abcde",
            "sort=phase", "debac",
            "sort=-duration", "adbec",
            "sort=finished", "cebda",
            "sort=name&phase=Failed", "bde")
        .forEach(
            (query, initials) -> {
              List<String> whole = rows(query);
              assertThat(whole.stream().map(name -> name.substring(0, 1)))
                  .as(query)
                  .containsExactly(initials.split(""));
              assertThat(
                      IntStream.range(0, 6)
                          .mapToObj(i -> rows(query + "&limit=1&offset=" + i))
                          .flatMap(List::stream))
                  .containsExactlyElementsOf(whole);
            });
    assertThat(api.get("/api/plumbline/v1/runs?sort=size").refused(400)).contains("duration");
    assertThat(api.get("/api/plumbline/v1/runs?offset=10000").refused(400)).contains("narrow");
  }

  @Test
  void filtersApplyToBothSources() {
    live("etl-live", 10, "Running");
    live("web-live", 20, "Failed");
    archived("etl-done", 5, "Succeeded");
    archived("web-done", 15, "Failed");
    String name = "listOptions.fieldSelector=metadata.name";
    String search = "/api/plumbline/v1/workflows?namespace=default&namespace=" + namespace;

    assertThat(listed(name + "=etl&nameFilter=Prefix")).containsExactly("etl-live", "etl-done");
    assertThat(listed(name + "=done&nameFilter=Contains")).containsExactly("web-done", "etl-done");
    assertThat(listed(name + "=etl")).isEmpty();
    assertThat(listed("listOptions.labelSelector=" + ArgoLabels.PHASE + "=Failed"))
        .containsExactly("web-live", "web-done");
    assertThat(listed("listOptions.fieldSelector=spec.startedAt%3E" + START.plusSeconds(10)))
        .containsExactly("web-live", "web-done");
    assertThat(listed("finishedBefore=" + START.plusSeconds(15)))
        .containsExactly("web-done", "etl-done");
    assertThat(listed("createdAfter=" + START.plusSeconds(1)))
        .containsExactly("etl-live", "web-live");
    assertThat(
            names(
                api.get(
                        "/api/v1/workflows/?listOptions.fieldSelector=metadata.namespace="
                            + namespace)
                    .ok()))
        .hasSize(4);
    assertThat(names(api.get(search + "&sort=started&search=E&phase=Running&phase=Succeeded").ok()))
        .containsExactly("etl-done", "etl-live");
    assertThat(names(api.get(search + "&sort=-started&search=web").ok()))
        .containsExactly("web-live", "web-done");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "started", "-started"})
  void pagingNeitherSkipsNorRepeatsWhileWorkflowsChange(String sort) {
    Random random = new Random(sort.length());
    Set<String> expected = new HashSet<>();
    List<String> running = new ArrayList<>();
    List<String> stored = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      live("live-" + i, random.nextInt(8), "Running");
      archived("done-" + i, random.nextInt(8), "Succeeded");
      running.add("live-" + i);
      expected.addAll(List.of("live-" + i, "done-" + i));
    }
    List<String> seen = new ArrayList<>();
    String next = "";
    do {
      JsonNode page =
          api.get(
                  "/api/plumbline/v1/workflows?listOptions.limit=3&namespace=%s&sort=%s&listOptions.continue=%s"
                      .formatted(namespace, sort, next))
              .ok();
      seen.addAll(names(page));
      next = page.at("/metadata/continue").asString("");
      live("new-" + seen.size(), random.nextInt(8), "Running");
      if (!stored.isEmpty()) {
        String name = stored.remove(0);
        if (random.nextBoolean()) {
          api.delete(all + "/" + name).ok();
        } else {
          change(name, archiving("null").replace("finishedAt", "startedAt"));
        }
      }
      String finishing = running.remove(random.nextInt(running.size()));
      change(
          finishing, "status: {startedAt: '%s'}".formatted(START.plusSeconds(random.nextInt(8))));
      database.workflows().store(change(finishing, archiving("Pending")));
      change(finishing, archiving("Archived"));
      stored.add(finishing);
    } while (!next.isEmpty());

    assertThat(seen).containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void aListWithoutALimitIsSentInParts() {
    IntStream.range(0, 1_100).forEach(i -> archived("run-" + i, i / 3, "Succeeded"));

    assertThat(listed("")).hasSize(1_100).doesNotHaveDuplicates();
    assertThat(listed("listOptions.continue=1099")).hasSize(1);
  }

  @Test
  void anArchivedWorkflowIsFoundRunAgainAndDeleted() {
    archived("job", 1, "Succeeded");
    String uid = archived("job", 2, "Failed");
    String one = "/api/v1/archived-workflows/" + uid;
    String scope = "?namespace=" + namespace;

    assertThat(api.get(all + "/job").ok().at("/metadata/uid").asString()).isEqualTo(uid);
    api.get("/api/v1/workflows/default/job?uid=" + uid).refused(404);
    assertThat(names(api.get("/api/v1/archived-workflows" + scope + "&namePrefix=j").ok()))
        .hasSize(2);
    assertThat(api.get("/api/v1/archived-workflows-label-keys" + scope).text())
        .contains(ArgoLabels.PHASE);
    assertThat(
            api.get(
                    "/api/v1/archived-workflows-label-values"
                        + scope
                        + "&listOptions.labelSelector="
                        + ArgoLabels.PHASE)
                .text())
        .isEqualTo("{\"items\":[\"Failed\",\"Succeeded\"]}");
    assertThat(api.put(one + "/resubmit", "{}").ok().at("/metadata/labels").has(ArchiveMarks.LABEL))
        .isFalse();
    JsonNode retried = api.put(one + "/retry", "{}").ok();
    assertThat(retried.at("/metadata/uid").asString()).isNotEqualTo(uid);
    assertThat(retried.at("/metadata/labels").has(ArchiveMarks.LABEL)).isFalse();
    api.put(one + "/retry", "{}").refused(409);
    assertThat(api.get(all + "/job?uid=" + uid).ok().at("/status/phase").asString())
        .isEqualTo("Failed");
    api.delete(one).ok();
    api.get(one).refused(404);
    api.get("/api/v1/archived-workflows?namePrefix=a%00b").refused(400);
  }

  @Test
  void aRunThatWaitsAtACompressedNodeIsShownAsSuspended() {
    ObjectNode workflow = live("packed", 1, "Running").asObject();
    assertThat(firstRowIsSuspended()).isFalse();
    workflow
        .withObject("/status/nodes/n")
        .put("id", "n")
        .put("name", "n")
        .put("type", "Suspend")
        .put("phase", "Running")
        .put("message", "x".repeat(CompressedNodes.MAX_OBJECT_BYTES));
    CompressedNodes.pack(workflow);
    assertThat(CompressedNodes.isPacked(workflow)).isTrue();
    change("packed", "status: " + workflow.path("status"));

    assertThat(firstRowIsSuspended()).isTrue();
  }

  private boolean firstRowIsSuspended() {
    JsonNode rows = api.get("/api/plumbline/v1/runs?namespace=" + namespace).ok();
    return rows.at("/items/0/suspended").booleanValue();
  }

  @Test
  void offloadedNodesAreRestoredAndCanBeEdited() throws IOException {
    ObjectNode workflow = live("wide", 1, "Running").asObject();
    ObjectNode nodes = workflow.withObject("/status/nodes");
    Random random = new Random(1);
    for (int i = 0; i < 150; i++) {
      byte[] noise = new byte[8_000];
      random.nextBytes(noise);
      String id = "n" + i;
      nodes
          .putObject(id)
          .put("id", id)
          .put("name", id)
          .put("type", "Suspend")
          .put("phase", "Running")
          .put("message", Base64.getEncoder().encodeToString(noise));
    }
    database.nodes().pack(workflow);
    assertThat(NodeStorage.isOffloaded(workflow)).isTrue();
    change("wide", "status: " + workflow.path("status"));

    assertThat(api.get(all).ok().at("/items/0/status/nodes")).hasSize(150);
    assertThat(firstRowIsSuspended()).isTrue();
    try (Api.Messages watch = api.stream("/api/v1/workflow-events/" + namespace)) {
      assertThat(watch.next().at("/object/status/nodes")).hasSize(150);
    }
    api.put(all + "/wide/resume", "{\"nodeFieldSelector\": \"id=n7\"}").ok();
    assertThat(api.get(all + "/wide").ok().at("/status/nodes/n7/phase").asString())
        .isEqualTo("Succeeded");
  }

  @Test
  void whileTheDatabaseIsAwayOnlyWhatNeedsItFails() {
    // Its Secret does not exist, so no connection is ever made.
    String away =
        "{archive: true, postgresql: {host: 127.0.0.1, port: %d, database: d, userNameSecret: {name: s, key: k}, passwordSecret: {name: s, key: k}}}"
            .formatted(Loopback.freePort());
    live("a", 1, "Running");
    live("b", 2, "Running");

    try (ArgoServer lonely =
        ServerFixture.start(ServerFixture.options(), Map.of("persistence", away))) {
      Api other = Api.of(lonely);

      assertThat(names(other.get(all + "?listOptions.limit=1").ok())).containsExactly("b");
      other.put(all + "/a/suspend", "{}").ok();
      other.get(all).refused(503);
      other.get("/api/v1/archived-workflows/any").refused(503);
    }
  }

  @Test
  void aSearchNeedsTheRightInEveryNamespace() {
    live("mine", 1, "Running");
    String token = Accounts.create(namespace, "ann", Accounts.ALL);

    try (ArgoServer guarded =
        ServerFixture.start(ServerFixture.options().authModes(Set.of(AuthMode.CLIENT)))) {
      Api ann = Api.of(guarded).with("Authorization", token);
      String own = "?namespace=" + namespace;

      assertThat(names(ann.get("/api/plumbline/v1/workflows" + own).ok())).containsExactly("mine");
      for (String route : List.of("workflows", "workflow-events")) {
        ann.get("/api/plumbline/v1/" + route + own + "&namespace=default").refused(403);
        ann.get("/api/plumbline/v1/" + route).refused(403);
      }
      ann.get(all + "?listOptions.fieldSelector=metadata.namespace=default").refused(400);
    }
  }

  @Test
  void withoutAnArchiveItsListsAreEmpty() {
    Api plain = ServerFixture.api();

    assertThat(plain.get("/api/v1/archived-workflows").text())
        .isEqualTo("{\"metadata\":{},\"items\":null}");
    assertThat(plain.get("/api/v1/archived-workflows/any").refused(404)).contains("persistence");
  }
}
