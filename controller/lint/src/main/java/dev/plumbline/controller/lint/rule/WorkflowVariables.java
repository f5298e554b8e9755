package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.Use;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class WorkflowVariables extends Rule {
  private static final List<String> ALWAYS =
      List.of(
          "name",
          "namespace",
          "uid",
          "serviceAccountName",
          "mainEntrypoint",
          "duration",
          "status",
          "scheduledTime",
          "creationTimestamp",
          "parameters",
          "parameters.json",
          "labels",
          "annotations");
  private static final Set<String> PREFIXES =
      Set.of("outputs", "outputs.parameters", "outputs.artifacts");
  private static final Pattern OPEN =
      Pattern.compile("creationTimestamp.*|(labels|annotations)\\..+");
  private static final Pattern DECLARED =
      Pattern.compile("(parameters|outputs\\.parameters|outputs\\.artifacts)\\.(.+)");

  WorkflowVariables() {
    super(
        "variable.workflow",
        "`workflow.*` names something that the workflow lacks: a parameter, a"
            + " `globalName`, a `priority`, or an exit handler for `failures`. A WorkflowTemplate"
            + " may read any parameter, and gets a warning for the other three.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Map<String, DeclaredNames> declared = new HashMap<>();
    for (Use use : manifest.expressions().under("workflow")) {
      String name = use.rest();
      if (ALWAYS.contains(name)
          || OPEN.matcher(name).matches()
          || (use.isExpression() && PREFIXES.contains(name))) {
        continue;
      }
      Matcher member = DECLARED.matcher(name);
      if (member.matches()) {
        DeclaredNames names =
            declared.computeIfAbsent(member.group(1), sort -> namesOf(sort, manifest));
        if (!names.admits(member.group(2))) {
          String lack =
              name.startsWith("outputs")
                  ? "no output has that globalName"
                  : "the workflow has no such parameter";
          reportLack(
              use,
              lack + Unresolved.hint(use, member.group(2), names.declared(), report),
              manifest,
              report);
        }
      } else if (name.equals("failures")) {
        requireAny(
            use,
            List.of(WorkflowSpecView.ON_EXIT, WorkflowSpecView.HOOKS),
            "the workflow has no exit handler",
            manifest,
            report);
      } else if (name.equals("priority")) {
        requireAny(
            use,
            List.of(WorkflowSpecView.PRIORITY),
            "the workflow sets no priority",
            manifest,
            report);
      } else {
        Unresolved.report(
            use, "a workflow has no such variable" + report.hint(name, ALWAYS), report);
      }
    }
  }

  private static void requireAny(
      Use use, List<String> fields, String lack, Manifest manifest, RuleFindings report) {
    if (!manifest.spec().mayGiveAny(fields) && !manifest.isIncomplete()) {
      reportLack(use, lack, manifest, report);
    }
  }

  private static void reportLack(Use use, String lack, Manifest manifest, RuleFindings report) {
    if (manifest.isTemplateKind()) {
      report.warning(
          use.field(),
          excerpt(use.name()) + " must come from the workflow that uses this template");
    } else {
      Unresolved.report(use, lack, report);
    }
  }

  private static DeclaredNames namesOf(String sort, Manifest manifest) {
    if (sort.equals(ArgumentsView.PARAMETERS)) {
      return DeclaredNames.in(manifest.spec().get(WorkflowSpecView.ARGUMENTS).get(sort))
          .openIf(manifest.isTemplateKind() || manifest.isIncomplete());
    }
    DeclaredNames names =
        new DeclaredNames().openIf(!manifest.isTemplateKind() && !manifest.seesAllTemplates());
    for (SpecTemplate template : manifest.templates()) {
      Field outputs = template.get(TemplateView.OUTPUTS).get(sort.substring(sort.indexOf('.') + 1));
      names.openIf(outputs.mayBeMistyped() || outputs.isFaulty());
      for (Field output : outputs.items()) {
        Field globalName = output.get(ParameterView.GLOBAL_NAME);
        if (globalName.isSet() || globalName.mayBeMistyped()) {
          names.add(globalName);
        }
      }
    }
    return names;
  }
}
