package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TaskDependencies;
import dev.plumbline.controller.view.DAGTemplateView;
import dev.plumbline.controller.view.TemplateView;

final class TaskExists extends Rule {

  TaskExists() {
    super("dag.unknown-task", "A dependency or target names a task that the DAG does not have.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TaskDependencies graph : manifest.taskGraphs()) {
      DeclaredNames tasks = graph.template().callNames();
      for (TaskDependencies.Edge edge : graph.edges()) {
        checkName(edge.operand().task(), edge.field(), tasks, report);
      }
      Field target = graph.template().get(TemplateView.DAG).get(DAGTemplateView.TARGET);
      for (String name : manifest.known().text(target).orElse("").split("\\s+")) {
        if (!name.isEmpty()) {
          checkName(name, target, tasks, report);
        }
      }
    }
  }

  private static void checkName(String name, Field at, DeclaredNames tasks, RuleFindings report) {
    if (!tasks.admits(name)) {
      report.error(at, "no task is named " + excerpt(name) + report.hint(name, tasks.declared()));
    }
  }
}
