package dev.plumbline.controller.plan.status;

import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.node.ArrayNode;

/** The output parameters of a Suspend node that a client fills in. */
public final class SuppliedOutputs {
  private SuppliedOutputs() {}

  public static boolean isAwaited(ParameterView output) {
    return !output.hasValue() && output.valueFrom().hasSupplied();
  }

  /** Sets outputs that the node has, by name. */
  public static void supply(Node node, Map<String, String> values) {
    if (values.isEmpty()) {
      return;
    }
    ArrayNode parameters = Trees.array();
    for (ParameterView output : node.outputs().parameters()) {
      String value = values.get(output.name());
      parameters.add(
          (value == null ? output : output.shallowCopy().setValue(value).removeValueFrom()).json());
    }
    node.setOutputs(node.outputs().shallowCopy().setParameters(parameters));
  }

  /**
   * Gives each unset output its own default, or that of the input of the same name.
   *
   * @return what is wrong if an output has neither
   */
  public static Optional<String> fillDefaults(Node node) {
    Function<String, ParameterView> inputs = node.inputs().parameters().byName();
    Map<String, String> defaults = new HashMap<>();
    for (ParameterView output : node.outputs().parameters()) {
      if (!isAwaited(output)) {
        continue;
      }
      String name = output.name();
      ParameterView input = inputs.apply(name);
      Optional<String> fallback =
          Trees.textIfSet(output.valueFrom().defaultValueJson())
              .or(() -> Trees.textIfSet(input.defaultValueJson()));
      if (fallback.isEmpty()) {
        supply(node, defaults);
        return Optional.of("output parameter '" + name + "' has not been set and has no default");
      }
      defaults.put(name, fallback.get());
    }
    supply(node, defaults);
    return Optional.empty();
  }
}
