package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TaskDependencies;
import dev.plumbline.controller.view.DAGTaskView;

final class TaskNameDigit extends Rule {

  TaskNameDigit() {
    super("dag.task-name", "A task's name starts with a digit, in a DAG that uses `depends`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TaskDependencies graph : manifest.taskGraphs()) {
      for (Call task : graph.tasksBesideDepends()) {
        if (!task.name().isEmpty() && Character.isDigit(task.name().charAt(0))) {
          report.error(
              task.get(DAGTaskView.NAME),
              "a task's name may not start with a digit in a DAG that uses depends");
        }
      }
    }
  }
}
