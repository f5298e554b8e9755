package dev.plumbline.controller.rate;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;

/** A rate limit that starts full and allows bursts. */
public final class TokenBucket {
  private final double perSecond;
  private final int burst;
  private final LongSupplier nanoTime;
  private double tokens;
  private long countedAt;

  public TokenBucket(double perSecond, int burst, LongSupplier nanoTime) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.nanoTime = nanoTime;
    this.tokens = burst;
    this.countedAt = nanoTime.getAsLong();
  }

  /** Takes a token if that leaves at least {@code reserve} for more important callers. */
  public synchronized boolean tryTake(int reserve) {
    refill();
    if (tokens < reserve + 1) {
      return false;
    }
    tokens--;
    return true;
  }

  /** Books the next token if it comes soon enough, and gives the time until then. */
  public synchronized Optional<Duration> book(Duration patience) {
    refill();
    double nanos = Math.max(0, (1 - tokens) / perSecond * 1e9);
    if (nanos > (double) Math.max(0, patience.toNanos())) {
      return Optional.empty();
    }
    tokens--;
    return Optional.of(Duration.ofNanos((long) nanos));
  }

  /** How many tokens could be taken now. */
  public synchronized int available() {
    refill();
    return (int) Math.max(0, tokens);
  }

  private void refill() {
    long now = nanoTime.getAsLong();
    tokens = Math.min(burst, tokens + (now - countedAt) / 1e9 * perSecond);
    countedAt = now;
  }
}
