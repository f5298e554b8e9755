package dev.plumbline.controller.server.config;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Threads;
import dev.plumbline.runtime.kube.connection.Channel;
import dev.plumbline.runtime.kube.connection.Connection;
import dev.plumbline.runtime.kube.connection.ConnectionSettings;
import dev.plumbline.runtime.kube.connection.Kubeconfigs;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.ObjectNode;

/** What all routes share. Closing it stops whatever they have started, the latest first. */
public final class ServerContext implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ServerContext.class);

  private final ServerOptions options;
  private final Kubeconfigs.Choice cluster;
  private final ApiServer api;
  private final ServerConfig config;
  private final ExecutorService workers = Executors.newCachedThreadPool(new Threads("worker"));
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(1, new Threads("timer"));
  private final PrometheusRegistry metrics = new PrometheusRegistry();
  private final Deque<AutoCloseable> parts = new ArrayDeque<>();

  /** Connects to Kubernetes and reads the ConfigMap. */
  public ServerContext(ServerOptions options, Kubeconfigs.Choice cluster) throws IOException {
    this(options, cluster, new Connection(cluster.settings(), Duration.ZERO));
  }

  private ServerContext(ServerOptions options, Kubeconfigs.Choice cluster, Channel channel) {
    this.options = options;
    this.cluster = cluster;
    api = ApiServer.over(channel);
    Optional<ObjectNode> configMap =
        api.get(Resource.CONFIG_MAP, new Key(cluster.namespace(), options.configMap()));
    config = ServerConfig.of(configMap.isPresent() ? configMap.get() : Trees.missing());
    timer.setRemoveOnCancelPolicy(true);
  }

  /** For listing the routes in a build. */
  public static ServerContext withoutCluster() {
    Channel channel = new EmptyCluster();
    return new ServerContext(
        ServerOptions.builder().environment(Map.of()).build(),
        new Kubeconfigs.Choice(ConnectionSettings.ofServer(channel.address()), "default", ""),
        channel);
  }

  public ServerOptions options() {
    return options;
  }

  public ServerConfig config() {
    return config;
  }

  /** Kubernetes, with the server's own rights. A route acts as its caller instead. */
  public ApiServer api() {
    return api;
  }

  public ConnectionSettings connectionSettings() {
    return cluster.settings();
  }

  /** The server's own namespace, which holds its ConfigMap and Secrets. */
  public String namespace() {
    return cluster.namespace();
  }

  /** A Secret of the server's own namespace. */
  public Optional<ObjectNode> secret(String name) {
    return api.get(Resource.SECRET, new Key(namespace(), name));
  }

  /** The only namespace that is served, or empty if all are. */
  public String managedNamespace() {
    if (!options.namespaced()) {
      return "";
    }
    return options.managedNamespace().isEmpty() ? namespace() : options.managedNamespace();
  }

  /** Whether a namespace is served. The empty one, of what belongs to the cluster, always is. */
  public boolean serves(String namespace) {
    return !options.namespaced() || namespace.isEmpty() || namespace.equals(managedNamespace());
  }

  /** What {@code /metrics} shows. */
  public PrometheusRegistry metrics() {
    return metrics;
  }

  /** For work that may block. */
  public Executor workers() {
    return workers;
  }

  /** For short tasks that never block. */
  public ScheduledExecutorService timer() {
    return timer;
  }

  /** Has a part closed when the server stops, and returns it. */
  public synchronized <T extends AutoCloseable> T closing(T part) {
    parts.push(part);
    return part;
  }

  @Override
  public synchronized void close() {
    while (!parts.isEmpty()) {
      try {
        parts.pop().close();
      } catch (Exception e) {
        LOG.warn("a part of the server did not stop cleanly", e);
      }
    }
    timer.shutdownNow();
    workers.shutdownNow();
  }
}
