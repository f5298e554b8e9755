package dev.plumbline.controller.kube.lock;

import dev.plumbline.controller.kube.client.Key;
import java.time.Instant;
import java.util.Comparator;

/**
 * A workflow's place in every queue: by priority, then age.
 *
 * @param arrival orders workflows that were created in the same second
 */
record Ticket(Key workflow, String uid, int priority, Instant created, long arrival) {
  static final Comparator<Ticket> ORDER =
      Comparator.comparingInt(Ticket::priority)
          .reversed()
          .thenComparing(Ticket::created)
          .thenComparingLong(Ticket::arrival);
}
