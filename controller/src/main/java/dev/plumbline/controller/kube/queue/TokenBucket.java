package dev.plumbline.controller.kube.queue;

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
    long now = nanoTime.getAsLong();
    tokens = Math.min(burst, tokens + (now - countedAt) / 1e9 * perSecond);
    countedAt = now;
    if (tokens < reserve + 1) {
      return false;
    }
    tokens--;
    return true;
  }
}
