package dev.plumbline.controller.operator.lease;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.RetryBackoff;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import io.fabric8.kubernetes.api.model.coordination.v1.LeaseSpec;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * One candidate for a Lease. Time is measured on this process's own clock, so the clocks of
 * different machines need not agree. A leader stops a third of the duration before others may
 * start.
 */
public final class Election implements AutoCloseable {
  /** The right to lead. Once it has lapsed it never holds again; a later win gives a new one. */
  public static final class Leadership {
    private final Instant lastLed;
    private long untilNanos;

    private Leadership(Instant lastLed, long untilNanos) {
      this.lastLed = lastLed;
      this.untilNanos = untilNanos;
    }

    public synchronized boolean holds() {
      return untilNanos - System.nanoTime() > 0;
    }

    /** When the previous leader was last heard of, by its own clock. */
    public Instant lastLed() {
      return lastLed;
    }

    private synchronized boolean moveEnd(long nanos) {
      boolean held = holds();
      untilNanos = held ? nanos : untilNanos;
      return held;
    }
  }

  private static final Logger LOG = LoggerFactory.getLogger(Election.class);
  private static final Duration POLL = Duration.ofSeconds(1);
  private static final Duration FIRST_RETRY = Duration.ofMillis(250);
  private static final Duration LONGEST_RETRY = Duration.ofSeconds(5);

  private final ApiServer api;
  private final Key key;
  private final Duration duration;
  private final Identity identity = Identity.ofThisProcess();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread thread = new Thread(this::run, "election");
  private volatile Leadership leadership = new Leadership(Instant.EPOCH, System.nanoTime());
  private volatile boolean connected;
  private @Nullable LeaseSpec observed;
  private long observedSince;
  private String lastMessage = "";

  private Election(ApiServer api, Key key, Duration duration) {
    this.api = api.withTimeout(duration.dividedBy(3));
    this.key = key;
    this.duration = duration;
  }

  public static Election start(ApiServer api, Key lease, Duration duration) {
    Election election = new Election(api, lease, duration);
    election.thread.setDaemon(true);
    election.thread.start();
    return election;
  }

  /** The latest leadership, which may have lapsed. */
  public Leadership leadership() {
    return leadership;
  }

  /** Whether the last round with the API server went well, whoever leads. */
  public boolean isConnected() {
    return connected;
  }

  /** Gives the Lease up, so that a standby takes over at once. */
  @Override
  public void close() {
    closed.countDown();
    try {
      thread.join(duration.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try {
      Duration renewal = duration.dividedBy(6);
      RetryBackoff backoff =
          new RetryBackoff(FIRST_RETRY, Collections.min(List.of(renewal, LONGEST_RETRY)));
      Duration pause;
      do {
        if (tryAcquire()) {
          backoff.reset();
          pause = leadership.holds() ? renewal : POLL;
        } else {
          pause = backoff.next();
        }
      } while (!closed.await(pause.toMillis(), TimeUnit.MILLISECONDS));
      resign();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Takes or renews the Lease if it is free. Returns false if a request failed. */
  private boolean tryAcquire() {
    try {
      Lease lease = read();
      if (isFree(lease.getSpec())) {
        take(lease);
      } else {
        leadership.moveEnd(System.nanoTime());
        report(Level.INFO, "standing by: " + holder(lease.getSpec()) + " holds the Lease " + key);
      }
      connected = true;
      return true;
    } catch (ApiException e) {
      connected = e.isConflict() || e.isAlreadyExists();
      report(
          connected ? Level.INFO : Level.WARN,
          "cannot take the Lease " + key + ", trying again: " + e.getMessage());
      return false;
    }
  }

  private void take(Lease lease) {
    long until = System.nanoTime() + duration.toNanos() * 2 / 3;
    LeaseSpec spec = lease.getSpec();
    Instant lastLed = spec.getRenewTime() == null ? Instant.EPOCH : spec.getRenewTime().toInstant();
    ZonedDateTime now = ZonedDateTime.now(ZoneOffset.UTC);
    if (!holder(spec).equals(identity.toString())) {
      spec.setAcquireTime(now);
      spec.setLeaseTransitions(requireNonNullElse(spec.getLeaseTransitions(), -1) + 1);
    }
    spec.setHolderIdentity(identity.toString());
    spec.setLeaseDurationSeconds((int) duration.toSeconds());
    spec.setRenewTime(now);
    if (lease.getMetadata().getResourceVersion() == null) {
      api.create(Resource.LEASE, key.namespace(), ArgoJson.tree(lease));
    } else {
      api.update(Resource.LEASE, ArgoJson.tree(lease));
    }
    if (!leadership.moveEnd(until)) {
      leadership = new Leadership(lastLed, until);
    }
    lastMessage = "";
  }

  private void resign() {
    if (!leadership.moveEnd(System.nanoTime())) {
      return;
    }
    try {
      Lease lease = read();
      if (holder(lease.getSpec()).equals(identity.toString())) {
        lease.getSpec().setHolderIdentity("");
        api.update(Resource.LEASE, ArgoJson.tree(lease));
      }
    } catch (ApiException e) {
      LOG.warn("cannot give up the Lease {}: {}", key, e.getMessage());
    }
  }

  private boolean isFree(LeaseSpec spec) {
    if (!spec.equals(observed)) {
      observed = spec.edit().build();
      observedSince = System.nanoTime();
    }
    String holder = holder(spec);
    Duration granted = Duration.ofSeconds(requireNonNullElse(spec.getLeaseDurationSeconds(), 0));
    return holder.isEmpty()
        || holder.equals(identity.toString())
        || identity.seesDead(holder)
        || System.nanoTime() - observedSince > granted.toNanos();
  }

  /** The stored Lease, or a blank one. */
  private Lease read() {
    Lease lease =
        api.get(Resource.LEASE, key)
            .map(found -> ArgoJson.bind(found, Lease.class))
            .orElseGet(Lease::new);
    lease.setMetadata(requireNonNullElse(lease.getMetadata(), new ObjectMeta()));
    lease.getMetadata().setName(key.name());
    lease.setSpec(requireNonNullElse(lease.getSpec(), new LeaseSpec()));
    return lease;
  }

  private static String holder(LeaseSpec spec) {
    return requireNonNullElse(spec.getHolderIdentity(), "");
  }

  private void report(Level level, String message) {
    if (!message.equals(lastMessage)) {
      LOG.atLevel(level).log(message);
      lastMessage = message;
    }
  }
}
