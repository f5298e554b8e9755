package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class UniqueNames extends Rule {

  UniqueNames() {
    super(
        "name.duplicate",
        "Two templates, steps, containers of a set, parameters or artifacts in one list"
            + " have the same name.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    checkItems(manifest.spec().get(WorkflowSpecView.TEMPLATES).items(), "template", report);
    for (SpecTemplate template : manifest.templates()) {
      List<Field> calls = template.calls().stream().map(Call::field).toList();
      checkItems(calls, template.body() == TemplateType.DAG ? "task" : "step", report);
      checkItems(template.setContainers(), "container", report);
    }
    for (Field holder : manifest.valueHolders()) {
      checkItems(holder.get(InputsView.PARAMETERS).items(), "parameter", report);
      checkItems(holder.get(InputsView.ARTIFACTS).items(), "artifact", report);
    }
  }

  private static void checkItems(List<Field> items, String sort, RuleFindings report) {
    Set<String> seen = new HashSet<>();
    for (Field item : items) {
      Field name = item.get(TemplateView.NAME);
      if (!name.text().isEmpty() && !seen.add(name.text())) {
        report.error(name, "another " + sort + " is already named " + excerpt(name.text()));
      }
    }
  }
}
