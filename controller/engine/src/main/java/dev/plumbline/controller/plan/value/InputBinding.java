package dev.plumbline.controller.plan.value;

import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.expr.TaggedText;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.feature.ArtifactSupport;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.ValueFromView;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Binds a call's arguments to a template's inputs. */
public final class InputBinding {

  private final ParameterMaps maps;

  public InputBinding(ParameterMaps maps) {
    this.maps = maps;
  }

  /**
   * The inputs as a node records them. An argument that matches no input is never resolved.
   *
   * @param caller the variables for the arguments
   * @param callee the variables for the inputs' own values and defaults
   */
  public JsonNode bind(InputsView declared, ArgumentsView arguments, Scope caller, Scope callee) {
    Function<String, ParameterView> givenParameters = arguments.parameters().byName();
    ArrayNode parameters = Trees.array();
    for (ParameterView input : declared.parameters()) {
      ParameterView argument = givenParameters.apply(input.name());
      parameters.add(parameter(input, argument, caller, callee).json());
    }
    ObjectNode inputs = Trees.object();
    Trees.setUnlessEmpty(inputs, InputsView.PARAMETERS, parameters);
    // One input's default may read another, and an artifact's location may read them all.
    Scope withParameters = callee.with(variables(InputsView.of(inputs)));
    Trees.setUnlessEmpty(
        inputs, InputsView.PARAMETERS, Tags.substituteEarly(parameters, withParameters));
    Function<String, ArtifactView> givenArtifacts = arguments.artifacts().byName();
    ArrayNode artifacts = Trees.array();
    for (ArtifactView input : declared.artifacts()) {
      ArtifactView own = ArtifactView.of(Resolve.tree(input.json(), withParameters));
      artifacts.add(artifact(own, givenArtifacts.apply(own.name()), caller).json());
    }
    Trees.setUnlessEmpty(inputs, InputsView.ARTIFACTS, artifacts);
    return inputs;
  }

  /**
   * Lets a saved node's inputs tell an author's tags from data again. The status holds plain text,
   * in which a tag that still waits for its variable, such as {@code retries}, looks like one that
   * a step printed. So inputs that seem to hold a tag are bound once more, only to compare.
   *
   * @param binding binds them as at first, in scopes to which it applies the given change
   */
  public static void restore(Node node, Function<UnaryOperator<Scope>, JsonNode> binding) {
    JsonNode saved = node.view().inputsJson();
    if (Tags.holdsTag(saved)) {
      node.useInputs(TaggedText.data(saved));
      // A global output may have appeared since, and would hide that its tag is still waiting.
      UnaryOperator<Scope> asAtFirst = scope -> scope.without(Globals.OUTPUT_PARAMETER);
      // If they can no longer be bound, as when a ConfigMap is gone, all of them stay data.
      PlanError.in(() -> node.useInputs(TaggedText.restore(saved, binding.apply(asAtFirst))));
    }
  }

  /** The {@code inputs.*} variables of bound inputs. */
  public static Scope variables(InputsView inputs) {
    Map<String, JsonNode> values = new HashMap<>();
    for (ParameterView parameter : inputs.parameters()) {
      values.put(
          "inputs.parameters." + parameter.name(),
          Resolve.string(parameter.valueJson()).orElse(StringNode.valueOf("")));
    }

    for (ArtifactView artifact : inputs.artifacts()) {
      String name = "inputs.artifacts." + artifact.name();
      values.put(name, artifact.json());
      Resolve.string(artifact.pathJson()).ifPresent(path -> values.put(name + ".path", path));
    }
    JsonNode all = inputs.parametersJson();
    return Scope.EMPTY
        .withValues(values)
        .withLookup(
            name ->
                !name.equals("inputs.parameters") ? null : all.isArray() ? all.toString() : "[]");
  }

  private Optional<JsonNode> given(ParameterView argument, Scope caller) {
    if (!argument.hasValue()) {
      return maps.valueOf(Resolve.inCall(argument.valueFromJson(), caller));
    }
    boolean absent =
        Tags.only(argument.value())
            .filter(tag -> !tag.isExpression() && caller.isAbsent(tag.body()))
            .isPresent();
    return absent ? Optional.empty() : Resolve.string(Resolve.inCall(argument.valueJson(), caller));
  }

  private ParameterView parameter(
      ParameterView input, ParameterView argument, Scope caller, Scope callee) {
    ValueFromView valueFrom = input.valueFrom();
    JsonNode value =
        given(argument, caller)
            .or(
                () ->
                    valueFrom.hasConfigMapKeyRef()
                        ? maps.valueOf(Resolve.tree(valueFrom.json(), callee))
                        : Optional.empty())
            .or(() -> Resolve.string(input.valueJson()))
            .or(() -> Resolve.string(input.defaultValueJson()))
            .or(() -> Resolve.string(valueFrom.defaultValueJson()))
            .orElseThrow(
                () ->
                    new PlanError(
                        "inputs.parameters."
                            + input.name()
                            + " was not supplied"
                            + MissingOutputs.cause(argument.value(), caller)));
    ParameterView bound = input.shallowCopy().removeValueFrom();
    // Clients that decode the status into strings would fail on a number here.
    Trees.textIfSet(input.defaultValueJson()).ifPresent(bound::setDefaultValue);
    Trees.textIfSet(input.descriptionJson()).ifPresent(bound::setDescription);
    if (input.hasAllowedValues()) {
      bound.setAllowedValues(Trees.array(input.allowedValues()));
    }
    return bound.setValue(Resolve.tree(value, callee));
  }

  private static ArtifactView artifact(ArtifactView input, ArtifactView argument, Scope caller) {
    Optional<ArtifactView> source =
        argument.isSet() ? ArtifactReferences.source(argument, caller) : Optional.empty();
    if (source.isPresent()) {
      ArtifactView bound = ArtifactReferences.relocate(input, source.get());
      return argument.optional() ? bound.setOptional(true) : bound;
    }
    if (input.optional() || argument.optional()) {
      return input.shallowCopy().setOptional(true);
    }
    // An argument whose own location is empty counts as not given, so the input's applies.
    if (argument.hasFrom()
        || argument.hasFromExpression()
        || (argument.isSet() && !ArtifactSupport.hasAddress(input))) {
      throw ArtifactReferences.missing(argument, caller);
    }
    if (ArtifactSupport.locationType(input.json()).isEmpty()) {
      throw new PlanError("inputs.artifacts." + input.name() + " was not supplied");
    }
    return input;
  }
}
