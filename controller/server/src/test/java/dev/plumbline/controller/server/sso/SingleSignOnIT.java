package dev.plumbline.controller.server.sso;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.controller.config.ConfigException;
import dev.plumbline.controller.executor.web.Trust;
import dev.plumbline.controller.server.Accounts;
import dev.plumbline.controller.server.Answer;
import dev.plumbline.controller.server.Api;
import dev.plumbline.controller.server.ArgoServer;
import dev.plumbline.controller.server.ServerFixture;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerOptionsBuilder;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testcluster.host.Daemon;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testcluster.host.Loopback;
import dev.plumbline.testcluster.host.NodeJs;
import dev.plumbline.testcluster.host.Tools;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Logs in at npm's oidc-provider, as a browser would through a proxy at https://argo.test/argo/.
 */
class SingleSignOnIT {
  private static final String PROXY = "https://argo.test/argo";
  private static final String USER = "/api/v1/userinfo";

  private static Daemon provider;
  private static String issuer;
  private static String authority;
  private static HttpClient http;
  private static String home;
  private static ArgoServer server;

  @BeforeAll
  static void start() throws IOException {
    TestCluster cluster = ServerFixture.cluster();
    int port = Loopback.freePort();
    Tools tools = Tools.ofThisMachine();
    NodeJs node = NodeJs.of(tools);
    // The last that runs on Node.js 20.
    Path installed = node.install(tools, "oidc-provider@8.8.1");
    Path script = Repository.path("controller/server/src/test/resources/sso/provider.mjs");
    List<String> command =
        Stream.of(
                node.folder().resolve("node"),
                script,
                installed,
                port,
                cluster.certificate(),
                cluster.privateKey())
            .map(String::valueOf)
            .toList();
    provider = Daemon.start(new ProcessBuilder(command), cluster.folder().resolve("oidc.log"));
    issuer = "https://127.0.0.1:" + port;
    authority = Folders.read(cluster.certificate());
    http =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .sslContext(Trust.authoritiesIn(authority.getBytes(UTF_8), ""))
            .build();
    home = ServerFixture.namespace();
    account(home, "admin", "'admins' in groups && email_verified", 2, Accounts.ALL);
    account(home, "member", "'team-a' in groups", 1);
    server = start(home, "rbac: {enabled: true}");
    provider.awaitReady(() -> Loopback.isListening(port));
  }

  @AfterAll
  static void stop() {
    server.close();
    provider.close();
  }

  private static ServerOptionsBuilder options(String namespace) {
    return ServerFixture.options()
        .authModes(Set.of(AuthMode.SSO))
        .baseHref("/argo/")
        .environment(Map.of("SSO_DELEGATE_RBAC_TO_NAMESPACE", "true"))
        .namespace(namespace);
  }

  private static ArgoServer start(String namespace, String settings) {
    Accounts.secret(namespace, "oidc", Map.of("id", "argo", "secret", "s3cret+/\n"));
    ObjectNode sso =
        ServerFixture.yaml(
                """
                clientId: {name: oidc, key: id}
                clientSecret: {name: oidc, key: secret}
                scopes: [email, profile, groups]
                """)
            .put("issuer", issuer)
            .put("rootCA", authority)
            .setAll(ServerFixture.yaml(settings));
    return ServerFixture.start(options(namespace), Map.of("sso", sso.toString()));
  }

  private static void account(
      String namespace, String name, String rule, int precedence, String... rights) {
    Accounts.create(namespace, name, rights);
    Accounts.storeToken(namespace, name);
    ObjectNode patch = Trees.object();
    patch
        .putObject("metadata")
        .putObject("annotations")
        .put("workflows.argoproj.io/rbac-rule", rule)
        .put("workflows.argoproj.io/rbac-rule-precedence", String.valueOf(precedence));
    ServerFixture.cluster()
        .request("PATCH", "/api/v1/namespaces/" + namespace + "/serviceaccounts/" + name, patch)
        .orThrow();
  }

