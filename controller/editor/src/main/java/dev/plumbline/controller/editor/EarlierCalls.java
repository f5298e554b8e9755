package dev.plumbline.controller.editor;

import dev.plumbline.controller.expr.Depends;
import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.view.DAGTaskView;
import dev.plumbline.controller.view.TemplateView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which steps or tasks have finished by the time that a part of their template is read. */
final class EarlierCalls {
  private EarlierCalls() {}

  static List<Located> of(CursorScope.Level level, CursorScope scope) {
    List<Located> all = CursorScope.calls(level.template());
    Located own = level.call().orElse(null);
    if (own == null) {
      return scope.isIn(level.template().get(TemplateView.OUTPUTS)) ? all : List.of();
    }
    List<Located> earlier =
        new ArrayList<>(
            isTask(own)
                ? ancestors(own, all)
                : all.stream().filter(step -> group(step) < group(own)).toList());
    if (scope.isIn(own.get(DAGTaskView.HOOKS))) {
      earlier.add(own);
    }
    return earlier;
  }

  static boolean isTask(Located call) {
    return call.path().parent().lastName() != null;
  }

  private static int group(Located step) {
    return step.path().parent().lastIndex();
  }

  private static List<Located> ancestors(Located task, List<Located> all) {
    Map<String, Located> unseen = new HashMap<>();
    all.forEach(each -> unseen.putIfAbsent(each.name().text(), each));
    unseen.remove(task.name().text());
    List<Located> found = new ArrayList<>(List.of(task));
    for (int i = 0; i < found.size(); i++) {
      for (String name : dependencies(DAGTaskView.of(found.get(i).json()))) {
        Optional.ofNullable(unseen.remove(name)).ifPresent(found::add);
      }
    }
    return found.subList(1, found.size());
  }

  private static List<String> dependencies(DAGTaskView task) {
    try {
      return task.depends().isBlank() ? task.dependencies() : Depends.parse(task.depends()).tasks();
    } catch (ExpressionException halfTyped) {
      return List.of();
    }
  }
}
