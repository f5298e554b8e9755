package dev.plumbline.runtime.kube;

import dev.plumbline.schema.Internal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * The newest known version of each watched object. Answers to our own requests go in at once, so a
 * reader never sees less than it has written, however far the watch lags.
 */
@Internal
public final class ObjectCache {
  /** Told of each change that is news, under the cache's lock, so it must not block. */
  public interface Listener {
    /** An object has appeared (no {@code before}), changed, or gone (no {@code after}). */
    void changed(Key key, @Nullable Stored before, @Nullable Stored after);
  }

  private static final int LARGE_WRITE_BYTES = 16 << 10;
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

  private final String groupLabel;
  private final UnaryOperator<Stored> abridge;
  private final Map<Key, Stored> objects = new HashMap<>();
  private final Map<Key, Map<Key, Stored>> groups = new HashMap<>();
  private final List<Listener> listeners = new ArrayList<>();
  private long watchedVersion;

  /** A cache whose objects can also be found by the value of one label. */
  public ObjectCache(String groupLabel) {
    this(groupLabel, UnaryOperator.identity());
  }

  /** The same, keeping of each object only what {@code abridge} makes of it. */
  public ObjectCache(String groupLabel, UnaryOperator<Stored> abridge) {
    this.groupLabel = groupLabel;
    this.abridge = abridge;
  }

  public synchronized void listen(Listener listener) {
    listeners.add(listener);
  }

  public synchronized Optional<Stored> get(Key key) {
    return Optional.ofNullable(objects.get(key));
  }

  public synchronized List<Stored> all() {
    return List.copyOf(objects.values());
  }

  /** The objects in the key's namespace whose group label is the key's name. */
  public synchronized List<Stored> group(Key key) {
    return List.copyOf(groups.getOrDefault(key, Map.of()).values());
  }

  /** The group that an object belongs to. */
  public Optional<Key> groupOf(Stored object) {
    return object.label(groupLabel).map(object.key()::sibling);
  }

  /** Takes the answer to a request, unless the watch has passed it and may have seen it deleted. */
  public void offer(Stored object) {
    Stored kept = abridged(object);
    synchronized (this) {
      if (kept.version() > watchedVersion) {
        put(kept);
      }
    }
  }

  /**
   * Takes the answer to a write, and if it is large waits a moment for the watch to show it too.
   * Many threads write faster than one reads, and the news of all other objects would queue behind.
   */
  public void offerAtPaceOfWatch(Stored written) {
    offer(written);
    if (written.size() > LARGE_WRITE_BYTES) {
      awaitWatch(written.version());
    }
  }

  private synchronized void awaitWatch(long version) {
    long end = System.nanoTime() + LONGEST_WAIT.toNanos();
    try {
      while (watchedVersion < version && end - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The form in which an object is kept. */
  private Stored abridged(Stored object) {
    return known(object.key(), object.version(), object.uid())
        .orElseGet(() -> abridge.apply(object));
  }

  /** The same for a tree. The watch repeats our own writes, which need not be converted again. */
  Stored abridged(ObjectNode object) {
    return known(Key.of(object), Stored.versionOf(object), Stored.uidOf(object))
        .orElseGet(() -> abridge.apply(new Stored(object)));
  }

  private Optional<Stored> known(Key key, long version, String uid) {
    return get(key).filter(known -> known.version() == version && known.uid().equals(uid));
  }

  /** Reads one object from the API server itself, and learns from the answer. */
  public Optional<Stored> fetch(ApiServer api, ResourceType resource, Key key) {
    long known = get(key).map(Stored::version).orElse(0L);
    Optional<Stored> live = api.get(resource, key).map(Stored::new);
    synchronized (this) {
      live.ifPresentOrElse(this::offer, () -> remove(key, known));
    }
    return live;
  }

  synchronized void watched(Stored object, boolean deleted) {
    if (deleted) {
      remove(object.key(), object.version());
    } else {
      put(object);
    }
    watchedVersion = object.version();
    notifyAll();
  }

  /** Takes a complete list, made at the given version. */
  synchronized void replace(Map<Key, Stored> listed, long version) {
    if (version < watchedVersion) {
      // etcd was restored from a backup, so higher versions no longer mean newer.
      Set.copyOf(objects.keySet()).forEach(key -> remove(key, Long.MAX_VALUE));
    }
    for (Key key : Set.copyOf(objects.keySet())) {
      if (!listed.containsKey(key)) {
        remove(key, version);
      }
    }
    listed.values().forEach(this::put);
    watchedVersion = version;
    notifyAll();
  }

  private void put(Stored object) {
    Stored before = objects.get(object.key());
    if (before != null && before.version() >= object.version()) {
      return;
    }
    if (before != null) {
      ungroup(before);
    }
    objects.put(object.key(), object);
    groupOf(object)
        .ifPresent(
            group ->
                groups
                    .computeIfAbsent(group, unused -> new LinkedHashMap<>(2))
                    .put(object.key(), object));
    listeners.forEach(listener -> listener.changed(object.key(), before, object));
  }

  private void remove(Key key, long upToVersion) {
    Stored before = objects.get(key);
    if (before != null && before.version() <= upToVersion) {
      objects.remove(key);
      ungroup(before);
      listeners.forEach(listener -> listener.changed(key, before, null));
    }
  }

  private void ungroup(Stored object) {
    groupOf(object)
        .ifPresent(
            group ->
                groups.computeIfPresent(
                    group,
                    (unused, members) -> {
                      members.remove(object.key());
                      return members.isEmpty() ? null : members;
                    }));
  }
}
