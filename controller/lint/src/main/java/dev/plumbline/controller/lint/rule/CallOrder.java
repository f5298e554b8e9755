package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;
import static java.util.Objects.requireNonNull;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Digraph;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.lint.spec.TaskDependencies;
import dev.plumbline.controller.lint.spec.TemplateType;
import dev.plumbline.controller.lint.spec.VariableScope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class CallOrder extends Rule {

  CallOrder() {
    super(
        "variable.order",
        "A step reads a step that is not in an earlier group, or a task reads a task that"
            + " it does not depend on. A hook may read its own step or task.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Map<SpecTemplate, List<CallUse>> byDag = new HashMap<>();
    for (CallUse read : CallUse.all(manifest)) {
      Call reader = read.site().call();
      Call call = read.call();
      if (reader == null
          || call == null
          || (read.site().part() == VariableScope.Part.HOOK && reader.name().equals(call.name()))) {
        continue;
      }
      if (call.parent().body() == TemplateType.DAG) {
        byDag.computeIfAbsent(call.parent(), unused -> new ArrayList<>()).add(read);
      } else if (call.parent().body() == TemplateType.STEPS && call.group() >= reader.group()) {
        refuse(read, "the step " + excerpt(call.name()) + " is not in an earlier group", report);
      }
    }
    for (TaskDependencies graph : manifest.taskGraphs()) {
      if (graph.isComplete()) {
        checkAncestors(graph, byDag.getOrDefault(graph.template(), List.of()), report);
      }
    }
  }

  private static void checkAncestors(
      TaskDependencies graph, List<CallUse> reads, RuleFindings report) {
    List<Digraph.Question> questions =
        reads.stream()
            .map(
                read ->
                    new Digraph.Question(
                        requireNonNull(read.site().call()).index(),
                        requireNonNull(read.call()).index()))
            .toList();
    graph.digraph().unreachable(questions).stream()
        .mapToObj(reads::get)
        .forEach(
            read ->
                refuse(read, "this task does not depend on " + excerpt(read.callName()), report));
  }

  private static void refuse(CallUse read, String reason, RuleFindings report) {
    report.error(read.use().field(), Unresolved.message(read.use(), reason));
  }
}