  /** Keeps cookies, and takes the proxy's addresses to the server. */
  private static final class Visitor {
    final Map<String, String> cookies = new HashMap<>();
    private final ArgoServer target;
    private final String user;

    Visitor(ArgoServer target, String user) {
      this.target = target;
      this.user = user;
    }

    Answer visit(String url) {
      boolean ours = url.startsWith(PROXY);
      Api site =
          ours
              ? Api.of(target)
                  .with("X-Forwarded-Host", "argo.test")
                  .with("X-Forwarded-Proto", "https")
              : new Api(http, URI.create(issuer), Map.of("X-User", user));
      Answer answer =
          site.with("Cookie", String.join("; ", cookies.values()))
              .get(url.replace(ours ? PROXY : issuer, ""));
      for (String cookie : answer.headers().allValues("Set-Cookie")) {
        cookies.put(cookie.replaceFirst("=.*", ""), cookie.replaceFirst(";.*", ""));
      }
      return answer;
    }

    /** The address that the provider sends the user back to. */
    String callback(String page) {
      String next = PROXY + "/oauth2/redirect?redirect=" + URLEncoder.encode(page, UTF_8);
      do {
        Answer answer = visit(next);
        assertThat(answer.header("Location")).as(answer.text()).isNotEmpty();
        next = answer.header("Location");
      } while (!next.startsWith(PROXY));
      return next;
    }

    Api loggedIn() {
      Answer back = visit(callback("/"));
      assertThat(back.status()).as(back.text()).isEqualTo(302);
      return Api.of(target).with("Cookie", cookies.get("authorization"));
    }
  }

  @Test
  void aUserComesBackToTheirPageAsTheAccountOfHighestPrecedence() {
    Visitor ada = new Visitor(server, "ada");
    Answer back = ada.visit(ada.callback("/argo/workflows/a?tab=logs"));
    assertThat(back.header("Location")).as(back.text()).isEqualTo("/argo/workflows/a?tab=logs");
    assertThat(back.headers().allValues("Set-Cookie"))
        .anyMatch(
            cookie ->
                cookie.matches(
                    "authorization=\"Bearer v2:.*\"; Path=/argo/; Max-Age=36000; Secure; HttpOnly; SameSite=Strict"));
    assertThat(ada.visit(PROXY + USER).ok())
        .isEqualTo(
            ServerFixture.yaml(
                """
                {issuer: "%s", subject: ada, groups: [team-a, admins, chess], email: ada@example.test,
                 emailVerified: true, name: ADA, serviceAccountName: admin, serviceAccountNamespace: %s}
                """
                    .formatted(issuer, home)));
    ada.cookies.remove("authorization");
    assertThat(ada.visit(PROXY + USER).refused(401)).contains("/argo/oauth2/redirect");
  }

  @Test
  void aUserHasTheRightsOfTheirAccountOrOfAHigherOneInTheNamespace() {
    String team = ServerFixture.namespace();
    account(team, "local", "email endsWith '@example.test'", 2, Accounts.ALL);
    Api ada = new Visitor(server, "ada").loggedIn();
    Api bob = new Visitor(server, "bob").loggedIn();
    JsonNode request = Trees.object().set("workflow", ServerFixture.workflow("run"));

    assertThat(bob.get("/api/v1/workflows/" + home).status()).isEqualTo(403);
    assertThat(ada.get("/api/v1/workflows/" + team).status()).isEqualTo(403);
    ada.get("/api/v1/workflows/" + home).ok();
    assertThat(
            WorkflowView.of(bob.post("/api/v1/workflows/" + team, request).ok())
                .metadata()
                .labels())
        .containsEntry("workflows.argoproj.io/creator", "bob")
        .containsEntry("workflows.argoproj.io/creator-email", "bob.at.example.test");
  }

  @Test
  void aUserWhomNoRuleMatchesIsForbidden() {
    assertThat(new Visitor(server, "eve").loggedIn().get(USER).refused(403)).contains("rbac-rule");
  }

