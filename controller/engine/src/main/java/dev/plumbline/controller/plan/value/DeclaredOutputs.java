package dev.plumbline.controller.plan.value;

import dev.plumbline.controller.expr.Expression;
import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.expr.TaggedText;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.ValueFromView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Works out the outputs that a template declares. */
public final class DeclaredOutputs {

  private DeclaredOutputs() {}

  /** The outputs of a steps or dag template, taken from its calls. */
  public static OutputsView fromCalls(OutputsView declared, Scope scope) {
    OutputsView outputs = OutputsView.create();
    for (ParameterView parameter : declared.parameters()) {
      ParameterView output =
          ParameterView.create()
              .setName(parameter.name())
              .setValue(valueOrDefault(parameter, scope));
      if (parameter.hasGlobalName()) {
        output.setGlobalName(Resolve.text(parameter.globalName(), scope));
      }
      outputs.editParameters().add(output.json());
    }
    for (ArtifactView artifact : declared.artifacts()) {
      Optional<ArtifactView> source = ArtifactReferences.source(artifact, scope);
      if (source.isPresent()) {
        JsonNode own =
            Resolve.tree(artifact.shallowCopy().removeFrom().removeFromExpression().json(), scope);
        outputs
            .editArtifacts()
            .add(ArtifactReferences.relocate(ArtifactView.of(own), source.get()).json());
      } else if (!artifact.optional()) {
        throw ArtifactReferences.missing(artifact, scope);
      }
    }
    return outputs;
  }

  /** What a pod reported, with the declared parameters that have a fixed value. */
  public static OutputsView fromPod(OutputsView declared, OutputsView reported) {
    Function<String, ParameterView> ofPod = reported.parameters().byName();
    List<JsonNode> fixed =
        declared.parameters().stream()
            .filter(parameter -> parameter.hasValue() && !ofPod.apply(parameter.name()).hasValue())
            .map(parameter -> parameter.shallowCopy().setValue(parameter.value()).json())
            .toList();
    OutputsView outputs = reported.shallowCopy();
    return fixed.isEmpty()
        ? outputs
        : outputs.setParameters(Trees.withNamed(outputs.parametersJson(), fixed));
  }

  /** The {@code outputs.*.path} variables of a pod template. */
  public static Map<String, TaggedText> paths(OutputsView declared) {
    Map<String, TaggedText> paths = new HashMap<>();
    for (ParameterView parameter : declared.parameters()) {
      if (parameter.valueFrom().hasPath()) {
        paths.put(
            "outputs.parameters." + parameter.name() + ".path",
            TaggedText.written(parameter.valueFrom().path()));
      }
    }
    for (ArtifactView artifact : declared.artifacts()) {
      if (artifact.hasPath()) {
        paths.put(
            "outputs.artifacts." + artifact.name() + ".path", TaggedText.written(artifact.path()));
      }
    }
    return paths;
  }

  private static String valueOrDefault(ParameterView parameter, Scope scope) {
    ValueFromView valueFrom = parameter.valueFrom();
    try {
      if (valueFrom.hasExpression()) {
        return Expression.parse(Resolve.text(valueFrom.expression(), scope)).text(scope);
      }
      if (!valueFrom.hasParameter()) {
        throw new PlanError(
            "a steps or dag template needs valueFrom.parameter or valueFrom.expression here");
      }
      String written = valueFrom.parameter();
      JsonNode resolved = Resolve.inCall(valueFrom.parameterJson(), scope);
      String value = resolved.asString();
      if (value.equals(written)
          && Tags.only(written).isPresent()
          && !Tags.unresolved(resolved).isEmpty()) {
        throw new PlanError("failed to resolve " + written);
      }
      return value;
    } catch (ExpressionException | PlanError e) {
      return Trees.textIfSet(Resolve.tree(valueFrom.defaultValueJson(), scope))
          .orElseThrow(
              () ->
                  new PlanError("output parameter '" + parameter.name() + "': " + e.getMessage()));
    }
  }
}
