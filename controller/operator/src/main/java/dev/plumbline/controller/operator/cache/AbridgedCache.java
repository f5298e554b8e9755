package dev.plumbline.controller.operator.cache;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plumbline.controller.plan.input.Abridged;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.ObjectCache;
import dev.plumbline.runtime.kube.ResourceType;
import dev.plumbline.runtime.kube.Stored;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tools.jackson.databind.node.ObjectNode;

/**
 * A cache of Workflows or CronWorkflows in which the large ones are abridged. Those last used are
 * also kept whole, up to a total size, and the others are read from the API server when needed.
 */
public final class AbridgedCache {
  private static final int LARGE_WORKFLOW_BYTES = 16 << 10;
  private static final int LARGE_CHILD_BYTES = 4 << 10;

  private final ApiServer api;
  private final ResourceType resource;
  private final ObjectCache objects;
  private final Cache<Key, Stored> recent;

  /** Takes the bytes that whole objects may fill. */
  public AbridgedCache(ApiServer api, ResourceType resource, String groupLabel, long capacity) {
    this.api = api;
    this.resource = resource;
    this.recent =
        CacheBuilder.newBuilder()
            // More segments would each get only a part of the capacity.
            .concurrencyLevel(1)
            .maximumWeight(capacity)
            .weigher((Key key, Stored whole) -> whole.size())
            .build();
    this.objects = new ObjectCache(groupLabel, this::abridge);
  }

  /** A cache of pods or task results, of which the planner needs only the abridged form. */
  public static ObjectCache ofChildren(String groupLabel, UnaryOperator<ObjectNode> abridge) {
    return new ObjectCache(
        groupLabel,
        whole ->
            whole.size() > LARGE_CHILD_BYTES
                ? whole.reducedTo(abridge.apply(whole.tree()))
                : whole);
  }

  /** All the objects, whole or abridged. */
  public ObjectCache objects() {
    return objects;
  }

  /** The whole object, at least as new as the one in {@link #objects}. */
  public Optional<Stored> whole(Key key) {
    Stored cached = objects.get(key).orElse(null);
    if (cached == null || cached.label(Abridged.MARK).isEmpty()) {
      return Optional.ofNullable(cached);
    }
    return recent(cached).or(() -> objects.fetch(api, resource, key).map(this::remember));
  }

  private Stored abridge(Stored whole) {
    return whole.size() > LARGE_WORKFLOW_BYTES
        ? whole.reducedTo(Abridged.workflow(remember(whole).tree()))
        : whole;
  }

  private Optional<Stored> recent(Stored cached) {
    return Optional.ofNullable(recent.getIfPresent(cached.key()))
        .filter(whole -> whole.version() == cached.version() && whole.uid().equals(cached.uid()));
  }

  private synchronized Stored remember(Stored whole) {
    Stored before = recent.getIfPresent(whole.key());
    // The watch may bring a version that our own write has already replaced.
    if (before == null || before.version() <= whole.version()) {
      recent.put(whole.key(), whole);
    }
    return whole;
  }
}
