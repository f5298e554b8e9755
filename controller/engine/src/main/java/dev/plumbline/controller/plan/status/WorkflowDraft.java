package dev.plumbline.controller.plan.status;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.view.ConditionView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.status.ConditionStatus;
import dev.plumbline.model.status.ConditionType;
import dev.plumbline.model.status.WorkflowPhase;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The next version of a workflow. The saved version is never changed. */
public final class WorkflowDraft {
  private final WorkflowView saved;
  private final Instant now;
  private final ObjectMetaView metadata;
  private final WorkflowStatusView status;
  private final Map<String, ObjectNode> editedMaps = new HashMap<>();
  private final NodeGraph nodes;
  private final GlobalOutputs globalOutputs;
  private WorkflowSpecView spec;

  public WorkflowDraft(ObjectNode workflow, Instant now) {
    this.saved = WorkflowView.of(workflow);
    this.now = now;
    this.metadata = saved.metadata().shallowCopy();
    this.spec = saved.spec();
    this.status = saved.status().shallowCopy();
    this.nodes = new NodeGraph(metadata.name(), status.nodesJson(), now);
    this.globalOutputs = new GlobalOutputs(status);
  }

  public String name() {
    return metadata.name();
  }

  public String namespace() {
    return metadata.namespace();
  }

  public String uid() {
    return metadata.uid();
  }

  public Instant now() {
    return now;
  }

  public boolean isBeingDeleted() {
    return metadata.hasDeletionTimestamp();
  }

  public ObjectMetaView metadata() {
    return metadata;
  }

  /** The object's own spec, which with {@code workflowTemplateRef} is only the top layer. */
  public WorkflowSpecView spec() {
    return spec;
  }

  public void replaceSpec(WorkflowSpecView replacement) {
    spec = replacement;
  }

  /**
   * The status. Its fields may be set and removed, but their values are shared: do not edit one.
   */
  public WorkflowStatusView status() {
    return status;
  }

  /** A map of the status, to add entries to. */
  public ObjectNode statusMap(String field) {
    ObjectNode map =
        editedMaps.computeIfAbsent(field, name -> Trees.copy(status.json().path(name)));
    status.jsonObject().set(field, map);
    return map;
  }

  public NodeGraph nodes() {
    return nodes;
  }

  public String podName(Node node) {
    return NodeIds.podName(name(), node.tree());
  }

  /** Empty until the controller has seen the workflow. */
  public Optional<WorkflowPhase> phase() {
    return status.phase();
  }

  public Optional<WorkflowPhase> savedPhase() {
    return saved.status().phase();
  }

  public boolean is(WorkflowPhase phase) {
    return phase.is(status.phaseText());
  }

  public boolean isFinished() {
    return phase().filter(WorkflowPhase::isFinished).isPresent();
  }

  public boolean wasFinished() {
    return savedPhase().filter(WorkflowPhase::isFinished).isPresent();
  }

  public Instant createdAt() {
    return Trees.time(metadata.creationTimestampJson()).orElse(now);
  }

  public Instant startedAt() {
    return status.startedAt().orElse(now);
  }

  public Instant finishedAt() {
    return status.finishedAt().orElse(now);
  }

  /** Sets the phase, with the labels, times and conditions that go with it. */
  public void moveTo(WorkflowPhase phase, String message) {
    status.setPhase(phase);
    if (message.isEmpty()) {
      status.removeMessage();
    } else {
      status.setMessage(message);
    }
    label(ArgoLabels.PHASE, phase.text());
    label(ArgoLabels.COMPLETED, String.valueOf(phase.isFinished()));
    if (phase != WorkflowPhase.PENDING && !status.hasStartedAt()) {
      status.setStartedAt(now);
    }
    if (phase.isFinished()) {
      status.setFinishedAt(now);
      setCondition(ConditionType.POD_RUNNING, false, "");
      setCondition(ConditionType.COMPLETED, true, "");
    }
  }

  /** Finishes the workflow, and with it the nodes that have not finished. */
  public void end(WorkflowPhase phase, String message) {
    endNodes(message);
    moveTo(phase, message);
  }

  public void endNodes(String message) {
    nodes.all().stream()
        .filter(node -> !node.isFinished())
        .forEach(node -> node.endWithParent(message));
  }

  public void setCondition(ConditionType type, boolean holds, String message) {
    ConditionView condition =
        ConditionView.create()
            .setType(type)
            .setStatus(holds ? ConditionStatus.TRUE : ConditionStatus.FALSE);
    if (!message.isEmpty()) {
      condition.setMessage(message);
    }
    ArrayNode conditions = Trees.array();
    boolean replaced = false;
    for (ConditionView old : status.conditions()) {
      boolean same = type.is(old.typeText());
      conditions.add((same ? condition : old).json());
      replaced |= same;
    }
    status.setConditions(replaced ? conditions : conditions.add(condition.json()));
  }

  /** Copies the outputs that have a {@code globalName} to the workflow's own. */
  public void exportGlobals(OutputsView outputs) {
    globalOutputs.export(outputs);
  }

  /** The entry of one list of the workflow's own outputs, or a missing node. */
  public JsonNode globalOutput(String list, String name) {
    return globalOutputs.named(list, name);
  }

  public void label(String key, String value) {
    metadata.setLabels(Trees.copy(metadata.labelsJson()).put(key, value));
  }

  public void annotate(String key, String value) {
    metadata.setAnnotations(Trees.copy(metadata.annotationsJson()).put(key, value));
  }

  public boolean hasFinalizer(String name) {
    return metadata.finalizers().contains(name);
  }

  public void setFinalizer(String name, boolean present) {
    if (hasFinalizer(name) == present) {
      return;
    }
    List<String> finalizers = new ArrayList<>(metadata.finalizers());
    if (present) {
      finalizers.add(name);
    } else {
      finalizers.remove(name);
    }
    Trees.setUnlessEmpty(metadata.jsonObject(), ObjectMetaView.FINALIZERS, Trees.array(finalizers));
  }

  /** The whole object as it now stands. */
  public ObjectNode build() {
    WorkflowView workflow = saved.shallowCopy().setMetadata(metadata).setSpec(spec);
    if (!nodes.all().isEmpty() || !status.nodesJson().isEmpty()) {
      Trees.setUnlessEmpty(status.jsonObject(), WorkflowStatusView.NODES, nodes.tree());
    }
    if (!status.json().isEmpty() || !saved.statusJson().isEmpty()) {
      workflow.setStatus(status);
    }
    return workflow.jsonObject();
  }
}
