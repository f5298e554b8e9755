package dev.plumbline.controller.kube.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.utils.HttpClientUtils;
import io.fabric8.kubernetes.client.utils.URLUtils;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Requests to the API server. Each is tried once, and throws {@link ApiException} if it fails. */
public final class ApiServer {
  /** Told of each request, for metrics. */
  public interface Observer {
    void requested(Resource resource, String verb, int code);
  }

  private static final int PAGE_SIZE = 250;
  private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

  private final HttpClient http;
  private final String address;
  private final Observer observer;
  private final BooleanSupplier mayWrite;
  private final Duration timeout;

  private ApiServer(
      HttpClient http,
      String address,
      Observer observer,
      BooleanSupplier mayWrite,
      Duration timeout) {
    this.http = http;
    this.address = address;
    this.observer = observer;
    this.mayWrite = mayWrite;
    this.timeout = timeout;
  }

  public static ApiServer connect(Config config, Observer observer) {
    // The work queues decide when to try again.
    config.setRequestRetryBackoffLimit(0);
    // One HTTP/2 connection would put the Lease's renewal behind large writes.
    config.setHttp2Disable(true);
    return new ApiServer(
        HttpClientUtils.createHttpClient(config),
        config.getMasterUrl(),
        observer,
        () -> true,
        DEFAULT_TIMEOUT);
  }

  /** A view that refuses to write unless the condition holds at that moment. */
  public ApiServer writingOnlyWhile(BooleanSupplier condition) {
    return new ApiServer(http, address, observer, condition, timeout);
  }

  public ApiServer withTimeout(Duration newTimeout) {
    return new ApiServer(http, address, observer, mayWrite, newTimeout);
  }

  public Optional<ObjectNode> get(Resource resource, Key key) {
    if (key.name().isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(call(resource, "Get", request(path(resource, key))));
    } catch (ApiException e) {
      // A name such as a/b is answered with 400: no object has it.
      if (e.isNotFound() || e.code() == 400) {
        return Optional.empty();
      }
      throw e;
    }
  }

  public ObjectNode create(Resource resource, String namespace, JsonNode object) {
    return write(resource, "Create", "POST", resource.path(namespace), object);
  }

  /** Has the server judge and complete an object without storing it. */
  public ObjectNode createDryRun(Resource resource, String namespace, JsonNode object) {
    return write(resource, "Create", "POST", resource.path(namespace) + "?dryRun=All", object);
  }

  /** Replaces an object if it still has the {@code resourceVersion} that the new one names. */
  public ObjectNode update(Resource resource, JsonNode object) {
    return write(resource, "Update", "PUT", path(resource, Key.of(object)), object);
  }

  /** Applies a JSON merge patch if it is an object, or a JSON patch if a list. Empty if gone. */
  public Optional<ObjectNode> patch(Resource resource, Key key, JsonNode patch) {
    return writeIfPresent(resource, "Patch", "PATCH", key, patch);
  }

  /**
   * Deletes an object unless it is gone, or a uid is given and another object has taken its name.
   */
  public void delete(Resource resource, Key key, @Nullable String uid) {
    ObjectNode options = Wire.MAPPER.createObjectNode().put("propagationPolicy", "Background");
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

  /** Lists page by page, and returns the version from which a watch can go on. */
  public long list(Selection selection, Consumer<ObjectNode> each) {
    String next = "";
    JsonNode page;
    do {
      String query = "limit=" + PAGE_SIZE + "&continue=" + encode(next);
      page = call(selection.resource(), "List", request(selection.path(query)));
      page.path("items").forEach(item -> each.accept(item.asObject()));
      next = page.path("metadata").path("continue").asString("");
    } while (!next.isEmpty());
    return Stored.versionOf(page);
  }

  /** A container's log; the options are those of Kubernetes' {@code PodLogOptions}. */
  public InputStream log(Key pod, Map<String, String> options) {
    StringJoiner query = new StringJoiner("&", "/log?", "");
    options.forEach((name, value) -> query.add(name + "=" + encode(value)));
    return stream(Resource.POD, "Log", path(Resource.POD, pod) + query);
  }

  /** The lines of a watch. */
  InputStream watch(Selection selection, String query) {
    return stream(selection.resource(), "Watch", selection.path("watch=true&" + query));
  }

  private InputStream stream(Resource resource, String verb, String path) {
    HttpResponse<InputStream> response =
        send(resource, verb, request(path).forStreaming(), InputStream.class);
    if (response.isSuccessful()) {
      return response.body();
    }
    try (InputStream body = response.body()) {
      throw refusal(response.code(), body.readAllBytes());
    } catch (IOException e) {
      throw unanswered(e);
    }
  }

  static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  private Optional<ObjectNode> writeIfPresent(
      Resource resource, String verb, String method, Key key, JsonNode body) {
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
      Resource resource, String verb, String method, String path, JsonNode body) {
    if (!mayWrite.getAsBoolean()) {
      throw new ApiException(ApiException.NO_ANSWER, "", "this controller no longer leads", null);
    }
    String patchType = body.isArray() ? "json-patch+json" : "merge-patch+json";
    String type = "application/" + (method.equals("PATCH") ? patchType : "json");
    return call(
        resource, verb, request(path).method(method, type, Wire.MAPPER.writeValueAsString(body)));
  }

  private ObjectNode call(Resource resource, String verb, HttpRequest.Builder request) {
    HttpResponse<byte[]> response = send(resource, verb, request, byte[].class);
    if (!response.isSuccessful()) {
      throw refusal(response.code(), response.body());
    }
    try {
      return Wire.MAPPER.readTree(response.body()).asObject();
    } catch (JacksonException e) {
      throw unanswered(e);
    }
  }

  private <T> HttpResponse<T> send(
      Resource resource, String verb, HttpRequest.Builder request, Class<T> bodyType) {
    CompletableFuture<HttpResponse<T>> pending = http.sendAsync(request.build(), bodyType);
    int code = ApiException.NO_ANSWER;
    try {
      HttpResponse<T> response = pending.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
      code = response.code();
      return response;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unanswered(e);
    } catch (ExecutionException e) {
      throw unanswered(e.getCause() == null ? e : e.getCause());
    } catch (TimeoutException e) {
      throw unanswered(e);
    } finally {
      observer.requested(resource, verb, code);
    }
  }

  private HttpRequest.Builder request(String path) {
    return http.newHttpRequestBuilder()
        .uri(URLUtils.join(address, "/") + path)
        .header("Accept", "application/json")
        .timeout(timeout.toMillis(), TimeUnit.MILLISECONDS);
  }

  private static String path(Resource resource, Key key) {
    return resource.path(key.namespace()) + "/" + encode(key.name());
  }

  private ApiException unanswered(Throwable cause) {
    return new ApiException(
        ApiException.NO_ANSWER, "", "no answer from " + address + ": " + cause, cause);
  }

  private static ApiException refusal(int code, byte[] body) {
    try {
      JsonNode status = Wire.MAPPER.readTree(body);
      return new ApiException(
          code,
          status.path("reason").asString(""),
          status.path("message").asString("HTTP " + code),
          null);
    } catch (JacksonException e) {
      return new ApiException(code, "", new String(body, UTF_8).strip(), e);
    }
  }
}
