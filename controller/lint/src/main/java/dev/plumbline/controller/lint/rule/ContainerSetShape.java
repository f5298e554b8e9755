package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Digraph;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.view.ContainerNodeView;
import dev.plumbline.controller.view.ContainerSetTemplateView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.TemplateView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class ContainerSetShape extends Rule {

  ContainerSetShape() {
    super(
        "container-set.containers",
        "A container set is empty, its dependencies are unknown or form a cycle, or it has"
            + " input artifacts or outputs but no container named `main`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (SpecTemplate template : manifest.templates()) {
      Field containers =
          template.get(TemplateView.CONTAINER_SET).get(ContainerSetTemplateView.CONTAINERS);
      if (template.body() != TemplateType.CONTAINER_SET || !containers.value().isArray()) {
        continue;
      }
      if (containers.items().isEmpty()) {
        report.error(containers, "a container set needs at least one container");
      } else if (needsMain(template) && !template.hasMain()) {
        report.error(containers, "input artifacts and outputs need a container named main");
      }
      checkDependencies(containers, report);
    }
  }

  private static boolean needsMain(SpecTemplate template) {
    Field outputs = template.get(TemplateView.OUTPUTS);
    return template.get(TemplateView.INPUTS).get(InputsView.ARTIFACTS).isGiven()
        || !outputs
            .given(
                List.of(
                    OutputsView.PARAMETERS,
                    OutputsView.ARTIFACTS,
                    OutputsView.RESULT,
                    OutputsView.EXIT_CODE))
            .isEmpty();
  }

  private static void checkDependencies(Field list, RuleFindings report) {
    List<Field> containers = list.items();
    DeclaredNames names = DeclaredNames.in(list);
    Map<String, Integer> indexes = new HashMap<>();
    for (int index = 0; index < containers.size(); index++) {
      indexes.putIfAbsent(containers.get(index).get(ContainerNodeView.NAME).text(), index);
    }
    List<List<Integer>> waitsFor = new ArrayList<>();
    for (Field container : containers) {
      List<Integer> parents = new ArrayList<>();
      for (Field dependency : container.get(ContainerNodeView.DEPENDENCIES).items()) {
        String name = dependency.text();
        if (indexes.containsKey(name) && !name.isEmpty()) {
          parents.add(indexes.get(name));
        } else if (!names.admits(name) && !Tags.holdsTag(name)) {
          report.error(
              dependency,
              "no container is named " + excerpt(name) + report.hint(name, names.declared()));
        }
      }
      waitsFor.add(parents);
    }
    DagCycle.reportCycles(new Digraph(waitsFor), list, report);
  }
}
