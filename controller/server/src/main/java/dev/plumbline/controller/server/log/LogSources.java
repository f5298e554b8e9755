package dev.plumbline.controller.server.log;

import dev.plumbline.controller.client.LogQuery;
import dev.plumbline.controller.client.ObjectWatch;
import dev.plumbline.controller.plan.status.NodeIds;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.live.LiveWorkflow;
import dev.plumbline.controller.view.NodeStatusView;
import dev.plumbline.controller.view.PodView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.NodeType;
import dev.plumbline.runtime.kube.Key;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds the logs of a workflow that a request has not read yet. One thread uses it at a time. */
final class LogSources {
  private final Caller caller;
  private final LogRequest request;
  private final LogQuery query;
  private final ArchivedLogs archive;
  private final Set<String> claimed = new HashSet<>();
  private final Set<String> containers = new TreeSet<>();

  LogSources(Caller caller, LogRequest request, ArchivedLogs archive) {
    this.caller = caller;
    this.request = request;
    this.query = request.query();
    this.archive = archive;
  }

  /** Those of the pods, and the archived ones of the nodes whose pods are gone. */
  List<LogSource> unread(ObjectNode workflow) {
    Map<String, LogSource> saved = archived(workflow);
    String uid = WorkflowView.of(workflow).metadata().uid();
    List<LogSource> found = new ArrayList<>();
    Set<String> present = new HashSet<>();
    caller
        .api()
        .list(
            query.selection(Key.of(workflow)),
            pod -> {
              String name = Key.of(pod).name();
              if (isOf(pod, uid)) {
                LogQuery.containers(pod).forEach(containers::add);
                present.add(name);
                if (query.hasLog(pod)) {
                  found.add(ofPod(pod, saved.get(name)));
                }
              }
            });
    // Only pods have the labels that a selector asks for.
    if (query.labels().isEmpty()) {
      saved.values().stream().filter(each -> !present.contains(each.pod())).forEach(found::add);
    }
    found.removeIf(source -> !claimed.add(source.pod()));
    return found;
  }

  /** Explains why a request has nothing to read, unless that is only for now. */
  void requireAny(ObjectNode workflow) {
    if (!claimed.isEmpty()) {
      return;
    }
    boolean mayCome = request.follow() && !ObjectWatch.isFinished(workflow);
    boolean othersMayCome = mayCome && query.pod().isEmpty();
    if (!containers.isEmpty() && !containers.contains(query.container()) && !othersMayCome) {
      throw ServerError.badRequest(
          "logOptions.container: no pod has a container %s; choose one of %s"
              .formatted(query.container(), containers));
    }
    if (query.previous() && !containers.isEmpty() && !mayCome) {
      throw ServerError.badRequest("logOptions.previous: the container has restarted in no pod");
    }
    if (containers.isEmpty() && !query.pod().isEmpty() && !(mayCome && !hasEnded(workflow))) {
      throw ServerError.notFound(
          "there is no pod %s, and no archived log of its container %s"
              .formatted(query.pod(), query.container()));
    }
  }

  /** Whether the request is for one pod, and nothing more can come from it. */
  boolean isComplete(ObjectNode workflow) {
    return !query.pod().isEmpty() && (!claimed.isEmpty() || hasEnded(workflow));
  }

  private boolean hasEnded(ObjectNode workflow) {
    return podNodes(workflow).anyMatch(NodeStatusView::hasFinishedAt);
  }

  /** A later workflow of the same name has pods of the same labels. */
  private static boolean isOf(JsonNode pod, String workflowUid) {
    List<String> owners =
        PodView.of(pod).metadata().ownerReferences().stream().map(owner -> owner.uid()).toList();
    return owners.isEmpty() || owners.contains(workflowUid);
  }

  private LogSource ofPod(ObjectNode pod, @Nullable LogSource saved) {
    Key key = Key.of(pod);
    boolean growing = request.follow() && !ObjectWatch.isFinished(pod);
    Map<String, String> options = query.options(growing);
    options.putAll(request.kubeletOptions());
    String created = Trees.text(PodView.of(pod).metadata().creationTimestampJson());
    return new LogSource(
        key.name(), created, true, growing, () -> caller.api().log(key, options), saved);
  }

  private Map<String, LogSource> archived(ObjectNode workflow) {
    String artifact = query.container() + "-logs";
    Map<String, LogSource> logs = new LinkedHashMap<>();
    podNodes(workflow)
        .filter(node -> !query.previous() && node.outputs().artifacts().named(artifact).isSet())
        .forEach(
            node -> {
              String pod = NodeIds.podName(Key.of(workflow).name(), node.json());
              LogSource whole =
                  LogSource.archived(
                      pod, Trees.text(node.startedAtJson()), () -> open(workflow, node, artifact));
              logs.put(pod, query.tail() < 0 ? whole : tail(whole, query.tail()));
            });
    return logs;
  }

  private InputStream open(ObjectNode workflow, NodeStatusView node, String artifact)
      throws IOException {
    // The lines have no times, so a log counts as a whole.
    Instant finished = LiveWorkflow.time(node.finishedAtJson());
    if (query.since() != null && finished != null && finished.isBefore(query.since())) {
      return InputStream.nullInputStream();
    }
    return archive
        .open(caller, workflow, node.id(), artifact)
        .orElseThrow(() -> ServerError.notFound("the pod is gone, and so is its archived log"));
  }

  /** It reads the log twice, so that no lines have to be held. */
  private static LogSource tail(LogSource whole, long lines) {
    LogSource.Opener opener =
        () -> {
          long skipped;
          try (InputStream counted = new BufferedInputStream(whole.opener().open())) {
            skipped = skipLines(counted, Long.MAX_VALUE) - lines;
          }
          InputStream rest = new BufferedInputStream(whole.opener().open());
          skipLines(rest, skipped);
          return rest;
        };
    return LogSource.archived(whole.pod(), whole.started(), opener);
  }

  /** Returns how many it skipped. The last need not end in a newline. */
  private static long skipLines(InputStream in, long most) throws IOException {
    long lines = 0;
    int last = '\n';
    for (int next; lines < most && (next = in.read()) >= 0; last = next) {
      lines += next == '\n' ? 1 : 0;
    }
    return last == '\n' ? lines : lines + 1;
  }

  private Stream<NodeStatusView> podNodes(ObjectNode workflow) {
    String name = Key.of(workflow).name();
    return WorkflowView.of(workflow).status().nodes().values().stream()
        .filter(node -> node.typeText().equals(NodeType.POD.text()))
        .filter(
            node ->
                query.pod().isEmpty() || query.pod().equals(NodeIds.podName(name, node.json())));
  }
}
