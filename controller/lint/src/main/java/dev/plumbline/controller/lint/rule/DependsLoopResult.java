package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.expr.Depends;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TaskDependencies;

final class DependsLoopResult extends Rule {

  DependsLoopResult() {
    super(
        "depends.loop-result",
        "`AnySucceeded` or `AllFailed` is used on a task that is not a loop.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TaskDependencies graph : manifest.taskGraphs()) {
      for (TaskDependencies.Edge edge : graph.edges()) {
        Depends.Result result = edge.operand().result();
        String task = edge.operand().task();
        if (result != null
            && result.needsLoop()
            && graph.template().call(task).filter(call -> !call.mayLoop()).isPresent()) {
          report.error(
              edge.field(),
              result.label() + " needs a loop, and the task " + excerpt(task) + " has none");
        }
      }
    }
  }
}
