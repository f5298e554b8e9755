package dev.plumbline.controller.cli;

import dev.plumbline.controller.server.ArgoServer;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code plumbline server}. */
@Command(
    name = "server",
    description = {
      "Start the server, which offers Argo's REST API and the web UI.",
      "Its own namespace holds the ConfigMap and its Secrets. Workflows may be in any namespace."
    })
final class ServerCommand implements Callable<Integer> {
  private static final ServerOptions DEFAULTS = ServerOptions.builder().build();

  /** The values of {@code --auth-mode}; Argo's {@code hybrid} stands for two. */
  enum Login {
    CLIENT,
    SERVER,
    SSO,
    HYBRID;

    Stream<AuthMode> modes() {
      return this == HYBRID
          ? Stream.of(AuthMode.CLIENT, AuthMode.SERVER)
          : Stream.of(AuthMode.valueOf(name()));
    }
  }

  @Mixin private final ClusterOptions cluster = new ClusterOptions();

  @Option(
      names = "--address",
      paramLabel = "ADDRESS",
      showDefaultValue = Visibility.ALWAYS,
      description = "The IP address to listen on, or 0.0.0.0 for every interface.")
  private String address = DEFAULTS.address();

  @Option(
      names = {"-p", "--port"},
      paramLabel = "PORT",
      showDefaultValue = Visibility.ALWAYS,
      description = "The port to listen on. With 0, a free port is chosen and logged.")
  private int port = DEFAULTS.port();

  @Option(
      names = {"-e", "--secure"},
      arity = "0..1",
      fallbackValue = "true",
      paramLabel = "BOOLEAN",
      description =
          "Serve HTTPS, which is the default. Give --secure=false or set ARGO_SECURE=false for plain HTTP.")
  private boolean secure = !"false".equalsIgnoreCase(System.getenv("ARGO_SECURE"));

  @Option(
      names = "--tls-certificate-secret-name",
      paramLabel = "SECRET",
      description =
          "The Secret with the server's TLS certificate and key. By default, a self-signed certificate is generated.")
  private String certificate = "";

  @Option(
      names = "--auth-mode",
      paramLabel = "MODE",
      split = ",",
      description =
          "How users authenticate: client (the default) takes their Kubernetes token, sso uses single sign-on, and server lets anyone act as the server's own account. May be repeated.")
  private List<Login> logins = new ArrayList<>();

  @Option(
      names = {"--base-href", "--basehref"},
      paramLabel = "PATH",
      defaultValue = "${env:ARGO_BASE_HREF:-/}",
      description =
          "The URL path of the server, if it is behind a reverse proxy. The default is $ARGO_BASE_HREF, or else /.")
  private String baseHref = "";

  @Option(names = "--namespaced", description = "Serve the workflows of only one namespace.")
  private boolean namespaced;

  @Option(
      names = "--managed-namespace",
      paramLabel = "NAMESPACE",
      description = "The namespace to serve with --namespaced. The default is the server's own.")
  private String managedNamespace = "";

  @Option(
      names = "--configmap",
      paramLabel = "NAME",
      showDefaultValue = Visibility.ALWAYS,
      description = "The name of the controller's ConfigMap, which is read once at start-up.")
  private String configMap = DEFAULTS.configMap();

  @Option(
      names = "--api-rate-limit",
      paramLabel = "N",
      showDefaultValue = Visibility.ALWAYS,
      description = "How many requests one IP address may send each second.")
  private int rateLimit = DEFAULTS.apiRateLimit();

  @Option(
      names = "--max-streams",
      paramLabel = "N",
      showDefaultValue = Visibility.ALWAYS,
      description =
          "How many streams and downloads may be open at once. One user may open half as many.")
  private int maxStreams = DEFAULTS.maxStreams();

  @Option(
      names = "--allowed-host",
      paramLabel = "NAME",
      description =
          "A host name, besides localhost, to which unauthenticated requests on the loopback interface may be addressed. May be repeated.")
  private List<String> allowedHosts = new ArrayList<>();

  @Option(
      names = "--artifact-endpoint",
      paramLabel = "URL",
      description =
          "An artifact store that the server may contact, besides the configured repository and the public clouds. May be repeated.")
  private List<String> artifactEndpoints = new ArrayList<>();

  @Option(
      names = "--x-frame-options",
      paramLabel = "VALUE",
      showDefaultValue = Visibility.ALWAYS,
      description = "The X-Frame-Options header of the web UI.")
  private String frameOptions = DEFAULTS.frameOptions();

  @Option(
      names = "--access-control-allow-origin",
      paramLabel = "ORIGIN",
      description =
          "The Access-Control-Allow-Origin header of the web UI. By default, none is sent.")
  private String allowedOrigin = "";

  @Option(
      names = "--event-async-dispatch",
      description = "Respond to an event without waiting until its workflows are created.")
  private boolean asyncEvents;

  @Override
  public Integer call() throws InterruptedException {
    ServerOptions options = options();
    ArgoServer server;
    try {
      server = ArgoServer.start(options, cluster.choose());
    } catch (IOException e) {
      throw new CommandFailure(String.valueOf(e.getMessage()), e);
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server)));
    LoggerFactory.getLogger(ServerCommand.class).info("listening on {}", server.url());
    new CountDownLatch(1).await();
    return 0;
  }

  private ServerOptions options() {
    if (!namespaced && !managedNamespace.isEmpty()) {
      throw new CommandFailure("--managed-namespace needs --namespaced");
    }
    Set<AuthMode> modes = logins.stream().flatMap(Login::modes).collect(Collectors.toSet());
    return ServerOptions.builder()
        .address(address)
        .port(Converters.within("--port", port, 0, 65_535))
        .secure(secure)
        .tlsCertificateSecretName(certificate)
        .authModes(modes.isEmpty() ? DEFAULTS.authModes() : modes)
        .baseHref(baseHref)
        .namespaced(namespaced)
        .managedNamespace(managedNamespace)
        .configMap(configMap)
        .apiRateLimit(Converters.within("--api-rate-limit", rateLimit, 1, Integer.MAX_VALUE))
        .maxStreams(Converters.within("--max-streams", maxStreams, 1, Integer.MAX_VALUE))
        .allowedHosts(allowedHosts)
        .artifactEndpoints(artifactEndpoints)
        .frameOptions(frameOptions)
        .accessControlAllowOrigin(allowedOrigin)
        .eventAsyncDispatch(asyncEvents)
        .build();
  }

  /** Halting is the only way to answer a signal with exit code 0. */
  private static void stop(ArgoServer server) {
    server.close();
    Runtime.getRuntime().halt(0);
  }
}
