package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Call;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.Names;
import dev.plumbline.controller.lint.spec.Site;
import dev.plumbline.controller.lint.spec.Use;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code item.key} is read in a loop whose items can have that key. */
final class ItemVariables extends Rule {

  ItemVariables() {
    super("variable.item");
  }

  @Override
  void check(Manifest manifest, Report report) {
    Map<Call, Names> keys = new HashMap<>();
    for (Use use : manifest.readings().under("item")) {
      String key = use.rest();
      List<Names> loops =
          use.site().outwards().stream()
              .flatMap(site -> Stream.ofNullable(site.call()))
              .filter(Call::mayLoop)
              .map(call -> keys.computeIfAbsent(call, ItemVariables::keysOf))
              .toList();
      if (loops.isEmpty() && use.site().part() != Site.Part.SHARED) {
        Unresolved.report(use, "this is not in a step or task with a loop", report);
      } else if (!loops.isEmpty() && loops.stream().noneMatch(names -> names.admits(key))) {
        Unresolved.report(
            use,
            "no item has that field" + Unresolved.hint(use, key, loops.get(0).declared(), report),
            report);
      }
    }
  }

  private static Names keysOf(Call call) {
    Names keys = new Names();
    List<Field> items = call.get("withItems").items();
    items.forEach(keys::addKeys);
    return keys.openIf(
        call.get("withParam").isGiven() || (items.isEmpty() && !call.get("withSequence").isSet()));
  }
}
