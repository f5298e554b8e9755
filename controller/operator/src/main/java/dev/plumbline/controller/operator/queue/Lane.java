package dev.plumbline.controller.operator.queue;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The keys that wait for one set of workers. Namespaces take turns, those with the fewest workers
 * first, and within a namespace it is first come, first served. It is not thread-safe.
 */
final class Lane<K> {
  private final int workers;
  private final int spareWorkers;
  private final Function<K, String> namespaceOf;

  /** By namespace, in the order of their turns. No set is empty. */
  private final Map<String, Set<K>> waiting = new LinkedHashMap<>();

  private final Map<String, Integer> busyByNamespace = new HashMap<>();
  private int busy;

  /** The spare workers serve only a namespace that has no worker, so none can take them all. */
  Lane(int workers, int spareWorkers, Function<K, String> namespaceOf) {
    this.workers = workers;
    this.spareWorkers = spareWorkers;
    this.namespaceOf = namespaceOf;
  }

  /** A key that is waiting already keeps its place. */
  void add(K key) {
    waiting.computeIfAbsent(namespaceOf.apply(key), unused -> new LinkedHashSet<>()).add(key);
  }

  void remove(K key) {
    waiting.computeIfPresent(
        namespaceOf.apply(key), (unused, keys) -> keys.remove(key) && keys.isEmpty() ? null : keys);
  }

  boolean hasWaiting() {
    return !waiting.isEmpty();
  }

  /** Takes the key whose turn it is, if a worker is free for it. Call {@link #release} after it. */
  Optional<K> take() {
    K next = null;
    int fewest = Integer.MAX_VALUE;
    for (Map.Entry<String, Set<K>> namespace : waiting.entrySet()) {
      int own = busyByNamespace.getOrDefault(namespace.getKey(), 0);
      if (own < fewest) {
        next = namespace.getValue().iterator().next();
        fewest = own;
      }
      if (fewest == 0) {
        break;
      }
    }
    if (next == null || busy >= workers + (fewest == 0 ? spareWorkers : 0)) {
      return Optional.empty();
    }
    remove(next);
    busy++;
    busyByNamespace.merge(namespaceOf.apply(next), 1, Integer::sum);
    return Optional.of(next);
  }

  /** Frees the worker of a key, and sends its namespace to the back. */
  void release(K key) {
    String namespace = namespaceOf.apply(key);
    busy--;
    busyByNamespace.computeIfPresent(namespace, (unused, count) -> count == 1 ? null : count - 1);
    Set<K> keys = waiting.remove(namespace);
    if (keys != null) {
      waiting.put(namespace, keys);
    }
  }
}
