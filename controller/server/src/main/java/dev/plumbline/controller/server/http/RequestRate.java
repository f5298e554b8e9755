package dev.plumbline.controller.server.http;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plumbline.controller.rate.TokenBucket;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** Limits the requests that one address may make in each second. */
public final class RequestRate {
  private static final int MOST_ADDRESSES = 100_000;

  private final int limit;

  /** A bucket that has been idle for a second is full, and so as good as a new one. */
  private final Cache<String, TokenBucket> buckets =
      CacheBuilder.newBuilder()
          .expireAfterAccess(Duration.ofSeconds(1))
          .maximumSize(MOST_ADDRESSES)
          .build();

  /** A limit of 0 is none. */
  public RequestRate(int limit) {
    this.limit = limit;
  }

  /** Counts a request, and refuses it with 429 if it is one too many. */
  public void count(Context http) {
    if (limit <= 0) {
      return;
    }
    TokenBucket bucket =
        buckets
            .asMap()
            .computeIfAbsent(
                http.req().getRemoteAddr(),
                unused -> new TokenBucket(limit, limit, System::nanoTime));
    boolean admitted = bucket.tryTake(0);
    String reset =
        DateTimeFormatter.RFC_1123_DATE_TIME.format(
            OffsetDateTime.now(ZoneOffset.UTC).plusSeconds(1));
    http.header("X-RateLimit-Limit", String.valueOf(limit))
        .header("X-RateLimit-Remaining", String.valueOf(bucket.available()))
        .header("X-RateLimit-Reset", reset);
    if (!admitted) {
      throw ServerError.tooMany(
          http, "more than " + limit + " requests a second from one address (--api-rate-limit)");
    }
  }
}
