package dev.plumbline.controller.server.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.server.Accounts;
import dev.plumbline.controller.server.Answer;
import dev.plumbline.controller.server.Api;
import dev.plumbline.controller.server.ArgoServer;
import dev.plumbline.controller.server.RawHttp;
import dev.plumbline.controller.server.ServerFixture;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerOptionsBuilder;
import dev.plumbline.testcluster.host.Await;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RequestLimitsIT {
  private static final String LINT = "POST /api/v1/workflows/default/lint HTTP/1.1";

  @Test
  void aLargeBodyIsRefusedBeforeItIsSent() throws IOException {
    assertThat(
            RawHttp.status(
                ServerFixture.server(), LINT, "Host: localhost", "Content-Length: 16777217"))
        .isEqualTo(413);
  }

  @Test
  void aBodyOfUnknownLengthIsRefusedAtTheLimit() throws IOException {
    try (Socket socket =
        RawHttp.open(
            ServerFixture.server(), LINT, "Host: localhost", "Transfer-Encoding: chunked")) {
      socket.getOutputStream().write("7fffffff\r\n".getBytes(UTF_8));
      socket.getOutputStream().write(new byte[(16 << 20) + 1]);
      assertThat(RawHttp.status(socket)).isEqualTo(413);
    }
  }

  @Test
  void largeBodiesMayFollowEachOtherButNotHoldCountlessValues() {
    String path = "/api/v1/tracking/event";
    for (int i = 0; i < 4; i++) {
      ServerFixture.api().post(path, "{\"other\": \"" + "x".repeat(10 << 20) + "\"}").ok();
    }
    assertThat(ServerFixture.api().post(path, "[" + "{},".repeat(250_000) + "{}]").refused(413))
        .contains("500000 names, values and brackets");
  }

  @Test
  void slowSendersWithoutALoginHoldOnlyAFewThreads() throws IOException {
    List<Socket> senders = new ArrayList<>();
    try {
      for (int i = 0; i < 250; i++) {
        senders.add(
            RawHttp.open(
                ServerFixture.server(),
                "POST /auth/login HTTP/1.1",
                "Host: a",
                "Content-Length: 9"));
      }
      Await.until("a refusal", () -> ServerFixture.api().post("/auth/login", "{}").status() == 429);
      ServerFixture.api().post("/api/v1/tracking/event", "{}").ok();
    } finally {
      for (Socket sender : senders) {
        sender.close();
      }
    }
  }

  @Test
  void anAddressOverItsRateIsToldWhenToComeBack() {
    try (ArgoServer server = ServerFixture.start(ServerFixture.options().apiRateLimit(1))) {
      Api api = Api.of(server);
      Answer refused =
          Await.until(
              "a refusal",
              Duration.ofMinutes(1),
              () -> api.get("/api/v1/version"),
              each -> each.status() != 200);
      assertThat(refused.refused(429)).contains("--api-rate-limit");
      assertThat(refused.header("Retry-After")).isEqualTo("1");
      assertThat(refused.header("X-RateLimit-Remaining")).isEqualTo("0");
      Await.until("the next second", () -> api.get("/api/v1/version").status() == 200);
    }
  }

  @Test
  void oneUserCannotTakeAllStreamsAndAClosedOneIsFreed() throws IOException {
    String namespace = ServerFixture.namespace();
    String path = "/api/v1/workflow-events/" + namespace;
    ServerOptionsBuilder options = ServerFixture.options().authModes(Set.of(AuthMode.CLIENT));
    try (ArgoServer server = ServerFixture.start(options.maxStreams(2))) {
      List<Api> users =
          Stream.of("a", "b", "c")
              .map(
                  name ->
                      Api.of(server)
                          .with("Authorization", Accounts.create(namespace, name, Accounts.ALL)))
              .toList();
      String brief = path + "?listOptions.timeoutSeconds=1";
      assertThat(users.get(0).get(brief).status()).isEqualTo(200);
      try (Api.Messages first =
          Await.until(
              "room",
              Duration.ofMinutes(1),
              () -> users.get(0).stream(path),
              each -> each.status() == 200)) {
        assertThat(users.get(0).get(path).refused(429)).contains("--max-streams");
        try (Api.Messages second = users.get(1).stream(path)) {
          assertThat(second.status()).isEqualTo(first.status());
          assertThat(users.get(2).get(path).status()).isEqualTo(429);
        }
      }
    }
  }
}
