package dev.plumbline.runtime.kube;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.runtime.kube.connection.ApiResponse;
import dev.plumbline.runtime.kube.connection.Channel;
import dev.plumbline.runtime.kube.connection.Request;
import dev.plumbline.schema.Internal;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Requests to the API server, which throw {@link ApiException} if they fail. One is repeated only
 * after a 429 that says when.
 */
@Internal
public final class ApiServer {
  /** Told of each request, for metrics. */
  public interface Observer {
    void requested(ResourceType resource, String verb, int code);
  }

  private static final int PAGE_SIZE = 250;
  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

  private final Transport transport;
  private final Observer observer;
  private final BooleanSupplier mayWrite;
  private final Duration timeout;

  private ApiServer(
      Transport transport, Observer observer, BooleanSupplier mayWrite, Duration timeout) {
    this.transport = transport;
    this.observer = observer;
    this.mayWrite = mayWrite;
    this.timeout = timeout;
  }

  public static ApiServer over(Channel channel) {
    return new ApiServer(
        new Transport(channel), (resource, verb, code) -> {}, () -> true, DEFAULT_TIMEOUT);
  }

  /** Makes its requests over a client's connection. */
  public static ApiServer of(KubernetesClient client) {
    return over(new Fabric8Channel(client.getHttpClient(), client.getMasterUrl().toString()));
  }

  /** A view that tells another observer of its requests. */
  public ApiServer observedBy(Observer newObserver) {
    return new ApiServer(transport, newObserver, mayWrite, timeout);
  }

  /** A view that refuses to write unless the condition holds at that moment. */
  public ApiServer writingOnlyWhile(BooleanSupplier condition) {
    return new ApiServer(transport, observer, condition, timeout);
  }

  public ApiServer withTimeout(Duration newTimeout) {
    return new ApiServer(transport, observer, mayWrite, newTimeout);
  }

  public Optional<ObjectNode> get(ResourceType resource, Key key) {
    // Users choose these names, and the server decodes a path before it splits it.
    if (key.name().isEmpty()
        || Stream.of(key.namespace(), key.name())
            .anyMatch(part -> part.contains("/") || part.matches("\\.\\.?"))) {
      return Optional.empty();
    }
    try {
      return Optional.of(call(resource, "Get", Request.get(path(resource, key))));
    } catch (ApiException e) {
      // A name such as a%b is answered with 400: no object has it.
      if (e.isNotFound() || e.code() == 400) {
        return Optional.empty();
      }
      throw e;
    }
  }

  public ObjectNode create(ResourceType resource, String namespace, JsonNode object) {
    return write(resource, "Create", "POST", resource.path(namespace), object);
  }

  /** Has the server validate and complete an object without storing it. */
  public ObjectNode createDryRun(ResourceType resource, String namespace, JsonNode object) {
    return write(resource, "Create", "POST", resource.path(namespace) + "?dryRun=All", object);
  }

  /** Replaces an object if it still has the {@code resourceVersion} that the new one names. */
  public ObjectNode update(ResourceType resource, JsonNode object) {
    return write(resource, "Update", "PUT", path(resource, Key.of(object)), object);
  }

  /**
   * Sets some fields, named by JSON pointers, to their values in the given object, if the stored
   * one still has its {@code resourceVersion}. Other fields are not sent, so they stay exactly as
   * they are. Empty if gone.
   */
  public Optional<ObjectNode> patchFields(
      ResourceType resource, JsonNode object, List<String> fields) {
    ArrayNode patch = ApiJson.MAPPER.createArrayNode();
    Stream.concat(Stream.of("/metadata/resourceVersion"), fields.stream())
        .forEach(
            field ->
                patch
                    .addObject()
                    .put("op", "add")
                    .put("path", field)
                    .set("value", object.at(field)));
    return patch(resource, Key.of(object), patch);
  }

  /** Applies a JSON merge patch if it is an object, or a JSON patch if a list. Empty if gone. */
  public Optional<ObjectNode> patch(ResourceType resource, Key key, JsonNode patch) {
    return writeIfPresent(resource, "Patch", "PATCH", key, patch);
  }

  /**
   * Deletes an object unless it is gone, or a uid is given and another object has taken its name.
   */
  public void delete(ResourceType resource, Key key, @Nullable String uid) {
    ObjectNode options = ApiJson.MAPPER.createObjectNode().put("propagationPolicy", "Background");
    if (uid != null) {
      options.putObject("preconditions").put("uid", uid);
    }
    try {
      writeIfPresent(resource, "Delete", "DELETE", key, options);
    } catch (ApiException e) {
      if (!e.isConflict()) {
        throw e;
      }
    }
  }

