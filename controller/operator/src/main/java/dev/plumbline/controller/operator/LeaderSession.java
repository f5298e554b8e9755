package dev.plumbline.controller.operator;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.archive.sql.DatabaseSecrets;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.operator.archive.ArchiveLoop;
import dev.plumbline.controller.operator.archive.RowSweeper;
import dev.plumbline.controller.operator.cache.AbridgedCache;
import dev.plumbline.controller.operator.config.LiveConfig;
import dev.plumbline.controller.operator.cron.CronLoop;
import dev.plumbline.controller.operator.journal.Journals;
import dev.plumbline.controller.operator.lock.DatabaseLocks;
import dev.plumbline.controller.operator.metrics.ControllerMetrics;
import dev.plumbline.controller.operator.persistence.LiveDatabase;
import dev.plumbline.controller.operator.persistence.NodeOffloading;
import dev.plumbline.controller.operator.registry.RegistryLookup;
import dev.plumbline.controller.operator.workflow.EventRecorder;
import dev.plumbline.controller.operator.workflow.OperatorContext;
import dev.plumbline.controller.operator.workflow.WorkflowLoop;
import dev.plumbline.controller.plan.input.Abridged;
import dev.plumbline.controller.pod.ImageLookup;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Informer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.ObjectCache;
import dev.plumbline.runtime.kube.Selection;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The work of one period as leader. It starts from fresh lists and shares nothing with an earlier
 * one, as another leader may have changed anything in between.
 */
final class LeaderSession implements AutoCloseable {
  private final OperatorContext context;
  private final List<Informer> informers;
  private final WorkflowLoop workflows;
  private final DatabaseLocks databaseLocks;
  private final CronLoop crons;
  private final LiveDatabase database;
  private final ArchiveLoop archive;
  private final RowSweeper sweeper;
  private final Duration stallTime;
  private volatile @Nullable ControllerConfig applied;

  /** Starts to fill the caches; {@link #advance} starts the work. */
  LeaderSession(
      ApiServer api,
      BooleanSupplier leads,
      ControllerOptions options,
      @Nullable String instanceId,
      LiveConfig config,
      ControllerMetrics metrics,
      Instant runningSince) {
    stallTime = options.stallTime();
    long heap = Runtime.getRuntime().maxMemory();
    Clock clock = Clock.system(ZoneId.systemDefault());
    DatabaseSecrets secrets = name -> api.get(Resource.SECRET, new Key(options.namespace(), name));
    database =
        new LiveDatabase(
            () -> config.current().persistence(),
            Objects.requireNonNullElse(instanceId, ""),
            secrets);
    context =
        new OperatorContext(
            api,
            new AbridgedCache(api, Resource.WORKFLOW, ArgoLabels.CRON_WORKFLOW, heap / 16),
            AbridgedCache.ofChildren(ArgoLabels.WORKFLOW, Abridged::pod),
            AbridgedCache.ofChildren(ArgoLabels.WORKFLOW, Abridged::taskResult),
            config,
            options.namespace(),
            new EventRecorder(api, options.eventRate(), metrics, clock),
            metrics,
            clock,
            options.registryEntrypoints() ? RegistryLookup.through(api, clock) : ImageLookup.NONE,
            new NodeOffloading(database, options.offloading().always(), heap / 16));
    AbridgedCache cronCache =
        new AbridgedCache(api, Resource.CRON_WORKFLOW, ArgoLabels.INSTANCE_ID, heap / 64);
    Key lease = new Key(options.namespace(), Controller.leaseName(instanceId));
    Journals journals = new Journals(api, lease, context.workflows(), System::nanoTime);
    workflows = new WorkflowLoop(context, journals, options.workers());
    databaseLocks =
        new DatabaseLocks(
            () -> Optional.ofNullable(config.current().lockDatabase()),
            secrets,
            leads,
            clock,
            metrics);
    crons = new CronLoop(context, cronCache, runningSince);
    String scope = options.namespaced() ? options.namespace() : "";
    archive = new ArchiveLoop(context, database);
    sweeper = new RowSweeper(context, database, scope, options.offloading().keptFor());
    String ours =
        instanceId == null
            ? "!" + ArgoLabels.INSTANCE_ID
            : ArgoLabels.INSTANCE_ID + "=" + instanceId;
    informers =
        List.of(
            watch(Resource.WORKFLOW, scope, ours, context.workflows()),
            watch(Resource.CRON_WORKFLOW, scope, ours, cronCache.objects()),
            watch(Resource.POD, scope, ArgoLabels.WORKFLOW, context.pods()),
            watch(Resource.TASK_RESULT, scope, ArgoLabels.WORKFLOW, context.taskResults()));
  }

  /** Starts the work once the caches are full, and passes on later changes of configuration. */
  void advance() {
    ControllerConfig config = context.config().current();
    if (applied == null) {
      if (!informers.stream().allMatch(Informer::isSynced)) {
        return;
      }
      archive.start();
      sweeper.reconfigure();
      workflows.start();
      databaseLocks.start(workflows.locks());
      crons.start();
    } else if (!config.equals(applied)) {
      workflows.reconfigure();
      databaseLocks.refresh();
      crons.reconfigure();
      archive.reconfigure();
      sweeper.reconfigure();
    }
    applied = config;
  }

  boolean isWorking() {
    return applied != null;
  }

  /** Why no work, or not all of it, gets done. */
  Optional<String> fault() {
    if (!informers.stream().allMatch(Informer::isAlive)) {
      return Optional.of("a watch has died");
    }
    return Stream.concat(
            workflows.stalledFor(stallTime).stream(), crons.stalledFor(stallTime).stream())
        .findFirst()
        .map(key -> "work on " + key + " has been stuck for " + stallTime.toSeconds() + " s");
  }

  long workflowsIn(String phase) {
    return context.workflows().all().stream().filter(each -> each.phase().equals(phase)).count();
  }

  @Override
  public void close() {
    crons.close();
    workflows.close();
    archive.close();
    sweeper.close();
    database.close();
    databaseLocks.close();
    context.events().close();
    informers.forEach(Informer::close);
  }

  private Informer watch(Resource resource, String namespace, String labels, ObjectCache cache) {
    return Informer.start(context.api(), Selection.labelled(resource, namespace, labels), cache);
  }
}
