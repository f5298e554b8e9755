package dev.plumbline.controller.operator.config;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.config.ConfigReader;
import dev.plumbline.controller.config.ConfigReading;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.rate.TokenBucket;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Informer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.ObjectCache;
import dev.plumbline.runtime.kube.Selection;
import dev.plumbline.runtime.kube.Stored;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The last good configuration. If the first one is faulty, its good keys are used. */
public final class LiveConfig implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(LiveConfig.class);

  private final ApiServer api;
  private final Key key;
  private final UnaryOperator<ControllerConfig> complete;
  private final ObjectCache cache = new ObjectCache(ArgoLabels.CONFIGMAP_TYPE);
  private final Object fetching = new Object();
  private final Informer informer;
  private volatile ControllerConfig current;
  private volatile @Nullable TokenBucket podRate;
  private volatile boolean valid = true;
  private boolean hasGoodOne;
  private long fetchedNanos = System.nanoTime();

  /** Starts to watch. {@code complete} adds the settings that come from elsewhere. */
  public LiveConfig(ApiServer api, String namespace, UnaryOperator<ControllerConfig> complete) {
    this.api = api;
    this.key = new Key(namespace, ControllerConfig.CONFIG_MAP);
    this.complete = complete;
    this.current = complete.apply(ControllerConfig.DEFAULT);
    cache.listen((unused, was, is) -> load(is));
    this.informer = Informer.start(api, Selection.named(Resource.CONFIG_MAP, key), cache);
  }

  public ControllerConfig current() {
    return current;
  }

  /** Whether the ConfigMap has been read, or found to be absent. */
  public boolean isSynced() {
    return informer.isSynced();
  }

  /** Whether the ConfigMap as it stands is free of faults. */
  public boolean isValid() {
    return valid;
  }

  /** Whether an object is this controller's, by its {@code instanceID}. */
  public boolean covers(Stored object) {
    return Objects.equals(object.label(ArgoLabels.INSTANCE_ID).orElse(null), current.instanceId());
  }

  /** How long {@code resourceRateLimit} makes one more pod wait; empty if that is too long. */
  public Optional<Duration> bookPod(Duration patience) {
    TokenBucket bucket = podRate;
    return bucket == null ? Optional.of(Duration.ZERO) : bucket.book(patience);
  }

  /**
   * Makes sure that a change made before this object was is known, as the two watches need not keep
   * in step. One read serves all the objects that arrived before it.
   */
  public void catchUpWith(Stored object) {
    synchronized (fetching) {
      if (object.receivedNanos() - fetchedNanos > 0) {
        long start = System.nanoTime();
        cache.fetch(api, Resource.CONFIG_MAP, key);
        fetchedNanos = start;
      }
    }
  }

  @Override
  public void close() {
    informer.close();
  }

  private void load(@Nullable Stored configMap) {
    if (configMap == null) {
      LOG.info("ConfigMap {} is gone; using the defaults", key);
      valid = true;
      hasGoodOne = false;
      apply(ControllerConfig.DEFAULT);
      return;
    }
    ConfigReading reading = ConfigReader.examine(configMap.tree());
    valid = reading.faults().isEmpty();
    reading.warnings().forEach(warning -> LOG.warn("ConfigMap {}: {}", key, warning));
    String remedy = hasGoodOne ? "keeping the last good configuration" : "leaving that key out";
    reading.faults().forEach(fault -> LOG.error("ConfigMap {}: {} ({})", key, fault, remedy));
    if (valid || !hasGoodOne) {
      apply(reading.config());
      LOG.info("using configuration version {}", configMap.version());
    }
    hasGoodOne |= valid;
  }

  private void apply(ControllerConfig config) {
    ControllerConfig.RateLimit rate = config.resourceRateLimit();
    if (!Objects.equals(rate, current.resourceRateLimit())) {
      podRate = rate == null ? null : new TokenBucket(rate.limit(), rate.burst(), System::nanoTime);
    }
    current = complete.apply(config);
  }
}
