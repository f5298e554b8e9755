package dev.plumbline.controller.cli;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.operator.Controller;
import dev.plumbline.controller.operator.ControllerOptions;
import dev.plumbline.controller.operator.persistence.OffloadOptions;
import dev.plumbline.runtime.webhook.WebhookListener;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "controller",
    description = {
      "Start the controller, which runs Workflows and CronWorkflows.",
      "Its own namespace holds its ConfigMap and its Lease. Workflows may be in any namespace."
    })
final class ControllerCommand implements Callable<Integer> {
  /** Within the 30 seconds after which Kubernetes kills a pod. */
  private static final Duration STOP_TIME = Duration.ofSeconds(25);

  @Mixin private ClusterOptions cluster = new ClusterOptions();
  @Mixin private WebhookOptions webhook = new WebhookOptions();

  @Option(names = "--namespaced", description = "Watch only the controller's own namespace.")
  private boolean namespaced;

  @Option(
      names = "--executor-image",
      paramLabel = "IMAGE",
      showDefaultValue = Visibility.ALWAYS,
      description =
          "The image of the init and wait containers, unless the ConfigMap sets executor.image.")
  private String executorImage = ControllerConfig.EXECUTOR_IMAGE;

  @Option(
      names = "--registry-entrypoints",
      description =
          "Look up the entrypoint in the image's registry when a container has no command.")
  private boolean registryEntrypoints;

  @Option(
      names = "--http-address",
      paramLabel = "ADDRESS",
      showDefaultValue = Visibility.ALWAYS,
      description = "The IP address on which to serve /healthz, /readyz and /metrics.")
  private String httpAddress = "127.0.0.1";

  @Option(
      names = "--http-port",
      paramLabel = "PORT",
      description =
          "The port of /healthz, /readyz and /metrics. By default, a free port is chosen and logged.")
  private int httpPort = 0;

  @Option(
      names = "--workers",
      paramLabel = "N",
      showDefaultValue = Visibility.ALWAYS,
      description = "How many workflows are reconciled at once.")
  private int workers = 16;

  @Option(
      names = "--lease-seconds",
      paramLabel = "N",
      showDefaultValue = Visibility.ALWAYS,
      description =
          "How many seconds a standby waits before it takes over from a leader that has stopped renewing the Lease.")
  private int leaseSeconds = 15;

  @Option(
      names = "--event-rate",
      paramLabel = "N",
      showDefaultValue = Visibility.ALWAYS,
      description =
          "How many Kubernetes Events may be written each second in one namespace, after a burst of 400. Further ones are dropped.")
  private int eventRate = 5;

  @Option(
      names = "--stall-seconds",
      paramLabel = "N",
      showDefaultValue = Visibility.ALWAYS,
      description = "How many seconds reconciling one object may be stuck before /healthz fails.")
  private int stallSeconds = 120;

  @Override
  public Integer call() throws InterruptedException {
    ClusterOptions.Cluster connection = cluster.connect();
    Controller controller = new Controller(connection.api(), options(connection.namespace()));
    CountDownLatch ended = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stopOnSignal(controller, ended)));
    try (WebhookListener unused = webhook.start(connection, controller::config)) {
      controller.run();
      return 0;
    } catch (IOException e) {
      throw new CommandFailure(
          "cannot listen on " + httpAddress + ":" + httpPort + ": " + e.getMessage(), e);
    } finally {
      ended.countDown();
    }
  }

  private ControllerOptions options(String namespace) {
    return new ControllerOptions(
        namespace,
        namespaced,
        new InetSocketAddress(httpAddress, Converters.within("--http-port", httpPort, 0, 65_535)),
        executorImage,
        registryEntrypoints,
        transientErrors(),
        Converters.within("--workers", workers, 1, 1024),
        Duration.ofSeconds(Converters.within("--lease-seconds", leaseSeconds, 3, 3600)),
        Converters.within("--event-rate", eventRate, 1, 100_000),
        Duration.ofSeconds(Converters.within("--stall-seconds", stallSeconds, 1, 86_400)),
        offloading());
  }

  private static OffloadOptions offloading() {
    try {
      return OffloadOptions.of(System.getenv());
    } catch (IllegalArgumentException e) {
      throw new CommandFailure(String.valueOf(e.getMessage()), e);
    }
  }

  private static @Nullable Pattern transientErrors() {
    String pattern = System.getenv().getOrDefault("TRANSIENT_ERROR_PATTERN", "");
    try {
      return pattern.isEmpty() ? null : Pattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      throw new CommandFailure("TRANSIENT_ERROR_PATTERN: " + e.getMessage(), e);
    }
  }

  /** Halting is the only way to answer a signal with exit code 0. */
  private static void stopOnSignal(Controller controller, CountDownLatch ended) {
    if (ended.getCount() == 0) {
      return;
    }
    controller.stop();
    try {
      if (ended.await(STOP_TIME.toSeconds(), TimeUnit.SECONDS)) {
        Runtime.getRuntime().halt(0);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
