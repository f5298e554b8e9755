package dev.plumbline.runtime.kube;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.schema.Internal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.node.ObjectNode;

/** Keeps a cache current: lists, watches from there, and lists again when the watch has expired. */
@Internal
public final class Informer implements AutoCloseable {
  /** Keeps what the informer reads. It is called on one thread, and takes over the trees. */
  public interface Receiver {
    /** Starts afresh: {@code list} hands over every object, and returns the list's version. */
    void relist(ToLongFunction<Consumer<ObjectNode>> list);

    void watched(ObjectNode object, boolean deleted);
  }

  private record CacheReceiver(ObjectCache cache) implements Receiver {
    @Override
    public void relist(ToLongFunction<Consumer<ObjectNode>> list) {
      Map<Key, Stored> listed = new LinkedHashMap<>();
      long version = list.applyAsLong(item -> listed.put(Key.of(item), cache.abridged(item)));
      cache.replace(listed, version);
    }

    @Override
    public void watched(ObjectNode object, boolean deleted) {
      cache.watched(cache.abridged(object), deleted);
    }
  }

  private static final Logger LOG = LoggerFactory.getLogger(Informer.class);
  private static final Duration WATCH_LENGTH = Duration.ofMinutes(2);
  private static final Duration SILENCE_ALLOWANCE = Duration.ofSeconds(20);

  /** A watch that ends sooner than this has failed, even if it ends cleanly, as behind a proxy. */
  private static final Duration HEALTHY_WATCH = Duration.ofSeconds(10);

  /** A page is held in memory whole, and each of its objects may take 1.5 MiB. */
  private static final int PAGE_SIZE = 50;

  private static final long UNLISTED = -1;

  private final ApiServer api;
  private final Selection selection;
  private final Receiver receiver;
  private final Thread thread;
  private final RetryBackoff backoff =
      new RetryBackoff(Duration.ofMillis(200), Duration.ofSeconds(5));
  private volatile boolean synced;
  private volatile boolean closed;
  private volatile @Nullable InputStream stream;
  private long version = UNLISTED;
  private String lastProblem = "";

  private Informer(ApiServer api, Selection selection, Receiver receiver) {
    this.api = api;
    this.selection = selection;
    this.receiver = receiver;
    this.thread = new Thread(this::run, "watch-" + selection.resource().kind());
  }

  public static Informer start(ApiServer api, Selection selection, ObjectCache cache) {
    return start(api, selection, new CacheReceiver(cache));
  }

  public static Informer start(ApiServer api, Selection selection, Receiver receiver) {
    Informer informer = new Informer(api, selection, receiver);
    informer.thread.setDaemon(true);
    informer.thread.start();
    return informer;
  }

  /** Whether the first list is in the cache. */
  public boolean isSynced() {
    return synced;
  }

  public boolean isAlive() {
    return thread.isAlive();
  }

  @Override
  public void close() {
    closed = true;
    thread.interrupt();
    hangUp(stream);
  }

  private void run() {
    while (!closed) {
      try {
        if (version == UNLISTED) {
          list();
        }
        watch();
      } catch (IOException | RuntimeException e) {
        recover(e);
      }
      backoff.sleep();
    }
  }

  private void list() {
    receiver.relist(
        each -> {
          version = api.list(selection, PAGE_SIZE, item -> each.accept(withKind(item)));
          return version;
        });
    synced = true;
  }

  private void watch() throws IOException {
    InputStream events =
        api.watch(
            selection,
            "allowWatchBookmarks=true&resourceVersion=%s&timeoutSeconds=%s"
                .formatted(version, WATCH_LENGTH.toSeconds()));
    stream = events;
    long opened = System.nanoTime();
    // The server ends a watch on time; one that outlives that has lost its connection.
    CompletableFuture.delayedExecutor(
            WATCH_LENGTH.plus(SILENCE_ALLOWANCE).toSeconds(), TimeUnit.SECONDS)
        .execute(() -> hangUp(events));
    try (BufferedReader lines = new BufferedReader(new InputStreamReader(events, UTF_8))) {
      String line;
      while (!closed && (line = lines.readLine()) != null) {
        handle(line);
      }
    } finally {
      if (System.nanoTime() - opened > HEALTHY_WATCH.toNanos()) {
        backoff.reset();
      }
    }
  }

  private void handle(String line) {
    WatchLine event;
    try {
      event = WatchLine.parse(line);
    } catch (ApiException e) {
      version = UNLISTED;
      throw e;
    }
    version = Stored.versionOf(event.object());
    lastProblem = "";
    if (!event.type().equals("BOOKMARK")) {
      receiver.watched(withKind(event.object()), event.type().equals("DELETED"));
    }
  }

  /** The items of a list of a built-in kind do not name their kind. */
  private ObjectNode withKind(ObjectNode object) {
    ResourceType resource = selection.resource();
    return object.put("apiVersion", resource.apiVersion()).put("kind", resource.kind());
  }

  private void recover(Exception failure) {
    if (closed) {
      return;
    }
    String problem = String.valueOf(failure.getMessage());
    if (failure instanceof ApiException refusal && refusal.code() != ApiException.NO_ANSWER) {
      // The version is too old for the server, or too new.
      version = refusal.code() == 410 || refusal.code() == 504 ? UNLISTED : version;
      problem += refusal.isNotFound() ? "; are the CRDs installed?" : "";
    }
    if (!problem.equals(lastProblem)) {
      LOG.warn("cannot watch {}s, trying again: {}", selection.resource().kind(), problem);
      lastProblem = problem;
    }
  }

  private static void hangUp(@Nullable InputStream events) {
    try {
      if (events != null) {
        events.close();
      }
    } catch (IOException e) {
      LOG.debug("a watch did not close cleanly", e);
    }
  }
}
