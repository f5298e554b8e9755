package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.feature.ArtifactSupport;
import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateCall;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.ValueFromView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStepView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

final class RequiredInputs extends Rule {
  /** Keeps the work for a call in proportion to its own size. */
  private static final int MAX_NAMED = 10;

  private static final List<String> PARAMETER_SOURCES =
      List.of(
          ValueFromView.CONFIG_MAP_KEY_REF, ParameterView.DEFAULT_VALUE, ValueFromView.SUPPLIED);

  RequiredInputs() {
    super(
        "call.inputs",
        "An input has no value of its own and gets no argument. This covers entrypoints,"
            + " exit handlers and hooks too.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    checkSort(InputsView.PARAMETERS, RequiredInputs::isRequiredParameter, manifest, report);
    checkSort(InputsView.ARTIFACTS, RequiredInputs::isRequiredArtifact, manifest, report);
  }

  private static void checkSort(
      String sort, Predicate<Field> isRequired, Manifest manifest, RuleFindings report) {
    Map<SpecTemplate, List<String>> required = new HashMap<>();
    // Whoever uses a template kind may bring more workflow arguments.
    DeclaredNames ofWorkflow =
        DeclaredNames.in(manifest.spec().get(WorkflowSpecView.ARGUMENTS).get(sort))
            .openIf(manifest.isTemplateKind() || manifest.isIncomplete());
    for (TemplateCall reference : manifest.references()) {
      SpecTemplate target = reference.target();
      if (target == null) {
        continue;
      }
      Field arguments = reference.site().get(WorkflowStepView.ARGUMENTS);
      DeclaredNames given =
          reference.takesWorkflowArguments() ? ofWorkflow : DeclaredNames.in(arguments.get(sort));
      List<String> missing =
          required
              .computeIfAbsent(
                  target, unused -> namesOf(target.get(TemplateView.INPUTS).get(sort), isRequired))
              .stream()
              .filter(name -> !given.admits(name))
              .limit(MAX_NAMED)
              .toList();
      for (String name : missing) {
        report.error(
            reference.isObject() ? arguments : reference.site(),
            "the template needs " + excerpt(name) + " in arguments." + sort);
      }
    }
  }

  private static List<String> namesOf(Field inputs, Predicate<Field> isRequired) {
    return inputs.items().stream()
        .filter(input -> isRequired.test(input) && !input.get(ParameterView.NAME).isFaulty())
        .map(input -> input.get(ParameterView.NAME).text())
        .filter(name -> !name.isEmpty() && !Tags.holdsTag(name))
        .toList();
  }

  private static boolean isRequiredParameter(Field input) {
    return Stream.of(
                input.get(ParameterView.VALUE),
                input.get(ParameterView.DEFAULT_VALUE),
                input.get(ParameterView.VALUE_FROM).get(ValueFromView.DEFAULT_VALUE))
            .noneMatch(value -> value.isSet() || value.mayBeMistyped())
        && !input.get(ParameterView.VALUE_FROM).mayGiveAny(PARAMETER_SOURCES);
  }

  private static boolean isRequiredArtifact(Field input) {
    Field optional = input.get(ArtifactView.OPTIONAL);
    return !optional.isTrue()
        && !optional.isFaulty()
        && !optional.mayBeMistyped()
        && !input.mayGiveAny(ArtifactSupport.LOCATION_TYPES);
  }
}
