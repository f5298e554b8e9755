package dev.plumbline.controller.plan.value;

import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.NodeGraph;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.NodeType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Collects the {@code steps.X.*} or {@code tasks.X.*} variables of some calls. */
public final class CallVariables {
  private final NodeGraph nodes;

  /** Texts and artifacts; null for an output that is absent. */
  private final Map<String, @Nullable Object> values = new HashMap<>();

  public CallVariables(NodeGraph nodes) {
    this.nodes = nodes;
  }

  public Scope scope() {
    return Scope.EMPTY.withValues(values);
  }

  public int size() {
    return values.size();
  }

  public void addAll(CallVariables other) {
    values.putAll(other.values);
  }

  /** Adds what is known of a node; under a Retry node, of its last attempt. */
  public void addNode(String prefix, Node call) {
    Node node = nodes.lastAttemptOf(call);
    values.put(prefix + ".id", node.id());
    values.put(prefix + ".status", (call.isFinished() ? call : node).phase().text());
    putIfSet(prefix + ".startedAt", node.view().startedAtJson());
    putIfSet(prefix + ".finishedAt", node.view().finishedAtJson());
    putIfSet(prefix + ".hostNodeName", node.view().hostNodeNameJson());
    putIfSet(prefix + ".ip", node.view().podIPJson());
    if (node.type() != NodeType.TASK_GROUP) {
      addOutputs(prefix, node.outputs());
    }
  }

  /** Adds the outputs of a call that did not run: their defaults, or else their absence. */
  public void addUnproduced(String prefix, OutputsView declaredOutputs) {
    for (String name : List.of(".outputs.result", ".exitCode", ".ip", ".hostNodeName")) {
      values.put(prefix + name, null);
    }
    for (ParameterView parameter : declaredOutputs.parameters()) {
      String name = prefix + ".outputs.parameters." + parameter.name();
      values.put(name, Trees.textIfSet(parameter.valueFrom().defaultValueJson()).orElse(null));
    }
    addAbsentArtifacts(prefix, declaredOutputs);
  }

  /** Adds what the hooks of a failed call read where it wrote nothing: the default, or else "". */
  public void addUnwritten(String prefix, OutputsView declaredOutputs) {
    values.put(prefix + ".outputs.result", "");
    values.put(prefix + ".exitCode", "");
    for (ParameterView parameter : declaredOutputs.parameters()) {
      values.put(
          prefix + ".outputs.parameters." + parameter.name(), parameter.valueFrom().defaultValue());
    }
    addAbsentArtifacts(prefix, declaredOutputs);
  }

  /** Marks the declared artifacts as absent, except those that are known already. */
  public void addAbsentArtifacts(String prefix, OutputsView declaredOutputs) {
    for (ArtifactView artifact : declaredOutputs.artifacts()) {
      values.putIfAbsent(prefix + ".outputs.artifacts." + artifact.name(), null);
    }
  }

  /** Adds the outputs gathered from a loop's items, and their joint status. */
  public void addLoop(String prefix, List<Node> items, OutputsView declaredOutputs) {
    values.putIfAbsent(prefix + ".status", Loop.outcome(items).text());
    List<OutputsView> outputs =
        items.stream()
            .filter(item -> item.phase() == NodePhase.SUCCEEDED)
            .map(Node::outputs)
            .toList();
    LoopOutputs.variables(outputs, declaredOutputs)
        .forEach((name, json) -> values.put(prefix + "." + name, json));
  }

  private void putIfSet(String name, JsonNode value) {
    Trees.textIfSet(value).ifPresent(text -> values.put(name, text));
  }

  private void addOutputs(String prefix, OutputsView outputs) {
    putIfSet(prefix + ".exitCode", outputs.exitCodeJson());
    putIfSet(prefix + ".outputs.result", outputs.resultJson());
    for (ParameterView parameter : outputs.parameters()) {
      putIfSet(
          prefix + ".outputs.parameters." + parameter.name(),
          parameter.hasValue() ? parameter.valueJson() : parameter.valueFrom().defaultValueJson());
    }
    for (ArtifactView artifact : outputs.artifacts()) {
      values.put(prefix + ".outputs.artifacts." + artifact.name(), artifact.json());
    }
  }
}
