package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TaskDependencies;
import dev.plumbline.controller.view.DAGTaskView;
import java.util.List;

final class DependsMixed extends Rule {

  DependsMixed() {
    super("depends.mixed", "A DAG uses `depends` together with `dependencies` or `continueOn`.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TaskDependencies graph : manifest.taskGraphs()) {
      for (Call task : graph.tasksBesideDepends()) {
        for (String older :
            task.field().given(List.of(DAGTaskView.DEPENDENCIES, DAGTaskView.CONTINUE_ON))) {
          report.error(
              task.get(older), older + " may not be used in a DAG in which any task has depends");
        }
      }
    }
  }
}
