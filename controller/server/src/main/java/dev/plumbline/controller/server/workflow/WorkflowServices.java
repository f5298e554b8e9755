package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.archive.ArchiveDatabase;
import dev.plumbline.controller.archive.WorkflowArchive;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.live.LiveWorkflows;
import java.util.Optional;

/** What the routes that deal with workflows share. */
public record WorkflowServices(
    ServerContext server,
    LiveWorkflows live,
    Optional<WorkflowArchive> archive,
    WorkflowFinder finder,
    ManifestLint linter,
    Submissions submissions) {

  /** Starts the cache, and connects to the database in the background. */
  public static WorkflowServices start(ServerContext server) {
    String instanceId = server.config().instanceId();
    Optional<ArchiveDatabase> database =
        ArchiveDatabase.open(server.config().controller().persistence(), instanceId, server::secret)
            .map(server::closing);
    Optional<WorkflowArchive> archive = database.map(ArchiveDatabase::workflows);
    NodeStorage nodes = database.isPresent() ? database.get().nodes() : NodeStorage.IN_OBJECT;
    LiveWorkflows live =
        new LiveWorkflows(server.api(), server.managedNamespace(), archive.isPresent());
    server.closing(live.start(instanceId));
    WorkflowFinder finder = new WorkflowFinder(server, live, archive, nodes);
    ManifestLint linter = new ManifestLint(server);
    return new WorkflowServices(
        server, live, archive, finder, linter, new Submissions(instanceId, finder, linter, live));
  }
}
