package dev.plumbline.controller.operator.registry;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.pod.ImageLookup;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Threads;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Asks registries in the background, so that a slow one holds up no worker, and remembers their
 * answers. An answer serves only pods with the same namespace and logins as the one that asked.
 */
public final class RegistryLookup implements ImageLookup {
  private static final Logger LOG = LoggerFactory.getLogger(RegistryLookup.class);
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final Duration KEEP_TAG = Duration.ofMinutes(5);
  private static final Duration KEEP_DIGEST = Duration.ofDays(1);
  private static final Duration KEEP_FAILURE = Duration.ofMinutes(1);
  private static final int CAPACITY = 1_000;
  private static final int AT_ONCE_IN_NAMESPACE = 4;

  interface Source {
    ControllerConfig.Image read(Query query) throws IOException, InterruptedException;
  }

  private record Answer(Optional<ControllerConfig.Image> image, Instant expires) {}

  private final Source source;
  private final Executor background;
  private final Clock clock;
  private final Set<Query> asking = new HashSet<>();
  private final Cache<Query, Answer> answers =
      CacheBuilder.newBuilder().maximumSize(CAPACITY).build();

  RegistryLookup(Source source, Executor background, Clock clock) {
    this.source = source;
    this.background = background;
    this.clock = clock;
  }

  /** Reads pull secrets and service accounts from this server. */
  public static RegistryLookup through(ApiServer api, Clock clock) {
    RegistryClient client = new RegistryClient(PATIENCE);
    PullSecrets secrets = new PullSecrets(api.withTimeout(PATIENCE));
    Source source =
        query -> {
          ImageName image = ImageName.parse(query.image());
          return client.read(image, query.architecture(), secrets.logins(query, image));
        };
    return new RegistryLookup(
        source, Executors.newCachedThreadPool(new Threads("registry")), clock);
  }

  @Override
  public synchronized Optional<ControllerConfig.Image> find(Query query) {
    Answer known = answers.getIfPresent(query);
    if (known != null && clock.instant().isBefore(known.expires())) {
      return known.image();
    }
    long busy = asking.stream().filter(each -> each.namespace().equals(query.namespace())).count();
    if (busy < AT_ONCE_IN_NAMESPACE && asking.add(query)) {
      background.execute(() -> remember(query, ask(query)));
    }
    throw new Pending(query.image());
  }

  private Answer ask(Query query) {
    try {
      Optional<ControllerConfig.Image> image = Optional.of(source.read(query));
      return new Answer(
          image, clock.instant().plus(query.image().contains("@") ? KEEP_DIGEST : KEEP_TAG));
    } catch (IOException | InterruptedException | RuntimeException e) {
      LOG.warn(
          "cannot read the entrypoint of {} for namespace {}: {}",
          query.image(),
          query.namespace(),
          e.toString());
      return new Answer(Optional.empty(), clock.instant().plus(KEEP_FAILURE));
    }
  }

  private synchronized void remember(Query query, Answer answer) {
    asking.remove(query);
    answers.put(query, answer);
  }
}
