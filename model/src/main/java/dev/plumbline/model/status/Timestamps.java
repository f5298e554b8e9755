package dev.plumbline.model.status;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * Kubernetes stores times in whole seconds, so a finer one would not equal itself once read back.
 */
public final class Timestamps {
  private Timestamps() {}

  public static @Nullable Instant wholeSeconds(@Nullable Instant time) {
    return time == null ? null : time.truncatedTo(ChronoUnit.SECONDS);
  }
}
