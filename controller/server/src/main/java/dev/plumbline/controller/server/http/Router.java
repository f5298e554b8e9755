package dev.plumbline.controller.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.runtime.kube.Key;
import io.javalin.http.Context;
import java.net.URLDecoder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds a request's route, checks what the route needs, and runs it. Javalin's own matching is not
 * used, because Argo's paths may have empty segments.
 */
public final class Router {
  private static final String REST = "...}";

  private record Entry(Route route, List<String> segments) {
    long literals() {
      return segments.stream().filter(segment -> !segment.startsWith("{")).count();
    }
  }

  private final List<Entry> entries;
  private final Authenticator authenticator;
  private final Consumer<Context> pages;
  private final ServerContext server;
  private final OpenStreams streams;
  private final RequestMetrics metrics;
  private final RequestBodies bodies = new RequestBodies();

  /** {@code pages} answers whatever lies outside the API. */
  public Router(
      List<Route> routes,
      Authenticator authenticator,
      Consumer<Context> pages,
      ServerContext server) {
    this.entries =
        routes.stream()
            .map(route -> new Entry(route, List.of(route.path().split("/", -1))))
            .sorted(Comparator.comparingLong(Entry::literals).reversed())
            .toList();
    this.authenticator = authenticator;
    this.pages = pages;
    this.server = server;
    this.streams = new OpenStreams(server);
    this.metrics = new RequestMetrics(server.metrics());
  }

  /** Answers with Argo's error body. */
  public static void refuse(Context http, ServerError error) {
    http.status(error.status())
        .contentType("application/json")
        .result(ResponseJson.bytes(error.body()));
  }

  public void handle(Context http) {
    if (UnservedCalls.answerGrpc(http)) {
      return;
    }
    String method = http.req().getMethod();
    String path = http.req().getRequestURI();
    List<String> segments = Stream.of(path.split("/", -1)).map(Router::decode).toList();
    for (Entry entry : entries) {
      Map<String, String> values = new HashMap<>();
      if (entry.route().method().equals(method) && matches(entry.segments(), segments, values)) {
        run(new RouteCall(http, entry.route(), values, server, bodies));
        return;
      }
    }
    if (path.startsWith("/api/")) {
      throw UnservedCalls.unknownRoute(method, path);
    }
    pages.accept(http);
  }

  private void run(RouteCall call) {
    long start = System.nanoTime();
    try {
      // Javalin would drop a malformed parameter, and no database holds a NUL.
      if (decode(Objects.requireNonNullElse(call.http().queryString(), "")).contains("\0")) {
        throw ServerError.badRequest("the query holds a NUL character");
      }
      admit(call);
      call.route().handler().accept(call);
      call.http().header("Grpc-Metadata-Argo-Version", ServerVersion.ARGO);
    } catch (Exception | StackOverflowError e) {
      call.fail(ServerError.of(e));
    }
    metrics.record(call, System.nanoTime() - start);
    call.finish();
  }

  private void admit(RouteCall call) {
    call.http().header("X-Content-Type-Options", "nosniff");
    CrossSiteRules.requireOwnPage(call.http());
    Requirement requirement = call.route().requirement();
    if (requirement instanceof Requirement.Public) {
      return;
    }
    Caller caller = authenticator.authenticate(call);
    call.setCaller(caller);
    if (!server.serves(call.namespace())) {
      throw ServerError.forbidden(
          "this server serves only the namespace " + server.managedNamespace());
    }
    BodyType response = call.route().response();
    if (requirement instanceof Requirement.Verb needed) {
      Key object = new Key(call.namespaceOf(needed.resource()), call.path("name"));
      Permission permission = Permission.of(needed.verb(), needed.resource(), object);
      caller.require(permission);
      if (response instanceof BodyType.StreamOf) {
        call.keepRequiring(() -> caller.require(permission));
      }
    }
    if (response instanceof BodyType.StreamOf || response.equals(BodyType.BYTES)) {
      streams.count(call);
    }
  }

  private static boolean matches(
      List<String> pattern, List<String> segments, Map<String, String> values) {
    for (int i = 0; i < pattern.size(); i++) {
      String part = pattern.get(i);
      if (i == segments.size()) {
        return false;
      } else if (part.endsWith(REST)) {
        String rest = String.join("/", segments.subList(i, segments.size()));
        values.put(part.substring(1, part.length() - REST.length()), rest);
        return true;
      } else if (part.startsWith("{")) {
        values.put(part.substring(1, part.length() - 1), segments.get(i));
      } else if (!part.equals(segments.get(i))) {
        return false;
      }
    }
    return pattern.size() == segments.size();
  }

  private static String decode(String segment) {
    try {
      return URLDecoder.decode(segment.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw ServerError.badRequest("the URL has a malformed escape: " + segment);
    }
  }
}
