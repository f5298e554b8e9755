package dev.plumbline.controller.kube;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.kube.client.ApiServer;
import dev.plumbline.controller.kube.client.Cache;
import dev.plumbline.controller.kube.client.Informer;
import dev.plumbline.controller.kube.client.Resource;
import dev.plumbline.controller.kube.client.Selection;
import dev.plumbline.controller.kube.config.LiveConfig;
import dev.plumbline.controller.kube.cron.CronLoop;
import dev.plumbline.controller.kube.metrics.Metrics;
import dev.plumbline.controller.kube.workflow.Events;
import dev.plumbline.controller.kube.workflow.Surroundings;
import dev.plumbline.controller.kube.workflow.WorkflowLoop;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken spell as leader. It starts from fresh lists and shares nothing with an earlier one,
 * as another leader may have changed anything in between.
 */
final class Term implements AutoCloseable {
  private final Surroundings around;
  private final List<Informer> informers;
  private final WorkflowLoop workflows;
  private final CronLoop crons;
  private volatile @Nullable ControllerConfig applied;

  /** Starts to fill the caches; {@link #advance} starts the work. */
  Term(
      ApiServer api,
      ControllerOptions options,
      @Nullable String instanceId,
      LiveConfig config,
      Metrics metrics,
      Instant onDutySince) {
    Clock clock = Clock.system(ZoneId.systemDefault());
    around =
        new Surroundings(
            api,
            new Cache(ArgoLabels.CRON_WORKFLOW),
            new Cache(ArgoLabels.WORKFLOW),
            new Cache(ArgoLabels.WORKFLOW),
            config,
            options.namespace(),
            new Events(api, options.eventRate(), metrics, clock),
            metrics,
            clock);
    Cache cronCache = new Cache(ArgoLabels.INSTANCE_ID);
    workflows = new WorkflowLoop(around, options.workers());
    crons = new CronLoop(around, cronCache, onDutySince);
    String scope = options.namespaced() ? options.namespace() : "";
    String ours =
        instanceId == null
            ? "!" + ArgoLabels.INSTANCE_ID
            : ArgoLabels.INSTANCE_ID + "=" + instanceId;
    informers =
        List.of(
            watch(Resource.WORKFLOW, scope, ours, around.workflows()),
            watch(Resource.CRON_WORKFLOW, scope, ours, cronCache),
            watch(Resource.POD, scope, ArgoLabels.WORKFLOW, around.pods()),
            watch(Resource.TASK_RESULT, scope, ArgoLabels.WORKFLOW, around.taskResults()));
  }

  /** Starts the work once the caches are full, and passes on later changes of configuration. */
  void advance() {
    ControllerConfig config = around.config().current();
    if (applied == null) {
      if (!informers.stream().allMatch(Informer::isSynced)) {
        return;
      }
      workflows.start();
      crons.start();
    } else if (!config.equals(applied)) {
      workflows.reconfigure();
      crons.reconfigure();
    }
    applied = config;
  }

  boolean isWorking() {
    return applied != null;
  }

  boolean isHealthy() {
    return informers.stream().allMatch(Informer::isAlive);
  }

  long workflowsIn(String phase) {
    return around.workflows().all().stream().filter(each -> each.phase().equals(phase)).count();
  }

  @Override
  public void close() {
    crons.close();
    workflows.close();
    around.events().close();
    informers.forEach(Informer::close);
  }

  private Informer watch(Resource resource, String namespace, String labels, Cache cache) {
    return Informer.start(around.api(), Selection.labelled(resource, namespace, labels), cache);
  }
}
