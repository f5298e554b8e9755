package dev.plumbline.controller.rate;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TokenBucketTest {
  @Test
  void refillsAtItsRateAndKeepsAReserve() {
    AtomicLong nanos = new AtomicLong();
    TokenBucket bucket = new TokenBucket(2, 2, nanos::get);
    assertThat(bucket.tryTake(1)).isTrue();
    assertThat(bucket.tryTake(1)).isFalse();
    assertThat(bucket.tryTake(0)).isTrue();
    assertThat(bucket.tryTake(0)).isFalse();
    assertThat(bucket.available()).isZero();
    nanos.addAndGet(500_000_000);
    assertThat(bucket.available()).isOne();
    assertThat(bucket.tryTake(0)).isTrue();
    assertThat(bucket.book(Duration.ofMillis(400))).isEmpty();
    assertThat(bucket.book(Duration.ofSeconds(1))).contains(Duration.ofMillis(500));
    assertThat(bucket.book(Duration.ofSeconds(1))).contains(Duration.ofSeconds(1));
  }
}
