package dev.plumbline.controller.server.artifact;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.html.HtmlEscapers;
import dev.plumbline.controller.executor.store.ContentTypes;
import dev.plumbline.controller.executor.web.Download;
import dev.plumbline.controller.executor.web.WebRequest;
import dev.plumbline.controller.server.http.AsyncBody;
import dev.plumbline.controller.server.http.RouteCall;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Executor;
import org.eclipse.jetty.util.IO;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends stored files and lists of them, so that a browser runs none of their scripts. */
final class ArtifactAnswers {
  /** The files in a folder, for a client that accepts JSON. A folder's name ends in a slash. */
  record FolderListing(List<String> files) {}

  private static final Logger LOG = LoggerFactory.getLogger(ArtifactAnswers.class);
  private static final int CHUNK_BYTES = 64 << 10;

  /** The origin is kept so that a report's own images and styles load with the user's cookie. */
  private static final String POLICY =
      "sandbox allow-same-origin; base-uri 'none'; default-src 'none'; img-src 'self';"
          + " style-src 'self' 'unsafe-inline'";

  private ArtifactAnswers() {}

  static void file(RouteCall call, String name, InputStream bytes, Executor workers) {
    String type = ContentTypes.of(name);
    Context http = confined(call, type.startsWith("text/") ? type + "; charset=utf-8" : type);
    String plain = name.replaceAll("[^ -~]|[\"\\\\]", "_");
    http.header(
        "Content-Disposition",
        "filename=\""
            + plain
            + "\""
            + (plain.equals(name) ? "" : "; filename*=UTF-8''" + WebRequest.escape(name)));
    if (bytes instanceof Download download && download.remaining() >= 0) {
      http.res().setContentLengthLong(download.remaining());
    }
    AsyncBody body = call.asyncBody();
    body.onClose(() -> workers.execute(() -> IO.close(bytes)));
    body.whenDrained(() -> copy(bytes, body));
  }

  static void folder(RouteCall call, List<String> names) {
    call.http().header("Vary", "Accept");
    if (wantsJson(call)) {
      call.reply(new FolderListing(names));
      return;
    }
    StringBuilder page = new StringBuilder("<!DOCTYPE html>\n<title>Files</title>\n<ul>\n");
    for (String name : names) {
      page.append(
          "<li><a href=\"./%s\">%s</a></li>\n"
              .formatted(
                  WebRequest.escape(name).replace("%2F", "/"),
                  HtmlEscapers.htmlEscaper().escape(name)));
    }
    confined(call, "text/html; charset=utf-8");
    call.asyncBody().write(page.append("</ul>\n").toString().getBytes(UTF_8));
    call.asyncBody().end();
  }

  static boolean wantsJson(RouteCall call) {
    return "application/json".equals(call.http().header("Accept"));
  }

  /** A relative address, which holds behind any proxy. */
  static void redirect(RouteCall call, String relative) {
    call.http().status(307).header("Location", "./" + relative);
  }

  private static Context confined(RouteCall call, String contentType) {
    return call.http()
        .contentType(contentType)
        .header("Content-Security-Policy", POLICY)
        .header("X-Frame-Options", "SAMEORIGIN")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .header("Cache-Control", "private, no-cache");
  }

  /** Gives up its thread whenever the client is behind. */
  private static void copy(InputStream bytes, AsyncBody body) {
    try {
      while (body.isOpen() && !body.isFull()) {
        byte[] chunk = bytes.readNBytes(CHUNK_BYTES);
        if (chunk.length == 0) {
          body.end();
          return;
        }
        body.write(chunk);
      }
      body.whenDrained(() -> copy(bytes, body));
    } catch (IOException e) {
      if (body.isOpen()) {
        LOG.warn("a download was broken off: {}", e.getMessage());
      }
      body.abort();
    }
  }
}
