package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Digraph;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TaskDependencies;
import dev.plumbline.controller.view.DAGTaskView;
import dev.plumbline.controller.view.DAGTemplateView;
import dev.plumbline.controller.view.TemplateView;
import java.util.List;
import java.util.stream.Collectors;

final class DagCycle extends Rule {
  private static final int MAX_NAMED = 20;

  DagCycle() {
    super("dag.cycle", "Tasks depend on each other in a cycle.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TaskDependencies graph : manifest.taskGraphs()) {
      reportCycles(
          graph.digraph(),
          graph.template().declared().get(TemplateView.DAG).get(DAGTemplateView.TASKS),
          report);
    }
  }

  /** Reports the cycles among the named items of a list, each at its first item's dependencies. */
  static void reportCycles(Digraph digraph, Field list, RuleFindings report) {
    List<Field> items = list.items();
    for (List<Integer> cycle : digraph.cycles()) {
      Field first = items.get(cycle.get(0));
      String names =
          cycle.stream()
              .limit(MAX_NAMED)
              .map(index -> items.get(index).get(DAGTaskView.NAME).text())
              .collect(Collectors.joining(" -> "));
      report.error(
          first.get(
              first.get(DAGTaskView.DEPENDS).isGiven()
                  ? DAGTaskView.DEPENDS
                  : DAGTaskView.DEPENDENCIES),
          "these wait for each other in a cycle: "
              + names
              + (cycle.size() > MAX_NAMED ? " -> ... -> " : " -> ")
              + first.get(DAGTaskView.NAME).text());
    }
  }
}
