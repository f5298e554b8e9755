package dev.plumbline.controller.operator.check;

import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Stored;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * The reads of ConfigMaps that are under way, or have just found nothing. Every new workflow looks
 * for its namespace's artifact repositories, and in a burst one read can serve all the workflows
 * that arrived before it.
 */
public final class SharedReads {
  /** Less than a workflow pauses before it looks again for a missing object. */
  private static final Duration LIFETIME = Duration.ofMillis(200);

  private record Read(long beganNanos, CompletableFuture<Optional<Stored>> answer) {}

  private final Cache<Key, Read> reads;

  public SharedReads() {
    this(LIFETIME);
  }

  SharedReads(Duration lifetime) {
    reads = CacheBuilder.newBuilder().maximumSize(1000).expireAfterWrite(lifetime).build();
  }

  Optional<Stored> read(Key configMap, Stored workflow, Supplier<Optional<Stored>> request) {
    Read read = reads.getIfPresent(configMap);
    if (read == null
        || !workflow.phase().isEmpty()
        || read.beganNanos() - workflow.receivedNanos() <= 0) {
      read = new Read(System.nanoTime(), new CompletableFuture<>());
      reads.put(configMap, read);
      // This runs on the caller's thread, and passes a failure on to those who wait.
      read.answer().completeAsync(request, Runnable::run);
    }
    boolean absent = false;
    try {
      Optional<Stored> found = read.answer().join();
      absent = found.isEmpty();
      return found;
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw e;
    } finally {
      if (!absent) {
        reads.asMap().remove(configMap, read);
      }
    }
  }
}
