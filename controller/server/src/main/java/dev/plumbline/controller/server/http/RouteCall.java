package dev.plumbline.controller.server.http;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.runtime.kube.ResourceType;
import dev.plumbline.schema.format.NameSyntax;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One request to a route, and the ways to answer it. A malformed value is refused with 400. */
public final class RouteCall {
  /** Below this size an answer fits the socket's buffer, so writing it cannot block. */
  private static final int SMALL_BYTES = 16 << 10;

  private static final String JSON = "application/json";
  private static final String NAMESPACE = "namespace";
  private static final Pattern SELECTED_NAMESPACE =
      Pattern.compile("(?:^|,)\\s*metadata\\.namespace\\s*==?\\s*([^,\\s]+)");

  private final Context http;
  private final Route route;
  private final Map<String, String> pathValues;
  private final ServerContext server;
  private final RequestBodies bodies;
  private final List<Runnable> atEnd = new ArrayList<>();
  private @Nullable Caller caller;
  private byte @Nullable [] bytes;
  private @Nullable JsonNode json;
  private @Nullable AsyncBody body;
  private @Nullable MessageStream stream;

  RouteCall(
      Context http,
      Route route,
      Map<String, String> pathValues,
      ServerContext server,
      RequestBodies bodies) {
    this.bodies = bodies;
    this.http = http;
    this.route = route;
    this.pathValues = pathValues;
    this.server = server;
  }

  /** Javalin's view of the request, for headers, cookies and raw bodies; not for path values. */
  public Context http() {
    return http;
  }

  public Route route() {
    return route;
  }

  /** A public route has none. */
  public Caller caller() {
    return Objects.requireNonNull(caller, "a public route has no caller");
  }

  void setCaller(Caller known) {
    caller = known;
  }

  /** A decoded value of the path; empty if the route has none of that name. */
  public String path(String name) {
    return pathValues.getOrDefault(name, "");
  }

  /**
   * The namespace of the path, or else of the query or the field selector if the route has those.
   * Empty stands for all, and so for the managed one if the server has one.
   */
  public String namespace() {
    boolean inQuery = route.query().contains(QueryParameter.text(NAMESPACE));
    String given = inQuery ? query(NAMESPACE) : path(NAMESPACE);
    if (given.isEmpty() && route.query().containsAll(QueryParameter.LIST_OPTIONS)) {
      Matcher selected = SELECTED_NAMESPACE.matcher(query("listOptions.fieldSelector"));
      given = selected.find() ? selected.group(1) : "";
    }
    if (given.isEmpty()) {
      return server.managedNamespace();
    } else if (!NameSyntax.DNS_LABEL.accepts(given)) {
      // It becomes part of paths in Kubernetes' API.
      throw ServerError.badRequest("\"" + given + "\" is not the name of a namespace");
    }
    return given;
  }

  /** The same, but empty for a kind that has no namespace. */
  public String namespaceOf(ResourceType resource) {
    return resource == Resource.CLUSTER_WORKFLOW_TEMPLATE ? "" : namespace();
  }

  /** Empty if absent. */
  public String query(String name) {
    return Objects.requireNonNullElse(http.queryParam(name), "");
  }

  public List<String> queries(String name) {
    return http.queryParams(name);
  }

  /** Spelled in any of the ways that Go accepts; false if absent. */
  public boolean flag(String name) {
    return switch (query(name)) {
      case "1", "t", "T", "true", "True", "TRUE" -> true;
      case "", "0", "f", "F", "false", "False", "FALSE" -> false;
      default -> throw mismatch(name, "true or false");
    };
  }

  /** A whole number, 0 or more. */
  public OptionalLong number(String name) {
    String text = query(name);
    if (!text.matches("\\d{0,18}")) {
      throw mismatch(name, "a whole number, 0 or more");
    }
    return text.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text));
  }

  public ServerError mismatch(String parameter, String expected) {
    return ServerError.badRequest(
        parameter + ": must be " + expected + ", not \"" + query(parameter) + "\"");
  }

  public FieldFilter fields() {
    boolean declared = route.query().contains(QueryParameter.FIELDS);
    return declared ? FieldFilter.parse(query(QueryParameter.FIELDS.name())) : FieldFilter.ALL;
  }

  /** The body, which is refused with 413 if it has more bytes. The first call's limit holds. */
  public byte[] bytes(int most) {
    if (bytes == null) {
      bytes = bodies.read(this, most, caller != null);
    }
    return bytes;
  }

  /** The body as JSON, whatever its {@code Content-Type}. No body reads as {@code {}}. */
  public JsonNode json() {
    if (json == null) {
      json = RequestJson.parse(bytes(RequestBodies.MOST_BYTES));
    }
    return json;
  }

  /** The body as a record. Unknown fields are ignored, and absent ones are null, 0 or false. */
  public <T> T body(Class<T> type) {
    return RequestJson.bind(json(), type);
  }

  /** Answers with a tree or a record, as JSON. */
  public void reply(Object value) {
    byte[] bytes = ResponseJson.bytes(fields().apply(ResponseJson.tree(value)));
    http.contentType(JSON);
    if (bytes.length <= SMALL_BYTES) {
      http.result(bytes);
    } else {
      http.res().setContentLength(bytes.length);
      AsyncBody large = asyncBody();
      large.write(bytes);
      large.end();
    }
  }

  /** Starts an answer of any type and length. Its headers go out when the handler returns. */
  public AsyncBody asyncBody() {
    if (body == null) {
      body = new AsyncBody(http, server.workers());
    }
    return body;
  }

  /** Starts a stream, or returns the one that was started. */
  public MessageStream stream() {
    if (stream == null) {
      boolean events = MessageStream.EVENT_STREAM.equals(http.header("Accept"));
      http.contentType(events ? MessageStream.EVENT_STREAM : JSON);
      // The second keeps nginx from holding messages back.
      http.header("Cache-Control", "no-cache").header("X-Accel-Buffering", "no");
      stream =
          new MessageStream(
              asyncBody(), new MessageStream.Format(events, fields()), server.timer());
    }
    return stream;
  }

  /** A stream's failure is a message, and sets the status too since nothing has been sent. */
  void fail(ServerError error) {
    http.status(error.status());
    if (route.response() instanceof BodyType.StreamOf) {
      stream().fail(error);
    } else if (body != null) {
      body.end();
    } else if (route.response() instanceof BodyType.Media) {
      http.contentType("text/plain; charset=utf-8").result(error.getMessage() + "\n");
    } else {
      Router.refuse(http, error);
    }
  }

  /** Runs a task, which must not block, when the answer is over for whatever reason. */
  public void onEnd(Runnable task) {
    atEnd.add(task);
  }

  /** Repeats a check of the caller's rights while the stream is open, and ends it on a refusal. */
  public void keepRequiring(Runnable requirement) {
    OpenStreams.review(server, this, requirement);
  }

  /** Hands an answer that is still being written over to Jetty. */
  void finish() {
    if (body == null) {
      atEnd.forEach(Runnable::run);
    } else {
      atEnd.forEach(body::onClose);
      http.future(body::start);
    }
  }
}
