package dev.plumbline.controller.server.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.controller.server.Answer;
import dev.plumbline.controller.server.Api;
import dev.plumbline.controller.server.config.ServerOptions;
import dev.plumbline.controller.server.config.ServerOptionsBuilder;
import dev.plumbline.controller.server.http.Router;
import dev.plumbline.controller.server.http.ServerError;
import io.javalin.Javalin;
import java.net.URI;
import java.net.http.HttpClient;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WebPagesTest {
  private Javalin server;

  private Api serve(ServerOptionsBuilder options, String folder) {
    WebPages pages = new WebPages(options.build(), folder);
    server =
        Javalin.create(
                config -> {
                  config.startup.showJavalinBanner = false;
                  config.routes.get("*", pages::accept);
                  config.routes.post("*", pages::accept);
                  config.routes.exception(ServerError.class, (e, http) -> Router.refuse(http, e));
                })
            .start("127.0.0.1", 0);
    return new Api(
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(),
        URI.create("http://127.0.0.1:" + server.port()),
        Map.of());
  }

  @AfterEach
  void stop() {
    if (server != null) {
      server.stop();
    }
  }

  @Test
  void anyPageIsTheIndexUnderAStrictPolicy() {
    Api api = serve(ServerOptions.builder().baseHref("argo/a.b"), "/test-pages");

    Answer page = api.get("/workflows/team/report.v2");

    assertThat(page.text()).contains("<base href=\"/argo/a.b/\" />");
    assertThat(page.header("Content-Type")).startsWith("text/html");
    assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
    assertThat(page.header("X-Frame-Options")).isEqualTo("DENY");
    assertThat(page.header("Content-Security-Policy"))
        .startsWith("default-src 'self';")
        .doesNotContain("unsafe");
    assertThat(api.post("/workflows", "").refused(501)).contains("POST /workflows");
  }

  @Test
  void aBaseThatCouldLeaveItsAttributeIsRefused() {
    assertThatThrownBy(() -> serve(ServerOptions.builder().baseHref("a\"b"), "/test-pages"))
        .hasMessageContaining("--base-href");
  }

  @Test
  void assetsAreCompressedAndCachedAndAMissingOneIsNoPage() {
    Api api = serve(ServerOptions.builder().frameOptions(""), "/test-pages");

    Answer script = api.get("/assets/page-1a2b.js");

    assertThat(script.text()).contains("answer = 42");
    assertThat(script.header("Content-Type")).contains("javascript");
    assertThat(script.header("Cache-Control")).contains("immutable");
    assertThat(script.header("X-Frame-Options")).isEmpty();
    Answer packed = api.with("Accept-Encoding", "br, gzip").get("/assets/page-1a2b.js");
    assertThat(packed.header("Content-Encoding")).isEqualTo("gzip");
    api.get("/assets/page-0000.js").refused(404);
    assertThat(api.get("/assets/../../simplelogger.properties").status()).isIn(400, 404);
  }

  @Test
  void aBuildWithoutPagesSaysSoInOneLine() {
    Answer page = serve(ServerOptions.builder(), "/no-pages").get("/");

    assertThat(page.status()).isEqualTo(404);
    assertThat(page.text()).hasLineCount(1).contains("without Node.js");
  }
}
