package dev.plumbline.controller.server.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.archive.ArchiveDatabase;
import dev.plumbline.controller.config.ConfigReader;
import dev.plumbline.controller.server.Accounts;
import dev.plumbline.controller.server.Answer;
import dev.plumbline.controller.server.Api;
import dev.plumbline.controller.server.ArgoServer;
import dev.plumbline.controller.server.ServerFixture;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerOptionsBuilder;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.testcluster.host.Await;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Walks the route table of a server that has all rights itself, so that only its checks keep a
 * caller out. A new route that needs no right must be added to one of the lists here.
 */
class RouteAccessIT {
  private static final Set<String> PUBLIC =
      Set.of(
          "GET /healthz",
          "GET /readyz",
          "GET /openapi.json",
          "GET /auth/modes",
          "POST /auth/login",
          "POST /auth/logout",
          "GET /oauth2/redirect",
          "GET /oauth2/callback");

  /** These tell nothing of any namespace's objects, or only what the caller may read. */
  private static final Set<String> FOR_ANY_USER =
      Set.of(
          "GET /api/v1/info",
          "GET /api/v1/userinfo",
          "GET /api/v1/version",
          "POST /api/v1/tracking/event",
          "GET /metrics",
          "POST /api/plumbline/v1/permissions",
          "GET /api/plumbline/v1/namespaces");

  private static final String HIDDEN = "confidential";

  @TempDir static Path folder;
  private static ArgoServer server;
  private static String namespace;
  private static String uid;
  private static String owner;
  private static String stranger;
  private static Map<String, String> config;

  @BeforeAll
  static void start() {
    namespace = ServerFixture.namespace();
    owner = Accounts.create(namespace, "owner", Accounts.ALL);
    stranger = Accounts.create(ServerFixture.namespace(), "stranger", Accounts.ALL);
    config = Map.of("persistence", "{archive: true, sqlite: {path: " + folder.resolve("db") + "}}");
    server = ServerFixture.start(options(), config);

    ObjectNode workflow = ServerFixture.workflow("run");
    workflow.withObject("/metadata/labels").put(HIDDEN, HIDDEN);
    workflow.set(
        "status",
        ServerFixture.yaml(
            """
            {phase: Failed, startedAt: "2030-01-01T00:00:00Z", finishedAt: "2030-01-01T00:00:00Z",
             nodes: {run: {id: run, name: run, type: Pod, outputs: {artifacts: [{name: run, raw: {data: %s}}]}}}}
            """
                .formatted(HIDDEN)));
    JsonNode stored = ServerFixture.create(namespace, workflow);
    uid = WorkflowView.of(stored).metadata().uid();
    ObjectNode configMap = Trees.object();
    config.forEach(configMap.putObject("data")::put);
    try (ArchiveDatabase database =
        ArchiveDatabase.open(
                ConfigReader.read(configMap).persistence(), "", name -> Optional.empty())
            .orElseThrow()) {
      database.awaitReady(Duration.ofMinutes(1));
      database.workflows().store(stored.asObject());
    }
    awaitArchive(server, owner, 200);
  }

  private static ServerOptionsBuilder options() {
    return ServerFixture.options().authModes(Set.of(AuthMode.CLIENT));
  }

  private static void awaitArchive(ArgoServer at, String token, int status) {
    Api api = Api.of(at).with("Authorization", token);
    Await.until(
        "the archive", () -> api.get("/api/v1/archived-workflows/" + uid).status() == status);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static List<Route> routesBut(Set<String> open, ArgoServer at) {
    return at.routes().stream()
        .filter(route -> !PUBLIC.contains(route.toString()) && !open.contains(route.toString()))
        .toList();
  }

  /** Requests that name the stored objects, live and archived, and all namespaces at once. */
  private static Set<String> paths(Route route, List<String> namespaces) {
    Set<String> paths = new LinkedHashSet<>();
    for (String where : namespaces) {
      for (String id : List.of("workflows/run", "archived-workflows/" + uid)) {
        paths.add(
            route
                    .path()
                    .replace("{namespace}", where)
                    .replace("{uid}", uid)
                    .replace("{idDiscriminator}/{id}", id)
                    .replace("{artifactDiscriminator}", "outputs")
                    .replaceAll("\\{.*?}", "run")
                + "?namespace="
                + where);
      }
    }
    return paths;
  }

  private static void walk(
      Api api, List<Route> routes, List<String> namespaces, Integer... statuses) {
    assertThat(routes).hasSizeGreaterThan(50);
    SoftAssertions all = new SoftAssertions();
    for (Route route : routes) {
      for (String path : paths(route, namespaces)) {
        Answer answer = api.send(route.method(), path, "{}");
        all.assertThat(answer.status())
            .as("%s %s: %s", route.method(), path, answer.text())
            .isIn((Object[]) statuses);
        all.assertThat(answer.text()).as(path).doesNotContain(HIDDEN);
      }
    }
    all.assertAll();
  }

  @Test
  void theListsNameOnlyRoutesThatExist() {
    assertThat(server.routes()).map(Route::toString).containsAll(PUBLIC).containsAll(FOR_ANY_USER);
  }

  @Test
  void withoutAValidTokenNothingButThePublicRoutesAnswers() {
    Api api = Api.of(server);
    for (Api unknown :
        List.of(
            api,
            api.with("Authorization", owner + "x"),
            api.with("Cookie", "authorization=Basic YTpi"))) {
      walk(unknown, routesBut(Set.of(), server), List.of(namespace), 401);
    }
  }

  @Test
  void allRightsInAnotherNamespaceGiveNoneHere() {
    Api api = Api.of(server).with("Authorization", stranger);
    walk(api, routesBut(FOR_ANY_USER, server), List.of(namespace), 403);
    // Some routes insist on a namespace.
    walk(api, routesBut(FOR_ANY_USER, server), List.of(""), 400, 403);
  }

  @Test
  void theOwnerReadsWhatTheOthersMayNot() {
    Api api = Api.of(server).with("Authorization", owner);
    for (String path :
        List.of(
            "/api/v1/workflows/" + namespace,
            "/api/v1/archived-workflows-label-keys?namespace=" + namespace,
            "/artifacts-by-uid/" + uid + "/run/run",
            "/artifact-files/" + namespace + "/archived-workflows/" + uid + "/run/outputs/run")) {
      assertThat(api.get(path).text()).as(path).contains(HIDDEN);
    }
  }

  @Test
  void aNamespacedServerServesNoOtherNamespaceWhateverTheCallersRights() {
    try (ArgoServer namespaced = ServerFixture.start(options().namespaced(true), config)) {
      awaitArchive(namespaced, owner, 403);
      walk(
          Api.of(namespaced).with("Authorization", owner),
          routesBut(FOR_ANY_USER, namespaced),
          List.of(namespace),
          403);
    }
  }

  /** It waits for the server's next review of the stream, which is half a minute away. */
  @Test
  @Tag("exhaustive")
  void aWithdrawnRightEndsListsAndOpenStreams() throws IOException {
    Api api =
        Api.of(server).with("Authorization", Accounts.create(namespace, "leaver", Accounts.ALL));
    try (Api.Messages watch = api.stream("/api/v1/workflow-events/" + namespace)) {
      watch.next();
      ServerFixture.cluster().kubectl("delete", "rolebinding", "leaver", "-n", namespace).orThrow();
      Await.until("a refusal", () -> api.get("/api/v1/workflows/" + namespace).status() == 403);
      assertThat(watch.line()).contains("\"http_code\":403");
      assertThat(watch.line()).isNull();
    }
  }
}
