package dev.plumbline.controller.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.server.config.ServerOptions;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.http.UnservedCalls;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.util.StringUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers every path outside the API with a file of the pages, or else with their index. */
public final class WebPages implements Consumer<Context> {
  private static final Logger LOG = LoggerFactory.getLogger(WebPages.class);
  private static final String INDEX = "/index.html";
  private static final String ABSENT =
      "This build has no web pages, because it was made without Node.js; the API works as usual.";
  private static final String POLICY =
      "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'self';"
          + " form-action 'self'";

  /** The names of these files hold a hash of their content. */
  private static final String ASSETS = "/assets/";

  private static final Pattern FILE = Pattern.compile("(/assets)?/\\w[\\w.-]*\\.\\w+");

  @SuppressWarnings("ArrayRecordComponent") // It is private, and never compared.
  private record PageFile(String type, byte[] plain, byte[] gzipped) {}

  private final ServerOptions options;
  private final String folder;
  private final Map<String, PageFile> assets = new ConcurrentHashMap<>();

  /** Serves the pages that the module {@code controller-ui} puts on the class path. */
  public WebPages(ServerOptions options) {
    this(options, "/dev/plumbline/ui");
  }

  WebPages(ServerOptions options, String folder) {
    this.options = options;
    this.folder = folder;
    if (read(INDEX).isEmpty()) {
      LOG.warn(ABSENT);
    }
  }

  @Override
  public void accept(Context http) {
    String method = http.req().getMethod();
    String path = http.req().getRequestURI();
    if (!method.equals("GET") && !method.equals("HEAD")) {
      throw UnservedCalls.unknownRoute(method, path);
    }
    protect(http);
    if (path.startsWith(ASSETS)) {
      PageFile asset = assets.computeIfAbsent(path, unused -> file(path).orElse(null));
      if (asset == null) {
        throw ServerError.notFound("there is no file " + path);
      }
      send(http, asset, "public, max-age=31536000, immutable");
    } else {
      file(path)
          .or(() -> file(INDEX))
          .ifPresentOrElse(
              file -> send(http, file, "no-cache"),
              () -> http.status(404).contentType("text/plain").result(ABSENT + "\n"));
    }
  }

  private void protect(Context http) {
    http.header(Header.CONTENT_SECURITY_POLICY, POLICY)
        .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(Header.REFERRER_POLICY, "same-origin");
    if (!options.frameOptions().isEmpty()) {
      http.header(Header.X_FRAME_OPTIONS, options.frameOptions());
    }
    if (options.secure()) {
      http.header(Header.STRICT_TRANSPORT_SECURITY, "max-age=31536000");
    }
    if (!options.accessControlAllowOrigin().isEmpty()) {
      http.header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, options.accessControlAllowOrigin());
    }
  }

  private static void send(Context http, PageFile file, String caching) {
    String accepted = Objects.requireNonNullElse(http.header(Header.ACCEPT_ENCODING), "");
    http.contentType(file.type())
        .header(Header.CACHE_CONTROL, caching)
        .header(Header.VARY, Header.ACCEPT_ENCODING);
    if (accepted.contains("gzip")) {
      http.header(Header.CONTENT_ENCODING, "gzip").result(file.gzipped());
    } else {
      http.result(file.plain());
    }
  }

  private Optional<PageFile> file(String path) {
    if (!FILE.matcher(path).matches()) {
      return Optional.empty();
    }
    String type = ContentType.mimeTypeByExtension(path.substring(path.lastIndexOf('.') + 1));
    return read(path)
        .map(bytes -> path.equals(INDEX) ? withBase(bytes) : bytes)
        .map(
            bytes ->
                new PageFile(Objects.requireNonNullElse(type, "text/plain"), bytes, gzip(bytes)));
  }

  private byte[] withBase(byte[] index) {
    String base = StringUtil.sanitizeXmlString(options.baseHref());
    return new String(index, UTF_8)
        .replace("<!-- base -->", "<base href=\"" + base + "\" />")
        .getBytes(UTF_8);
  }

  private Optional<byte[]> read(String path) {
    try (InputStream content = WebPages.class.getResourceAsStream(folder + path)) {
      return content == null ? Optional.empty() : Optional.of(content.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] gzip(byte[] bytes) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }
}