  @Test
  void aSessionServesAtEveryReplicaAndAsAHeaderButNotOnceChanged() {
    Visitor bob = new Visitor(server, "bob");
    bob.loggedIn();
    String token = bob.cookies.get("authorization").replaceAll("authorization=|\"", "");
    try (ArgoServer replica = ServerFixture.start(options(home))) {
      JsonNode user = Api.of(replica).with("Authorization", token).get(USER).ok();
      assertThat(user.path("serviceAccountName").asString()).isEqualTo("member");
    }
    String changed = new StringBuilder(token).insert(token.length() - 40, "AAAA").toString();
    Visitor begun = new Visitor(server, "bob");
    begun.visit(PROXY + "/oauth2/redirect");
    String pending = begun.cookies.values().iterator().next().replaceFirst(".*=", "");
    for (String other :
        List.of(changed, "Bearer v2:" + pending, "Bearer v2:e30....", "Bearer v2:")) {
      assertThat(Api.of(server).with("Authorization", other).get(USER).status()).isEqualTo(401);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://other.test/", "//other.test", "/\\other.test", "/\t/other.test"})
  void aLoginNeverLeadsToAnotherSite(String page) {
    Visitor bob = new Visitor(server, "bob");
    assertThat(bob.visit(bob.callback(page)).header("Location")).isEqualTo("/argo/");
  }

  @Test
  void aCodeServesOnlyTheBrowserThatAskedForIt() {
    String callback = new Visitor(server, "bob").callback("/");
    Visitor ada = new Visitor(server, "ada");
    assertThat(ada.visit(callback).status()).isEqualTo(400);
    String code = callback.replaceFirst(".*(code=[^&]*).*", "$1");
    Answer swapped = ada.visit(ada.callback("/").replaceFirst("code=[^&]*", code));
    assertThat(swapped.status()).isEqualTo(401);
    assertThat(swapped.text()).contains("invalid_grant");
    assertThat(ada.cookies).doesNotContainKey("authorization");
  }

  @Test
  void theProvidersRefusalIsShown() {
    Visitor unknown = new Visitor(server, "unknown");
    assertThat(unknown.visit(unknown.callback("/")).text()).contains("access_denied");
  }

  @Test
  void groupsMayComeFromUserInfoAndBeFiltered() {
    String settings =
        """
        {customGroupClaimName: teams, userInfoPath: /me, filterGroupsRegex: [^from, none],
         rootCA: "", insecureSkipVerify: true, redirectUrl: "%s/oauth2/callback"}
        """;
    try (ArgoServer other = start(ServerFixture.namespace(), settings.formatted(PROXY))) {
      assertThat(new Visitor(other, "eve").loggedIn().get(USER).ok().path("groups").toString())
          .isEqualTo("[\"from-userinfo\"]");
    }
  }

  @Test
  void aSessionExpires() {
    try (ArgoServer other = start(ServerFixture.namespace(), "sessionExpiry: 1ms")) {
      Api bob = new Visitor(other, "bob").loggedIn();
      Await.until("the session to expire", () -> bob.get(USER).status() == 401);
    }
  }

  @Test
  void aProviderThatIsNotTheConfiguredOneLogsNobodyIn() {
    try (ArgoServer other = start(ServerFixture.namespace(), "issuerAlias: https://other.test")) {
      Visitor bob = new Visitor(other, "bob");
      assertThat(bob.visit(bob.callback("/")).text()).contains("ID token is not valid");
    }
    try (ArgoServer other = start(ServerFixture.namespace(), "rootCA: ''")) {
      Answer untrusted = Api.of(other).get("/oauth2/redirect");
      assertThat(untrusted.status()).isEqualTo(503);
      assertThat(untrusted.text()).contains("cannot use the provider " + issuer);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rbac: {enable: true}           | sso.rbac.enable: unknown field
          issuer: dex                    | sso.issuer: must be an http or https URL
          filterGroupsRegex: ["("]       | sso.filterGroupsRegex:
          clientId: {name: oidc, key: x} | there is no Secret "oidc" with a key "x"
          """)
  void aFaultySettingStopsTheStart(String setting, String message) {
    assertThatThrownBy(() -> start(ServerFixture.namespace(), setting))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining(message);
  }
}
