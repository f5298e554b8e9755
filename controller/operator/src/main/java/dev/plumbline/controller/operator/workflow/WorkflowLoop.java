package dev.plumbline.controller.operator.workflow;

import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.operator.check.SharedReads;
import dev.plumbline.controller.operator.journal.Journals;
import dev.plumbline.controller.operator.lock.LockManager;
import dev.plumbline.controller.operator.queue.Sharing;
import dev.plumbline.controller.operator.queue.WorkQueue;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.ObjectCache;
import dev.plumbline.runtime.kube.Stored;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which workflow is reconciled when. */
public final class WorkflowLoop implements AutoCloseable {
  /** A pod's end is acted on at once. Its other changes wait this long, to share one write. */
  private static final Duration PROGRESS_DELAY = Duration.ofSeconds(1);

  private static final Duration SEMAPHORE_RECHECK = Duration.ofSeconds(3);
  private static final Duration RETENTION_DELAY = Duration.ofSeconds(1);
  private static final Duration FINISHED_SPACING = Duration.ofMillis(5);

  /** The heap that a large pass may need, with its share of the caches. */
  private static final long HEAP_PER_LARGE_PASS = 256L << 20;

  private final OperatorContext context;
  private final WorkQueue<Key> queue;
  private final WorkQueue<String> retention;
  private final WorkQueue<LockManager> semaphores;
  private final LockManager locks;
  private final ReconcileState state;
  private final Set<Key> retried = ConcurrentHashMap.newKeySet();

  /** Takes caches that are still empty. */
  public WorkflowLoop(OperatorContext context, Journals journals, int workers) {
    this.context = context;
    Set<Key> costly = ConcurrentHashMap.newKeySet();
    Sharing<Key> sharing =
        new Sharing<>(workers, Key::namespace, largePassesAtOnce(workers), costly::contains);
    this.queue =
        new WorkQueue<>(
            "workflow", sharing, (key, large) -> reconcile(key, large), context.metrics());
    this.retention =
        new WorkQueue<String>(
            "retention", Sharing.oneWorker(), new Retention(context)::enforce, context.metrics());
    this.semaphores =
        new WorkQueue<LockManager>(
            "semaphore", Sharing.oneWorker(), this::recheckSizes, context.metrics());
    this.locks = new LockManager(key -> wake(key, Duration.ZERO));
    this.state =
        new ReconcileState(
            new WorkflowStore(context, queue::add),
            journals,
            locks,
            new ConcurrentHashMap<>(),
            new SucceededWorkflows(context.workflowCache()),
            new UnstartedPods(context.pods()),
            new CompletedPods(context, queue::isBacklogged),
            new SharedReads(),
            new Checkpoints(),
            costly);
  }

  /** As many as fit the heap, leaving a processor to the small passes. */
  private static int largePassesAtOnce(int workers) {
    Runtime runtime = Runtime.getRuntime();
    long fitting =
        Math.min(runtime.maxMemory() / HEAP_PER_LARGE_PASS, runtime.availableProcessors() - 1L);
    return (int) Math.max(1, Math.min(workers, fitting));
  }

  /** Begins work; the caches must be full. Nothing is planned before all locks are rebuilt. */
  public void start() {
    boolean isolated = context.config().current().namespaceIsolation();
    oldestFirst()
        .filter(workflow -> !workflow.isFinished())
        .forEach(workflow -> locks.restore(workflow, isolated));
    reconfigure();
    context.workflows().listen(this::workflowChanged);
    context.pods().listen(this::podChanged);
    context
        .taskResults()
        .listen((key, was, is) -> wakeOwner(context.taskResults(), is, Duration.ZERO));

    // Finished workflows need only cleaning up, and must not hold up new ones.
    Duration delay = Duration.ZERO;
    for (Stored workflow : oldestFirst().toList()) {
      delay = delay.plus(workflow.isFinished() ? FINISHED_SPACING : Duration.ZERO);
      queue.addAfter(workflow.key(), workflow.isFinished() ? delay : Duration.ZERO);
    }
    semaphores.add(locks);
  }

