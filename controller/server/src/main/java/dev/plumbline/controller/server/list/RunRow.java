package dev.plumbline.controller.server.list;

import dev.plumbline.controller.api.ArchiveMarks;
import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.server.live.LiveWorkflow;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.NodeType;
import dev.plumbline.model.status.WorkflowPhase;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A workflow as the list page shows it.
 *
 * @param unreadable the paths of the fields that do not fit the model
 * @param suspended whether it, or one of its nodes, waits to be resumed
 * @param live whether it is in the cluster
 * @param archived whether it is in the archive; it may be in both
 */
public record RunRow(
    String namespace,
    String name,
    String uid,
    Map<String, String> labels,
    Map<String, String> annotations,
    String phase,
    @Nullable Instant startedAt,
    @Nullable Instant finishedAt,
    String progress,
    String message,
    @Nullable String unreadable,
    boolean suspended,
    boolean deleting,
    boolean live,
    boolean archived) {

  static RunRow of(JsonNode readable, boolean live) {
    WorkflowView workflow = WorkflowView.of(readable);
    ObjectMetaView metadata = workflow.metadata();
    WorkflowStatusView status = workflow.status();
    Map<String, String> annotations = new HashMap<>(metadata.annotations());
    // It holds the whole manifest again.
    annotations.remove(ArgoAnnotations.LAST_APPLIED);
    boolean nodeWaits =
        status.nodes().values().stream()
            .anyMatch(
                node ->
                    node.typeText().equals(NodeType.SUSPEND.text())
                        && node.phaseText().equals(NodePhase.RUNNING.text()));
    return new RunRow(
        metadata.namespace(),
        metadata.name(),
        metadata.uid(),
        Map.copyOf(metadata.labels()),
        annotations,
        phaseOrPending(status.phaseText()),
        LiveWorkflow.time(status.startedAtJson()),
        LiveWorkflow.time(status.finishedAtJson()),
        status.progress(),
        status.message(),
        annotations.get(ReadablePart.ANNOTATION),
        workflow.spec().suspend() || nodeWaits,
        metadata.hasDeletionTimestamp(),
        live,
        !live || ArchiveMarks.ARCHIVED.equals(metadata.labels().get(ArchiveMarks.LABEL)));
  }

  static String phaseOrPending(@Nullable String phase) {
    return phase == null || phase.isEmpty() ? WorkflowPhase.PENDING.text() : phase;
  }
}
