package dev.plumbline.controller.kube.lease;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.kube.client.ApiException;
import dev.plumbline.controller.kube.client.ApiServer;
import dev.plumbline.controller.kube.client.Key;
import dev.plumbline.controller.kube.client.Resource;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One candidate for a Lease. Time is measured on this process's own clock, so the clocks of
 * different machines need not agree. A leader stops a third of the duration before others may
 * start.
 */
public final class Election {
  private static final Logger LOG = LoggerFactory.getLogger(Election.class);
  private static final DateTimeFormatter MICRO_TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSSX").withZone(ZoneOffset.UTC);

  private final ApiServer api;
  private final Key key;
  private final Duration duration;
  private final Identity identity = Identity.ofThisProcess();
  private volatile long leadsUntil = System.nanoTime();
  private long renewAt = System.nanoTime();
  private JsonNode observed = ArgoJson.mapper().missingNode();
  private long observedSince;
  private Instant lastLed = Instant.MIN;
  private String lastNews = "";

  public Election(ApiServer api, Key key, Duration duration) {
    this.api = api.withTimeout(duration.dividedBy(2));
    this.key = key;
    this.duration = duration;
  }

  public boolean isLeading() {
    return leadsUntil - System.nanoTime() > 0;
  }

  /** When the previous leader was last heard of, by its own clock. */
  public Instant lastLed() {
    return lastLed;
  }

  /** Takes or renews the Lease if that is due; call it often. Says whether the server answered. */
  public boolean campaign() {
    long now = System.nanoTime();
    if (isLeading() && renewAt - now > 0) {
      return true;
    }
    try {
      Optional<ObjectNode> lease = api.get(Resource.LEASE, key);
      if (lease.isEmpty()) {
        api.create(Resource.LEASE, key.namespace(), claim(blankLease()));
      } else if (isFree(lease.get().path("spec"))) {
        api.update(Resource.LEASE, claim(lease.get()));
      } else {
        leadsUntil = now;
        report("standing by: " + holder(lease.get().path("spec")) + " holds the Lease " + key);
        return true;
      }
      leadsUntil = now + duration.toNanos() * 2 / 3;
      renewAt = now + duration.toNanos() / 6;
      lastNews = "";
      return true;
    } catch (ApiException e) {
      report("cannot take the Lease " + key + ", trying again: " + e.getMessage());
      return e.isConflict() || e.isAlreadyExists();
    }
  }

  /** Gives the Lease up, so that a standby takes over at once. */
  public void resign() {
    leadsUntil = System.nanoTime();
    try {
      ObjectNode lease = api.get(Resource.LEASE, key).orElseGet(this::blankLease);
      if (holder(lease.path("spec")).equals(identity.toString())) {
        lease.withObjectProperty("spec").put("holderIdentity", "");
        api.update(Resource.LEASE, lease);
      }
    } catch (ApiException e) {
      LOG.warn("cannot give up the Lease {}: {}", key, e.getMessage());
    }
  }

  private boolean isFree(JsonNode spec) {
    if (!spec.equals(observed)) {
      observed = spec.deepCopy();
      observedSince = System.nanoTime();
    }
    String holder = holder(spec);
    Duration granted = Duration.ofSeconds(spec.path("leaseDurationSeconds").asInt(0));
    return holder.isEmpty()
        || holder.equals(identity.toString())
        || identity.seesDead(holder)
        || System.nanoTime() - observedSince > granted.toNanos();
  }

  private ObjectNode claim(ObjectNode lease) {
    ObjectNode spec = lease.withObjectProperty("spec");
    String now = MICRO_TIME.format(Instant.now());
    if (!isLeading() && spec.hasNonNull("renewTime")) {
      lastLed = Instant.parse(spec.path("renewTime").asString());
    }
    if (!holder(spec).equals(identity.toString())) {
      spec.put("acquireTime", now);
      spec.put("leaseTransitions", spec.path("leaseTransitions").asInt(-1) + 1);
    }
    spec.put("holderIdentity", identity.toString());
    spec.put("leaseDurationSeconds", duration.toSeconds());
    spec.put("renewTime", now);
    return lease;
  }

  private ObjectNode blankLease() {
    ObjectNode lease = ArgoJson.mapper().createObjectNode();
    lease.putObject("metadata").put("name", key.name());
    return lease;
  }

  private static String holder(JsonNode spec) {
    return spec.path("holderIdentity").asString("");
  }

  private void report(String news) {
    if (!news.equals(lastNews)) {
      LOG.info(news);
      lastNews = news;
    }
  }
}