  public LockManager locks() {
    return locks;
  }

  /** Applies the limits of the current configuration. */
  public void reconfigure() {
    ControllerConfig config = context.config().current();
    locks.limit(config.parallelism(), config.namespaceParallelism());
    config.retention().keySet().forEach(retention::add);
  }

  /** The workflows whose pass began at least that long ago, and has not come to an end. */
  public List<Key> stalledFor(Duration time) {
    return queue.stalledFor(time);
  }

  @Override
  public void close() {
    state.journals().drain(queue::add);
    semaphores.close();
    retention.close();
    queue.close();
    state.completedPods().close();
    context.metrics().declared().forgetAll();
  }

  private Stream<Stored> oldestFirst() {
    return context.workflows().all().stream().sorted(Comparator.comparing(Stored::created));
  }

  private void recheckSizes(LockManager manager) {
    manager.recheckSizes();
    semaphores.addAfter(manager, SEMAPHORE_RECHECK);
  }

  private void workflowChanged(Key key, @Nullable Stored was, @Nullable Stored is) {
    if (is == null) {
      // Forgetting it is cheap, and frees its locks.
      state.costly().remove(key);
    } else if (is.isFinished()) {
      retention.addAfter(is.phase(), RETENTION_DELAY);
    } else if (was != null && was.isFinished()) {
      retried.add(key);
    }
    if (!state.store().isWriting(key)) {
      queue.add(key);
    }
  }

  private void podChanged(Key key, @Nullable Stored was, @Nullable Stored is) {
    if (is == null) {
      wakeOwner(context.pods(), was, Duration.ZERO);
    } else if (!isOwnChange(was, is)) {
      wakeOwner(context.pods(), is, is.isFinished() ? Duration.ZERO : PROGRESS_DELAY);
    }
  }

  /** The controller itself creates pods and labels them as completed, so neither needs a pass. */
  private static boolean isOwnChange(@Nullable Stored was, Stored is) {
    return was == null
        ? is.phase().equals("Pending")
        : was.isFinished() && !CompletedPods.isLabelled(was) && CompletedPods.isLabelled(is);
  }

  private void wakeOwner(ObjectCache cache, @Nullable Stored child, Duration delay) {
    if (child != null) {
      cache.groupOf(child).ifPresent(owner -> wake(owner, delay));
    }
  }

  private void wake(Key workflow, Duration delay) {
    state.checkpoints().noteChange(workflow);
    queue.addAfter(workflow, delay);
  }

  private void reconcile(Key key, boolean large) {
    long start = System.nanoTime();
    try {
      context
          .workflowCache()
          .whole(key)
          .ifPresentOrElse(workflow -> reconcile(workflow, large), () -> forget(key));
    } catch (ApiException e) {
      if (e.isConflict() || e.isNotFound()) {
        // Somebody else has changed the workflow: plan again from their version.
        context.workflows().fetch(context.api(), Resource.WORKFLOW, key);
      }
      // The pause after a failed clean-up must not put a save off.
      state
          .journals()
          .timeUntilSave(key)
          .filter(delay -> !delay.isZero())
          .ifPresent(delay -> queue.addAfter(key, delay));
      throw e;
    }
    context.metrics().timeReconcile(Duration.ofNanos(System.nanoTime() - start));
  }

  private void reconcile(Stored workflow, boolean large) {
    if (workflow.phase().isEmpty()) {
      context.config().catchUpWith(workflow);
      ControllerConfig config = context.config().current();
      locks.limit(config.parallelism(), config.namespaceParallelism());
    }
    if (!context.config().covers(workflow)) {
      return;
    }
    if (retried.contains(workflow.key())) {
      new Children(context, workflow).refresh();
      retried.remove(workflow.key());
    }
    new Reconciliation(context, state, workflow, large)
        .run()
        .ifPresent(delay -> queue.addAfter(workflow.key(), delay));
  }

  private void forget(Key key) {
    state.forget(key);
    context.metrics().declared().forget(key);
    retried.remove(key);
  }
}
