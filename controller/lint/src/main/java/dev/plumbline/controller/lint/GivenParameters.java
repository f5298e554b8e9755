package dev.plumbline.controller.lint;

import dev.plumbline.controller.expr.EventArguments;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateCall;
import dev.plumbline.controller.lint.spec.Use;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.finding.NearestName;
import dev.plumbline.schema.finding.Wording;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Checks the parameters that are given at submission against those that the workflow has. */
final class GivenParameters {
  private GivenParameters() {}

  static List<Finding> check(Manifest manifest, Document document, Map<String, String> given) {
    Field declared = manifest.spec().get(WorkflowSpecView.ARGUMENTS).get(ArgumentsView.PARAMETERS);
    DeclaredNames known = knownNames(manifest, declared);
    Location at = document.locate(FieldPath.ROOT);
    boolean ofEvent = EventArguments.areIn(WorkflowView.of(document.root()));
    Function<String, ParameterView> parameters = ParameterView.listOf(declared.value()).byName();
    List<Finding> findings = new ArrayList<>();
    given.forEach(
        (name, value) -> {
          List<String> allowed =
              parameters.apply(name).allowedValuesJson().valueStream().map(Trees::text).toList();
          String subject = "the parameter " + Wording.excerpt(name);
          if (!known.admits(name)) {
            String message =
                subject
                    + " matches nothing in the workflow"
                    + NearestName.hint(name, known.declared());
            findings.add(Finding.warning("argument.unused", at, "", message));
          } else if (!allowed.isEmpty()
              && !allowed.contains(value)
              && (ofEvent || !Tags.holdsTag(value))
              && allowed.stream().noneMatch(Tags::holdsTag)) {
            String message =
                "%s is not in the enum of %s, which is %s"
                    .formatted(Wording.excerpt(value), subject, Wording.show(Trees.array(allowed)));
            findings.add(Finding.error("argument.enum", at, "", message));
          }
        });
    return findings;
  }

  /** A parameter need not be declared, if a tag reads it or it fills an input of the entrypoint. */
  private static DeclaredNames knownNames(Manifest manifest, Field declared) {
    DeclaredNames names = DeclaredNames.in(declared).openIf(!manifest.seesAllTemplates());
    for (TemplateCall call : manifest.references()) {
      SpecTemplate target = call.target();
      if (target != null && call.takesWorkflowArguments()) {
        names.addItems(target.get(TemplateView.INPUTS).get(InputsView.PARAMETERS));
      }
    }
    for (Use use : manifest.expressions().under("workflow")) {
      names.openIf(use.rest().equals("parameters") || use.rest().equals("parameters.json"));
      if (use.rest().startsWith("parameters.")) {
        names.add(use.rest().substring("parameters.".length()));
      }
    }
    return names;
  }
}
