package dev.plumbline.controller.server.config;

import dev.plumbline.controller.config.ConfigException;
import dev.plumbline.controller.config.ControllerConfig;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The flags of {@code plumbline server}. Empty text is unset.
 *
 * @param port 0 for any free one
 * @param namespace that of the controller's ConfigMap; by default the kubeconfig's
 * @param managedNamespace the only one served if {@code namespaced}; by default {@code namespace}
 * @param apiRateLimit requests a second from one address; 0 for no limit
 * @param maxStreams the most streams and downloads that are open at once
 * @param allowedHosts DNS names under which loopback may be used without a login
 * @param artifactEndpoints the URLs of stores that may be contacted beside the configured one
 */
@RecordBuilder
public record ServerOptions(
    String address,
    int port,
    boolean secure,
    String tlsCertificateSecretName,
    Set<AuthMode> authModes,
    String baseHref,
    @Nullable Path kubeconfig,
    String namespace,
    boolean namespaced,
    String managedNamespace,
    String configMap,
    int apiRateLimit,
    int maxStreams,
    List<String> allowedHosts,
    List<String> artifactEndpoints,
    String frameOptions,
    String accessControlAllowOrigin,
    boolean eventAsyncDispatch,
    Map<String, String> environment) {

  /** {@code baseHref} gains the slashes at its ends. */
  public ServerOptions {
    if (!baseHref.matches("[-\\w.~%/]*")) {
      throw new ConfigException("--base-href: must be a path such as /argo/, not " + baseHref);
    }
    baseHref = ("/" + baseHref + "/").replaceAll("/+", "/");
  }

  /** Starts from the flags' defaults. */
  public static ServerOptionsBuilder builder() {
    return ServerOptionsBuilder.builder()
        .address("127.0.0.1")
        .port(2746)
        .secure(true)
        .tlsCertificateSecretName("")
        .authModes(Set.of(AuthMode.CLIENT))
        .baseHref("/")
        .namespace("")
        .managedNamespace("")
        .configMap(ControllerConfig.CONFIG_MAP)
        .apiRateLimit(1000)
        .maxStreams(4000)
        .frameOptions("DENY")
        .accessControlAllowOrigin("")
        .environment(System.getenv());
  }
}
