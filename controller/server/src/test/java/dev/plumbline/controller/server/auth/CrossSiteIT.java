package dev.plumbline.controller.server.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.server.Accounts;
import dev.plumbline.controller.server.Api;
import dev.plumbline.controller.server.ArgoServer;
import dev.plumbline.controller.server.RawHttp;
import dev.plumbline.controller.server.ServerFixture;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerOptionsBuilder;
import dev.plumbline.controller.server.http.Route;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossSiteIT {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          curl                         | 200 | POST | Host: localhost:2746
          an address                   | 200 | POST | Host: [::1]:2746
          the server's own page        | 200 | POST | Host: localhost, Sec-Fetch-Site: same-origin, Origin: http://localhost
          the same, in an old browser  | 200 | POST | Host: 127.0.0.1:1, Origin: http://127.0.0.1:1
          a proxy that rewrites Host   | 200 | POST | Host: localhost, X-Forwarded-Host: argo.test, Origin: http://argo.test
          a typed address              | 200 | GET  | Host: localhost, Sec-Fetch-Site: none
          a link on another site       | 200 | GET  | Host: localhost, Sec-Fetch-Site: cross-site, Sec-Fetch-Mode: navigate, Sec-Fetch-Dest: document
          a form on another site       | 403 | POST | Host: localhost, Sec-Fetch-Site: cross-site, Sec-Fetch-Mode: navigate, Sec-Fetch-Dest: document
          a frame on another site      | 403 | GET  | Host: localhost, Sec-Fetch-Site: cross-site, Sec-Fetch-Mode: navigate, Sec-Fetch-Dest: iframe
          a script on another port     | 403 | GET  | Host: localhost, Sec-Fetch-Site: same-site, Sec-Fetch-Mode: no-cors
          another port, in an old one  | 403 | POST | Host: localhost:1, Origin: http://localhost:2
          a sandboxed page             | 403 | POST | Host: localhost, Origin: null
          a name pointed at loopback   | 403 | GET  | Host: other.test:2746
          the same, posing as a proxy  | 403 | POST | Host: other.test, Origin: http://other.test, X-Forwarded-Host: localhost
          a name that begins like ours | 403 | GET  | Host: localhost.other.test
          """)
  void withoutALogin(String who, int status, String method, String headers) throws IOException {
    String line = method.equals("GET") ? "GET /api/v1/version" : "POST /api/v1/tracking/event";
    assertThat(
            RawHttp.status(
                ServerFixture.server(), line + " HTTP/1.1", headers.replace(", ", "\r\n")))
        .as(who)
        .isEqualTo(status);
  }

  @Test
  void aTokenWorksUnderAnyNameButACookieNotFromAnotherSite() throws IOException {
    String token = Accounts.create(ServerFixture.namespace(), "user");
    ServerOptionsBuilder options =
        ServerFixture.options()
            .authModes(Set.of(AuthMode.CLIENT, AuthMode.SERVER))
            .allowedHosts(List.of("Argo.test"));
    try (ArgoServer server = ServerFixture.start(options)) {
      String line = "GET /api/v1/version HTTP/1.1";
      assertThat(RawHttp.status(server, line, "Host: argo.test:443")).isEqualTo(200);
      assertThat(RawHttp.status(server, line, "Host: b.test", "Authorization: " + token))
          .isEqualTo(200);
      Api foreign =
          Api.of(server).with("Cookie", "authorization=" + token).with("Origin", "https://b.test");
      for (Route route : server.routes()) {
        String path = route.path().replaceAll("\\{.*?}", "x");
        assertThat(foreign.send(route.method(), path, "").status()).as("%s", route).isEqualTo(403);
      }
    }
  }
}
