package dev.plumbline.controller.cli;

import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.connection.Connection;
import dev.plumbline.runtime.kube.connection.ConnectionFlags;
import dev.plumbline.runtime.kube.connection.Kubeconfigs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which cluster and namespace a verb works on, and as whom. */
final class ClusterOptions {
  /** A client, and the namespace to work in. */
  record Cluster(ApiServer api, String namespace) {}

  private static final Duration NO_LIMIT = Duration.ofDays(365);

  @Option(
      names = {"-n", "--namespace"},
      paramLabel = "NAMESPACE",
      description =
          "The namespace to work in. The default is $ARGO_NAMESPACE, which controller and server ignore, or else the namespace of the kubeconfig context.")
  private String namespace = "";

  @Option(
      names = "--kubeconfig",
      paramLabel = "FILE",
      description =
          "The kubeconfig file. The default is $KUBECONFIG, or else ~/.kube/config, or else the pod's service account.")
  private @Nullable Path kubeconfig;

  @Option(
      names = "--context",
      paramLabel = "NAME",
      description = "The kubeconfig context to use. The default is its current context.")
  private String context = "";

  @Option(
      names = "--server",
      paramLabel = "URL",
      description =
          "The address of the Kubernetes API server, instead of the one in the kubeconfig.")
  private String server = "";

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "The bearer token to authenticate with, instead of the one in the kubeconfig.")
  private String token = "";

  @Option(names = "--as", paramLabel = "USER", description = "Impersonate this Kubernetes user.")
  private String user = "";

  @Option(
      names = "--as-group",
      paramLabel = "GROUP",
      description = "Impersonate this group, together with the user of --as. May be repeated.")
  private List<String> groups = new ArrayList<>();

  @Option(
      names = "--request-timeout",
      paramLabel = "TIME",
      converter = Converters.Timeout.class,
      description =
          "How long to wait for each response, such as 10s, or 0 for no limit. The default is 60s, and 15s for lint.")
  private @Nullable Duration timeout;

  /** Whether any cluster is configured, however badly. */
  boolean isAvailable() {
    return kubeconfig != null
        || !context.isEmpty()
        || !server.isEmpty()
        || new Kubeconfigs(System.getenv()).hasAny();
  }

  Cluster connect() {
    return connect(ApiServer.DEFAULT_TIMEOUT);
  }

  Cluster connect(Duration usualTimeout) {
    try {
      Kubeconfigs.Choice choice = choose();
      ApiServer api = ApiServer.over(new Connection(choice.settings(), Duration.ZERO));
      return new Cluster(api.withTimeout(timeout(usualTimeout)), choice.namespace());
    } catch (IOException e) {
      throw new CommandFailure(String.valueOf(e.getMessage()), e);
    }
  }

  Kubeconfigs.Choice choose() throws IOException {
    ConnectionFlags flags =
        new ConnectionFlags(
            kubeconfig, context, namespace, server, token, user, groups, Terminal.isInteractive());
    Kubeconfigs.Choice choice = new Kubeconfigs(System.getenv()).load(flags);
    LogOptions.debug("using {}", choice.origin());
    return choice;
  }

  /** Empty if no kubeconfig can be used and the options ask for none. */
  Optional<Kubeconfigs.Choice> chooseIfAny() throws IOException {
    try {
      return Optional.of(choose());
    } catch (IOException e) {
      if (kubeconfig != null || !context.isEmpty()) {
        throw e;
      }
      LogOptions.debug("going without a kubeconfig: {}", String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  /** Puts a namespace before the context's, but not before that of the option. */
  void preferNamespace(String other) {
    namespace = namespace.isEmpty() ? other : namespace;
  }

  String namespace() {
    return namespace;
  }

  String token() {
    return token;
  }

  /** The name of a given option that means nothing to any server but Kubernetes'. */
  Optional<String> optionOnlyForKubernetes() {
    if (!server.isEmpty()) {
      return Optional.of("--server");
    }
    return user.isEmpty() && groups.isEmpty() ? Optional.empty() : Optional.of("--as");
  }

  Duration timeout(Duration usual) {
    Duration limit = Objects.requireNonNullElse(timeout, usual);
    return limit.isZero() ? NO_LIMIT : limit;
  }
}
