package dev.plumbline.controller.plan.status;

import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowStatusView;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/**
 * Reads and writes {@code status.outputs}, in which the last output of each {@code globalName}
 * stands.
 */
final class GlobalOutputs {
  /** A copy of one list, indexed because each item of a loop may add a name to it. */
  private record Indexed(ArrayNode list, Map<String, Integer> positions) {
    void put(JsonNode entry) {
      Integer position = positions.putIfAbsent(Trees.name(entry), list.size());
      if (position == null) {
        list.add(entry);
      } else {
        list.set(position, entry);
      }
    }
  }

  private final WorkflowStatusView status;
  private final Map<String, Indexed> copies = new HashMap<>();

  GlobalOutputs(WorkflowStatusView status) {
    this.status = status;
  }

  void export(OutputsView outputs) {
    for (ParameterView parameter : outputs.parameters()) {
      if (parameter.hasValue() && !parameter.globalName().isEmpty()) {
        ParameterView global =
            ParameterView.create().setValue(parameter.value()).setName(parameter.globalName());
        put(OutputsView.PARAMETERS, global.json());
      }
    }
    for (ArtifactView artifact : outputs.artifacts()) {
      if (!artifact.globalName().isEmpty()) {
        ArtifactView global =
            artifact.shallowCopy().removeGlobalName().removePath().setName(artifact.globalName());
        put(OutputsView.ARTIFACTS, global.json());
      }
    }
  }

  JsonNode named(String list, String name) {
    Indexed copy = copies.computeIfAbsent(list, this::copyOf);
    return copy.list().path(copy.positions().getOrDefault(name, -1));
  }

  private void put(String list, JsonNode entry) {
    Indexed copy = copies.computeIfAbsent(list, this::copyOf);
    copy.put(entry);
    status.setOutputs(Trees.copy(status.outputsJson()).set(list, copy.list()));
  }

  private Indexed copyOf(String list) {
    Indexed copy = new Indexed(Trees.array(), new HashMap<>());
    status.outputsJson().path(list).forEach(copy::put);
    return copy;
  }
}