  /** Deletes an object with Kubernetes' {@code DeleteOptions}, and fails if it is gone. */
  public void deleteWith(ResourceType resource, Key key, JsonNode options) {
    write(resource, "Delete", "DELETE", path(resource, key), options);
  }

  /** One page of a list; the options are those of Kubernetes' {@code ListOptions}. */
  public ObjectNode page(Selection selection, Map<String, String> options) {
    return call(selection.resource(), "List", Request.get(selection.path(query(options))));
  }

  /** Lists page by page, and returns the version from which a watch can go on. */
  public long list(Selection selection, Consumer<ObjectNode> each) {
    return list(selection, PAGE_SIZE, each);
  }

  long list(Selection selection, int pageSize, Consumer<ObjectNode> each) {
    String next = "";
    JsonNode page;
    do {
      String query = "limit=" + pageSize + "&continue=" + encode(next);
      page = call(selection.resource(), "List", Request.get(selection.path(query)));
      page.path("items").forEach(item -> each.accept(item.asObject()));
      next = page.path("metadata").path("continue").asString("");
    } while (!next.isEmpty());
    return Stored.versionOf(page);
  }

  /** A container's log; the options are those of Kubernetes' {@code PodLogOptions}. */
  public InputStream log(Key pod, Map<String, String> options) {
    return stream(ResourceType.POD, "Log", path(ResourceType.POD, pod) + "/log?" + query(options));
  }

  /** The lines of a watch; the options are those of Kubernetes' {@code ListOptions}. */
  public InputStream watch(Selection selection, Map<String, String> options) {
    return watch(selection, query(options));
  }

  /** The lines of a watch. */
  InputStream watch(Selection selection, String query) {
    return stream(selection.resource(), "Watch", selection.path("watch=true&" + query));
  }

  private InputStream stream(ResourceType resource, String verb, String path) {
    return send(resource, verb, Request.stream(path));
  }

  private static String query(Map<String, String> options) {
    StringJoiner query = new StringJoiner("&");
    options.forEach((name, value) -> query.add(name + "=" + encode(value)));
    return query.toString();
  }

  static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  private Optional<ObjectNode> writeIfPresent(
      ResourceType resource, String verb, String method, Key key, JsonNode body) {
    try {
      return Optional.of(write(resource, verb, method, path(resource, key), body));
    } catch (ApiException e) {
      if (e.isNotFound()) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private ObjectNode write(
      ResourceType resource, String verb, String method, String path, JsonNode body) {
    String patchType = body.isArray() ? "json-patch+json" : "merge-patch+json";
    String type = "application/" + (method.equals("PATCH") ? patchType : "json");
    return call(
        resource,
        verb,
        new Request(method, path, type, ApiJson.MAPPER.writeValueAsString(body), false));
  }

  private ObjectNode call(ResourceType resource, String verb, Request request) {
    try {
      return ApiJson.MAPPER.readTree(send(resource, verb, request)).asObject();
    } catch (JacksonException e) {
      throw transport.unanswered(e);
    }
  }

  /** The body of a successful answer. */
  private InputStream send(ResourceType resource, String verb, Request request) {
    try {
      ApiResponse response =
          ApiResponse.afterThrottling(timeout, () -> sendOnce(resource, verb, request));
      if (response.isSuccessful()) {
        return response.body();
      }
      try (InputStream body = response.body()) {
        throw transport.refusal(response.code(), body.readAllBytes());
      }
    } catch (IOException e) {
      throw transport.unanswered(e);
    }
  }

  private ApiResponse sendOnce(ResourceType resource, String verb, Request request)
      throws IOException {
    if (!request.method().equals("GET") && !mayWrite.getAsBoolean()) {
      throw new ApiException(ApiException.NO_ANSWER, "", "this controller no longer leads", null);
    }
    int code = ApiException.NO_ANSWER;
    try {
      ApiResponse response = transport.send(request, timeout);
      code = response.code();
      return response;
    } finally {
      observer.requested(resource, verb, code);
    }
  }

  private static String path(ResourceType resource, Key key) {
    return resource.path(key.namespace()) + "/" + encode(key.name());
  }
}
