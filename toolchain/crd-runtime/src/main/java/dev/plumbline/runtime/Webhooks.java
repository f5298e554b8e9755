package dev.plumbline.runtime;

import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.webhook.WebhookEndpoint;
import dev.plumbline.runtime.webhook.WebhookListener;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Serves an operator's admission and conversion webhooks over HTTPS. It makes and renews its own
 * certificate, and keeps the API server pointed at it.
 *
 * <pre>{@code
 * Webhooks.builder(graph)
 *     .admission("queue-operator")
 *     .conversion(conversions)
 *     .behindService("queues", "queue-operator", 9443)
 *     .start(client);
 * }</pre>
 */
public final class Webhooks implements AutoCloseable {
  private final WebhookListener listener;

  private Webhooks(WebhookListener listener) {
    this.listener = listener;
  }

  public static Builder builder(TypeGraph graph) {
    return new Builder(graph);
  }

  /** Stops serving. The registrations stay, for the other replicas and the next start. */
  @Override
  public void close() {
    listener.close();
  }

  /** Which webhooks to serve, and where. */
  public static final class Builder {
    private final TypeGraph graph;
    private final List<Admission.Rule<?>> rules = new ArrayList<>();
    private @Nullable String configurationName;
    private String failurePolicy = "Fail";
    private @Nullable Conversions conversions;
    private @Nullable WebhookEndpoint endpoint;

    private Builder(TypeGraph graph) {
      this.graph = graph;
    }

    /**
     * Validates writes of all kinds against the whole graph, including the parts that a CRD leaves
     * unchecked.
     *
     * @param name that of the ValidatingWebhookConfiguration, which is created if it is missing
     */
    public Builder admission(String name) {
      configurationName = name;
      return this;
    }

    /** Adds a rule to the admission webhook. Objects of other versions are converted for it. */
    public <T extends HasMetadata> Builder rule(Class<T> type, AdmissionRule<T> rule) {
      rules.add(new Admission.Rule<>(ModelClass.of(graph, type), rule));
      return this;
    }

    /** Creates the configuration so that writes pass unchecked while no replica answers. */
    public Builder failOpen() {
      failurePolicy = "Ignore";
      return this;
    }

    /** Converts the kinds that have functions. Their CRDs must be installed. */
    public Builder conversion(Conversions functions) {
      conversions = functions;
      return this;
    }

    /** Listens on a port to which a Service leads from its own port 443. */
    public Builder behindService(String namespace, String name, int port) {
      endpoint = new WebhookEndpoint.Service(namespace, name, port);
      return this;
    }

    /** Listens at an address that the API server calls directly. Port 0 is any free one. */
    public Builder at(String host, int port) {
      endpoint = new WebhookEndpoint.Direct(host, port);
      return this;
    }

    /**
     * Serves and registers the webhooks. Call it before informers start, as lists need conversion.
     *
     * @throws IOException if it cannot listen
     * @throws KubernetesClientException if the API server refuses the registration
     */
    public Webhooks start(KubernetesClient client) throws IOException {
      if (endpoint == null) {
        throw new IllegalStateException("say where to listen, with behindService or at");
      }
      if (configurationName == null && (conversions == null || !rules.isEmpty())) {
        throw new IllegalStateException("name the admission webhook, with admission");
      }
      List<WebhookListener.Route> routes = new ArrayList<>();
      if (conversions != null) {
        routes.add(new ConversionReviews(conversions).route());
      }
      if (configurationName != null) {
        Conversions functions = conversions == null ? Conversions.of(graph) : conversions;
        rules.forEach(rule -> requireFunctions(rule.model().definition(), functions));
        Binder binder = Binder.of(client.getKubernetesSerialization());
        routes.add(
            new Admission(graph, rules, functions, binder).route(configurationName, failurePolicy));
      }
      try {
        return new Webhooks(WebhookListener.start(ApiServer.of(client), endpoint, routes));
      } catch (ApiException e) {
        throw new KubernetesClientException("cannot register the webhooks: " + e.getMessage(), e);
      }
    }

    private static void requireFunctions(Kind kind, Conversions functions) {
      JsonNode conversion = kind.conversion();
      if (conversion != null
          && conversion.has("webhook")
          && kind.versions().size() > 1
          && !functions.kinds().contains(kind)) {
        throw new IllegalStateException(
            "the rules for %s must see all its versions, so give their functions to conversion"
                .formatted(kind.names().kind()));
      }
    }
  }
}
