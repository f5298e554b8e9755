package dev.plumbline.controller.cli;

import dev.plumbline.controller.backend.Backend;
import dev.plumbline.controller.backend.DirectBackend;
import dev.plumbline.controller.backend.ServerBackend;
import dev.plumbline.controller.backend.ServerConnection;
import dev.plumbline.controller.client.Session;
import dev.plumbline.runtime.kube.connection.Connection;
import dev.plumbline.runtime.kube.connection.ConnectionSettings;
import dev.plumbline.runtime.kube.connection.Kubeconfigs;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses between Kubernetes and the server, by the options and variables of Argo's command. */
final class BackendOptions {
  @Mixin private final ClusterOptions cluster = new ClusterOptions();

  @Option(
      names = {"-s", "--argo-server"},
      paramLabel = "HOST:PORT",
      description =
          "Send requests to this Plumbline or Argo server instead of Kubernetes. The default is $ARGO_SERVER.")
  private String server = variable("ARGO_SERVER");

  @Option(
      names = "--argo-base-href",
      paramLabel = "PATH",
      description =
          "The URL path of the Argo server, if it is behind a reverse proxy. The default is $ARGO_BASE_HREF.")
  private String baseHref = variable("ARGO_BASE_HREF");

  @Option(
      names = {"-e", "--secure"},
      fallbackValue = "true",
      description =
          "Use TLS to reach the Argo server, which is the default. Give --secure=false or set ARGO_SECURE=false for plain HTTP.")
  private boolean secure = !variable("ARGO_SECURE").equalsIgnoreCase("false");

  @Option(
      names = {"-k", "--insecure-skip-verify"},
      fallbackValue = "true",
      description =
          "Do not verify the TLS certificate of the Argo server. ARGO_INSECURE_SKIP_VERIFY=true does the same.")
  private boolean skipsVerifying = variable("ARGO_INSECURE_SKIP_VERIFY").equalsIgnoreCase("true");

  @Option(
      names = {"-H", "--header"},
      paramLabel = "'NAME: VALUE'",
      description = "Add an HTTP header to each request to the Argo server. May be repeated.")
  private List<String> headers = new ArrayList<>();

  @Option(names = "--argo-http1", hidden = true, description = "Changes nothing: there is no gRPC.")
  void http1(boolean unused) {}

  boolean usesServer() {
    return !server.isEmpty();
  }

  /** Whether any cluster or server is configured, however badly. */
  boolean isAvailable() {
    return usesServer() || cluster.isAvailable();
  }

  Backend connect(String instanceId, Duration usualTimeout, Consumer<String> notes) {
    cluster.preferNamespace(variable("ARGO_NAMESPACE"));
    if (!usesServer()) {
      ClusterOptions.Cluster chosen = cluster.connect(usualTimeout);
      return new DirectBackend(new Session(chosen.api(), chosen.namespace(), instanceId, notes));
    }
    Optional<String> unfit =
        instanceId.isEmpty() ? cluster.optionOnlyForKubernetes() : Optional.of("--instanceid");
    if (unfit.isPresent()) {
      throw new CommandFailure(
          unfit.get() + " cannot go through the server; add --argo-server= to work without it");
    }
    try {
      return throughServer(cluster.timeout(usualTimeout), notes);
    } catch (IOException e) {
      throw new CommandFailure(String.valueOf(e.getMessage()), e);
    }
  }

  /** As in Argo, the kubeconfig supplies a namespace and a token that are not given otherwise. */
  private Backend throughServer(Duration timeout, Consumer<String> notes) throws IOException {
    String token = cluster.token().isEmpty() ? variable("ARGO_TOKEN") : cluster.token();
    Optional<Kubeconfigs.Choice> kubeconfig =
        token.isEmpty() || cluster.namespace().isEmpty() ? cluster.chooseIfAny() : Optional.empty();
    if (token.isEmpty() && kubeconfig.isPresent()) {
      token = kubeconfig.get().settings().authorization();
    }
    ConnectionSettings settings =
        ConnectionSettings.ofService(address(), skipsVerifying, token, headers(), System.getenv());
    String namespace =
        cluster.namespace().isEmpty()
            ? kubeconfig.map(Kubeconfigs.Choice::namespace).orElse("default")
            : cluster.namespace();
    return new ServerBackend(
        new ServerConnection(new Connection(settings, Duration.ZERO), timeout), namespace, notes);
  }

  private String address() {
    String scheme = server.contains("://") ? "" : secure ? "https://" : "http://";
    return scheme + server.replaceFirst("/+$", "") + ("/" + baseHref).replaceAll("/+", "/");
  }

  private List<Map.Entry<String, String>> headers() {
    List<Map.Entry<String, String>> parsed = new ArrayList<>();
    for (String header : headers) {
      // The message does not quote the header, which may hold a secret.
      if (!header.matches("[-\\w]+:.*")) {
        throw new CommandFailure("--header takes 'NAME: VALUE' on one line");
      }
      String[] nameAndValue = header.split(":", 2);
      parsed.add(Map.entry(nameAndValue[0], nameAndValue[1].strip()));
    }
    return parsed;
  }

  private static String variable(String name) {
    return System.getenv().getOrDefault(name, "").strip();
  }
}
