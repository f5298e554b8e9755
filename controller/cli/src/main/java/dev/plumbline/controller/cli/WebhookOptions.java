package dev.plumbline.controller.cli;

import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.webhook.LintWebhook;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.webhook.WebhookEndpoint;
import dev.plumbline.runtime.webhook.WebhookListener;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code controller} that turn the admission webhook on. */
final class WebhookOptions {
  private static final int SERVICE_PORT = 9443;

  /** Well within the time that the API server waits for the webhook. */
  private static final Duration REQUEST_TIME = Duration.ofSeconds(5);

  @Option(
      names = "--webhook",
      description = "Also serve the admission webhook. Any --webhook-* flag implies this.")
  private boolean enabled;

  @Option(
      names = "--webhook-service",
      paramLabel = "NAME",
      description =
          "The Service, in the controller's namespace, through which the API server reaches the webhook.")
  private @Nullable String service;

  @Option(
      names = "--webhook-host",
      paramLabel = "ADDRESS",
      description =
          "The address on which the webhook listens and is reached, if it has no Service. The default is 127.0.0.1.")
  private @Nullable String host;

  @Option(
      names = "--webhook-port",
      paramLabel = "PORT",
      description =
          "The port of the webhook. The default is 9443 with --webhook-service, and otherwise a free port.")
  private @Nullable Integer port;

  /** The running webhook; null if it was not asked for. */
  @Nullable WebhookListener start(
      ClusterOptions.Cluster connection, Supplier<ControllerConfig> config) {
    if (!enabled && service == null && host == null && port == null) {
      return null;
    }
    WebhookEndpoint endpoint = endpoint(connection.namespace());
    ApiServer api = connection.api().withTimeout(REQUEST_TIME);
    try {
      return LintWebhook.start(api, endpoint, config);
    } catch (IOException e) {
      throw new CommandFailure(
          "the webhook cannot listen on " + endpoint.listenOn() + ": " + e.getMessage(), e);
    } catch (ApiException e) {
      throw new CommandFailure("cannot register the webhook: " + e.getMessage(), e);
    }
  }

  private WebhookEndpoint endpoint(String namespace) {
    if (service != null && host != null) {
      throw new CommandFailure("give either --webhook-service or --webhook-host");
    }
    return service == null
        ? new WebhookEndpoint.Direct(
            Objects.requireNonNullElse(host, "127.0.0.1"), Objects.requireNonNullElse(port, 0))
        : new WebhookEndpoint.Service(
            namespace, service, Objects.requireNonNullElse(port, SERVICE_PORT));
  }
}
