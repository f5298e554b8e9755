package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.TaskDependencies;

final class DependsSyntax extends Rule {

  DependsSyntax() {
    super("depends.syntax", "`depends` does not parse, or names a result that tasks do not have.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (TaskDependencies graph : manifest.taskGraphs()) {
      graph.syntaxFaults().forEach(report::error);
    }
  }
}
