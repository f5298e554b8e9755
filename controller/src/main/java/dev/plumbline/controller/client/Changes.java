package dev.plumbline.controller.client;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.kube.client.Cache;
import dev.plumbline.controller.kube.client.Informer;
import dev.plumbline.controller.kube.client.Key;
import dev.plumbline.controller.kube.client.Resource;
import dev.plumbline.controller.kube.client.Selection;
import dev.plumbline.controller.kube.client.Stored;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The versions of one object as they come, across breaks in the connection. */
public final class Changes {
  private final Key key;
  private final BlockingQueue<Optional<Stored>> versions = new LinkedBlockingQueue<>();
  private final Informer informer;

  private Changes(Session session, Resource resource, ObjectNode known) {
    key = Key.of(known);
    Cache cache = new Cache(ArgoLabels.WORKFLOW);
    cache.listen((changed, before, after) -> note(after));
    cache.offer(new Stored(known.deepCopy()));
    informer = Informer.start(session.api(), Selection.named(resource, key), cache);
  }

  /** Starts to follow a workflow from this version. */
  public static Changes of(Session session, ObjectNode workflow) {
    return new Changes(session, Resource.WORKFLOW, workflow);
  }

  /** Returns the finished workflow. {@code onChange} sees as many versions as it keeps up with. */
  public ObjectNode untilFinished(Consumer<ObjectNode> onChange) {
    try (informer) {
      while (true) {
        Stored version =
            next()
                .orElseThrow(
                    () ->
                        new Declined(
                            "Workflow '" + key.name() + "' was deleted before it finished"));
        ObjectNode current = Session.readable(version.tree());
        onChange.accept(current);
        if (version.isFinished()) {
          return current;
        }
      }
    }
  }

  public static boolean isFinished(ObjectNode workflowOrPod) {
    return workflowOrPod.at("/status/phase").asString("").matches("Succeeded|Failed|Error");
  }

  static void awaitDeletion(Session session, Resource resource, Key key) {
    session
        .api()
        .get(resource, key)
        .ifPresent(lingering -> new Changes(session, resource, lingering).untilDeleted());
  }

  private void untilDeleted() {
    try (informer) {
      boolean exists = true;
      while (exists) {
        exists = next().isPresent();
      }
    }
  }

  /** A newer version replaces those not yet read, except one that shows the end. */
  private void note(@Nullable Stored version) {
    versions.removeIf(unread -> unread.filter(older -> !older.isFinished()).isPresent());
    versions.add(Optional.ofNullable(version));
  }

  private Optional<Stored> next() {
    try {
      return versions.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }
}
