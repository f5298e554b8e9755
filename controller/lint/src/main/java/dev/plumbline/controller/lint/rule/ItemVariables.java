package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.Use;
import dev.plumbline.controller.lint.spec.VariableScope;
import dev.plumbline.controller.view.WorkflowStepView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

final class ItemVariables extends Rule {

  ItemVariables() {
    super(
        "variable.item",
        "`item.KEY` is read outside a loop, or in a loop where no item has that key.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    Map<Call, DeclaredNames> keys = new HashMap<>();
    for (Use use : manifest.expressions().under("item")) {
      String key = use.rest();
      List<DeclaredNames> loops =
          use.site().outwards().stream()
              .flatMap(site -> Stream.ofNullable(site.call()))
              .filter(Call::mayLoop)
              .map(call -> keys.computeIfAbsent(call, ItemVariables::keysOf))
              .toList();
      if (loops.isEmpty() && use.site().part() != VariableScope.Part.SHARED) {
        Unresolved.report(use, "this is not in a step or task with a loop", report);
      } else if (!loops.isEmpty() && loops.stream().noneMatch(names -> names.admits(key))) {
        Unresolved.report(
            use,
            "no item has that field" + Unresolved.hint(use, key, loops.get(0).declared(), report),
            report);
      }
    }
  }

  private static DeclaredNames keysOf(Call call) {
    DeclaredNames keys = new DeclaredNames();
    List<Field> items = call.get(WorkflowStepView.WITH_ITEMS).items();
    items.forEach(keys::addKeys);
    return keys.openIf(
        call.get(WorkflowStepView.WITH_PARAM).isGiven()
            || (items.isEmpty() && !call.get(WorkflowStepView.WITH_SEQUENCE).isSet()));
  }
}
