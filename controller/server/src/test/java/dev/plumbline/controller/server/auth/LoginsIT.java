package dev.plumbline.controller.server.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.sun.net.httpserver.HttpServer;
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
import dev.plumbline.runtime.webhook.Credential;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testcluster.host.Loopback;
import java.io.IOException;
import java.io.StringWriter;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.net.ssl.SSLContext;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class LoginsIT {
  private static final String USER = "/api/v1/userinfo";
  private static final String AUTHORIZATION = "Authorization";

  private static ArgoServer server;
  private static Api api;
  private static String namespace;
  private static String alice;

  @BeforeAll
  static void start() {
    namespace = ServerFixture.namespace();
    alice = Accounts.create(namespace, "alice");
    server = ServerFixture.start(modes(AuthMode.CLIENT).baseHref("argo"));
    api = Api.of(server);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static ServerOptionsBuilder modes(AuthMode... modes) {
    return ServerFixture.options().authModes(Set.of(modes));
  }

  @Test
  void aTokenNamesItsAccount() {
    JsonNode user = api.with(AUTHORIZATION, alice).get(USER).ok();
    assertThat(user.path("subject").asString())
        .isEqualTo("system:serviceaccount:" + namespace + ":alice");
    assertThat(user.path("serviceAccountName").asString()).isEqualTo("alice");
    assertThat(user.path("serviceAccountNamespace").asString()).isEqualTo(namespace);
    assertThat(user.path("issuer").asString()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Bearer", "Bearer nonsense", "Bearer a b", "Bearer v2:x", "Basic YTpi", "Token x"})
  void whatKubernetesDoesNotAcceptIsUnauthenticated(String credential) {
    assertThat(api.with(AUTHORIZATION, credential).get(USER).refused(401)).isNotEmpty();
    assertThat(api.with("Cookie", "authorization=" + credential).get(USER).refused(401))
        .isNotEmpty();
  }

  @Test
  void aCookieCountsQuotedOrNotButOnlyWithoutAHeader() {
    api.with("Cookie", "a=b; authorization=junk; authorization=" + alice).get(USER).ok();
    Api browser = api.with("Cookie", "authorization=\"" + alice + "\"");
    browser.get(USER).ok();
    assertThat(browser.with(AUTHORIZATION, "Bearer nonsense").get(USER).status()).isEqualTo(401);
  }

  @Test
  void aPastedTokenBecomesACookieThatScriptsCannotRead() {
    assertThat(api.get("/auth/modes").ok().toString()).isEqualTo("{\"modes\":[\"client\"]}");
    String wrapped =
        new StringBuilder(alice.substring("Bearer ".length())).insert(70, "\r\n") + "\n";
    Answer login =
        api.with("X-Forwarded-Proto", "https")
            .post("/auth/login", Trees.object().put("token", wrapped));
    assertThat(login.header("Set-Cookie"))
        .isEqualTo(
            "authorization=\"" + alice + "\"; Path=/argo/; Secure; HttpOnly; SameSite=Strict");
    assertThat(api.post("/auth/logout", "").header("Set-Cookie"))
        .startsWith("authorization=; Path=/argo/; Max-Age=0");

    Answer wrong = api.post("/auth/login", "{\"token\": \"nonsense\"}");
    assertThat(wrong.refused(401)).contains("does not accept");
    assertThat(wrong.header("Set-Cookie")).isEmpty();
    assertThat(api.get("/oauth2/redirect").status()).isEqualTo(501);
  }

  @Test
  void theServersAccountIsNoFallbackForABadToken() {
    try (ArgoServer both = ServerFixture.start(modes(AuthMode.CLIENT, AuthMode.SERVER))) {
      assertThat(Api.of(both).get(USER).ok().has("subject")).isFalse();
      assertThat(Api.of(both).with(AUTHORIZATION, alice).get(USER).ok().has("subject")).isTrue();
      assertThat(Api.of(both).with(AUTHORIZATION, "Bearer x").get(USER).status()).isEqualTo(401);
    }
  }

  @Test
  void theServersImpersonationDoesNotReachACallersRequest(@TempDir Path folder) {
    String impersonating =
        Folders.read(ServerFixture.cluster().kubeconfig())
            .replace("    token:", "    as: root\n    as-groups: ['system:masters']\n    token:");
    Path kubeconfig = Folders.write(folder.resolve("kubeconfig"), impersonating);
    try (ArgoServer other = ServerFixture.start(modes(AuthMode.CLIENT).kubeconfig(kubeconfig))) {
      JsonNode user = Api.of(other).with(AUTHORIZATION, alice).get(USER).ok();
      assertThat(user.path("serviceAccountName").asString()).isEqualTo("alice");
    }
  }

  @Test
  void aProxyThatLogsEveryoneInIsRefusedAtTheStart(@TempDir Path folder) throws IOException {
    HttpServer proxy = HttpServer.create(Loopback.at(0), 0);
    proxy.createContext(
        "/",
        exchange -> {
          byte[] body =
              "{\"items\": [], \"status\": {\"userInfo\": {\"username\": \"admin\"}}}"
                  .getBytes(UTF_8);
          exchange.sendResponseHeaders(200, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    proxy.start();
    try {
      Path kubeconfig =
          Folders.write(
              folder.resolve("kubeconfig"),
              """
              current-context: a
              contexts: [{name: a, context: {cluster: a}}]
              clusters: [{name: a, cluster: {server: "http://127.0.0.1:%d"}}]
              """
                  .formatted(proxy.getAddress().getPort()));
      assertThatThrownBy(() -> ServerFixture.start(modes(AuthMode.CLIENT).kubeconfig(kubeconfig)))
          .isInstanceOf(ConfigException.class)
          .hasMessageContaining("takes any token for the user admin");
    } finally {
      proxy.stop(0);
    }
  }

  @Test
  void tlsIsSelfSignedOrFromASecret() throws IOException {
    try (ArgoServer selfSigned = ServerFixture.start(ServerFixture.options().secure(true))) {
      assertThat(client(selfSigned, Trust.anyone()).get(USER).status()).isEqualTo(200);
    }
    TestCluster cluster = ServerFixture.cluster();
    String pem = Folders.read(cluster.certificate());
    Accounts.secret(
        namespace, "tls", Map.of("tls.crt", pem, "tls.key", Folders.read(cluster.privateKey())));
    Accounts.secret(namespace, "keyless", Map.of("tls.crt", pem, "tls.key", "none"));
    ServerOptionsBuilder options = ServerFixture.options().secure(true).namespace(namespace);
    try (ArgoServer given = ServerFixture.start(options.tlsCertificateSecretName("tls"))) {
      Answer logout =
          client(given, Trust.authoritiesIn(pem.getBytes(UTF_8), "")).post("/auth/logout", "");
      assertThat(logout.header("Set-Cookie")).contains("; Secure");
    }
    assertThatThrownBy(() -> ServerFixture.start(options.tlsCertificateSecretName("keyless")))
        .hasMessage("--tls-certificate-secret-name: tls.key holds no unencrypted PEM private key");
  }

  /** It waits for the server to read the Secret again, which is a minute away. */
  @Test
  @Tag("exhaustive")
  void aRenewedCertificateIsServedWithoutARestart() throws IOException {
    Map<String, String> renewed = selfSigned();
    Accounts.secret(namespace, "renewed", selfSigned());
    ServerOptionsBuilder options = ServerFixture.options().secure(true).namespace(namespace);
    try (ArgoServer given = ServerFixture.start(options.tlsCertificateSecretName("renewed"))) {
      Api strict = client(given, Trust.authoritiesIn(renewed.get("tls.crt").getBytes(UTF_8), ""));
      assertThatThrownBy(() -> strict.get(USER)).hasCauseInstanceOf(IOException.class);
      ServerFixture.cluster().kubectl("delete", "secret", "renewed", "-n", namespace).orThrow();
      Accounts.secret(namespace, "renewed", renewed);
      Await.until(
          "the new certificate",
          Duration.ofMinutes(3),
          () -> catchThrowable(() -> strict.get(USER).ok()) == null,
          served -> served);
    }
  }

  private static Map<String, String> selfSigned() throws IOException {
    Credential made =
        Credential.issue("test", List.of(Loopback.ADDRESS), Instant.now(), Duration.ofDays(1));
    return Map.of(
        "tls.crt",
        pem(made.certificate()),
        "tls.key",
        pem(new JcaPKCS8Generator(made.key(), null)));
  }

  private static String pem(Object object) throws IOException {
    StringWriter text = new StringWriter();
    try (JcaPEMWriter writer = new JcaPEMWriter(text)) {
      writer.writeObject(object);
    }
    return text.toString();
  }

  /** Over HTTP/2, as a browser. */
  private static Api client(ArgoServer server, SSLContext trust) {
    HttpClient http =
        HttpClient.newBuilder().sslContext(trust).proxy(HttpClient.Builder.NO_PROXY).build();
    return new Api(http, server.url(), Map.of("Origin", server.url().toString()));
  }
}
