package dev.plumbline.controller.backend;

import dev.plumbline.controller.api.ArchiveMarks;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.client.LogQuery;
import dev.plumbline.controller.client.NodeSelector;
import dev.plumbline.controller.client.ObjectWatch;
import dev.plumbline.controller.client.Query;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiJson;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.RetryBackoff;
import java.io.InputStream;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The verbs as calls of Argo's REST API. The server decides the controller instance. */
public record ServerBackend(ServerConnection server, String namespace, Consumer<String> notes)
    implements Backend {
  private static final String NODES = "nodeFieldSelector";
  private static final int NOT_IMPLEMENTED = 501;

  private record LogLine(@Nullable String podName, @Nullable String content) {}

  public ArchiveClient archive() {
    return new ArchiveClient(server, namespace);
  }

  public ServerDownloads downloads() {
    return new ServerDownloads(server);
  }

  /** Whether {@link #find} had to take a workflow from the archive. */
  public static boolean isFromArchive(JsonNode workflow) {
    return ArchiveMarks.PERSISTED.equals(
        WorkflowView.of(workflow).metadata().labels().get(ArchiveMarks.LABEL));
  }

  @Override
  public String instanceId() {
    return "";
  }

  /** A workflow that has left the cluster comes from the archive. */
  @Override
  public Optional<ObjectNode> find(Resource resource, Key key) {
    // No object has another name, and the server would take @latest or .. for something else.
    if (!key.name().matches("[a-z0-9][-.a-z0-9]*")) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          ServerConnection.asStored(resource, server.get(ServerPath.of(resource, key))));
    } catch (ApiException e) {
      if (e.isNotFound()) {
        return Optional.empty();
      }
      throw e;
    }
  }

  @Override
  public void list(Resource resource, Query query, Consumer<ObjectNode> each) {
    ServerPath path =
        ServerPath.of(resource, query.allNamespaces() ? "" : namespace)
            .selecting(query)
            .with("fromCluster", resource == Resource.WORKFLOW);
    server.list(
        path, Long.MAX_VALUE, item -> each.accept(ServerConnection.asStored(resource, item)));
  }

  @Override
  public JsonNode workflowDefaults(String inNamespace, String instanceId) {
    try {
      ObjectNode defaults =
          server.get(ServerPath.of("api/plumbline/v1/workflow-defaults", inNamespace));
      return defaults.isEmpty() ? Trees.missing() : defaults;
    } catch (ApiException e) {
      // Argo's own server lacks the route, and a user may lack the right.
      if (e.code() == NOT_IMPLEMENTED || e.code() == 403) {
        return Trees.missing();
      }
      throw e;
    }
  }

  @Override
  public ObjectNode create(Resource resource, ObjectNode object, boolean dryRun) {
    ServerPath path = ServerPath.of(resource, Key.of(object).namespace());
    Map<String, Object> body = Map.of(fieldFor(resource), object, "serverDryRun", dryRun);
    return ServerConnection.asStored(resource, server.send("POST", path, body));
  }

  @Override
  public ObjectNode edit(Resource resource, Key key, UnaryOperator<ObjectNode> change) {
    return RetryBackoff.retry(
        EDIT_ATTEMPTS,
        ApiException::isConflict,
        () -> {
          Map<String, Object> body =
              Map.of(fieldFor(resource), change.apply(require(resource, key)));
          return ServerConnection.asStored(
              resource, server.send("PUT", ServerPath.of(resource, key), body));
        });
  }

  @Override
  public void delete(Resource resource, ObjectNode object, boolean force) {
    try {
      server.delete(
          ServerPath.of(resource, Key.of(object))
              .with("deleteOptions.preconditions.uid", AnyResourceView.of(object).metadata().uid())
              .with("force", force));
    } catch (ApiException e) {
      // It is gone already, and another object may have taken its name.
      if (!e.isNotFound() && !e.isConflict()) {
        throw e;
      }
    }
  }

  @Override
  public void suspendSchedule(Key cron, boolean suspended) {
    require(Resource.CRON_WORKFLOW, cron);
    ServerPath path = ServerPath.of(Resource.CRON_WORKFLOW, cron);
    server.send("PUT", path.then(suspended ? "suspend" : "resume"), Map.of());
  }

  @Override
  public void suspend(Key workflow) {
    put(workflow, "suspend", Map.of());
  }

  @Override
  public void resume(Key workflow, @Nullable NodeSelector nodes) {
    put(workflow, "resume", Map.of(NODES, Objects.toString(nodes, "")));
  }

  @Override
  public void stop(Key workflow, @Nullable NodeSelector nodes, String message) {
    put(workflow, "stop", Map.of(NODES, Objects.toString(nodes, ""), "message", message));
  }

  @Override
  public void terminate(Key workflow) {
    put(workflow, "terminate", Map.of());
  }

  @Override
  public void setNodes(
      Key workflow,
      NodeSelector nodes,
      Map<String, String> outputs,
      @Nullable NodePhase phase,
      @Nullable String message) {
    require(Resource.WORKFLOW, workflow);
    put(
        workflow,
        "set",
        Map.of(
            NODES,
            nodes.toString(),
            "outputParameters",
            outputs.isEmpty() ? "" : ApiJson.MAPPER.writeValueAsString(outputs),
            "phase",
            phase == null ? "" : phase,
            "message",
            Objects.toString(message, "")));
  }

  @Override
  public ObjectNode retry(Key workflow, RetryOptions options) {
    require(Resource.WORKFLOW, workflow);
    return put(workflow, "retry", options.body(workflow.namespace()));
  }

  @Override
  public ObjectWatch watch(ObjectNode workflow) {
    return new ObjectWatch(
        workflow,
        NodeStorage.IN_OBJECT,
        (known, report) -> new ServerWatch(server, this, known, report).start());
  }

  @Override
  public PrintedLogs printLogs(
      ObjectNode workflow, LogQuery query, boolean follow, PrintWriter out, PrintWriter err) {
    ObjectWatch changes = follow ? watch(workflow) : null;
    InputStream lines = server.open(logPath(Key.of(workflow), query, follow));
    boolean complete = true;
    try {
      server.read(
          lines,
          LogLine.class,
          line -> out.println(line.podName() + ": " + Objects.toString(line.content(), "")));
    } catch (ApiException e) {
      complete = false;
      notes.accept("cannot read all of the logs: " + e.getMessage());
    }
    return new PrintedLogs(
        changes == null ? workflow : changes.untilFinished(version -> {}), complete);
  }

  private static ServerPath logPath(Key workflow, LogQuery query, boolean follow) {
    Instant since = query.since();
    return ServerPath.of(Resource.WORKFLOW, workflow)
        .then("log")
        .with("podName", query.pod())
        .with("selector", query.labels())
        .with("grep", query.grep())
        .with("logOptions.container", query.container())
        .with("logOptions.follow", follow)
        .with("logOptions.previous", query.previous())
        .with("logOptions.timestamps", query.timestamps())
        .with("logOptions.tailLines", query.tail() < 0 ? null : query.tail())
        .with("logOptions.sinceTime.seconds", since == null ? null : since.getEpochSecond());
  }

  private ObjectNode put(Key workflow, String verb, Map<String, Object> body) {
    ServerPath path = ServerPath.of(Resource.WORKFLOW, workflow).then(verb);
    return ServerConnection.asStored(Resource.WORKFLOW, server.send("PUT", path, body));
  }

  /** The field of a request's body that holds an object. */
  private static String fieldFor(Resource resource) {
    return switch (resource) {
      case WORKFLOW -> "workflow";
      case CRON_WORKFLOW -> "cronWorkflow";
      default -> "template";
    };
  }
}
