package dev.plumbline.controller.editor;

import dev.plumbline.controller.expr.Depends;
import dev.plumbline.controller.view.DAGTaskView;
import dev.plumbline.controller.view.DAGTemplateView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.TemplateRefView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.languageserver.Cursor;
import dev.plumbline.languageserver.Name;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.node.MissingNode;

/** The templates, tasks, objects and inputs that the field at the cursor can name. */
final class ReferenceNames {
  /** A task's name, a dot, and perhaps the start of a result. */
  private static final Pattern TYPED_RESULT = Pattern.compile("(?<![\\w-])([\\w-]++)\\.\\w*+\\z");

  private final CursorScope scope;
  private final Map<String, Name> names = new LinkedHashMap<>();

  private ReferenceNames(CursorScope scope) {
    this.scope = scope;
  }

  static List<Name> at(Cursor cursor, CursorScope scope) {
    ReferenceNames found = new ReferenceNames(scope);
    found.collect(new Located(cursor.document(), cursor.path(), MissingNode.getInstance()), cursor);
    return List.copyOf(found.names.values());
  }

  private void collect(Located field, Cursor cursor) {
    Located owner = field.parent();
    if (owner.key().equals(DAGTaskView.TEMPLATE_REF)
        || owner.key().equals(WorkflowSpecView.WORKFLOW_TEMPLATE_REF)) {
      ofReference(field.key(), owner);
    } else if (isCaller(owner) || owner.path().equals(scope.spec().path())) {
      switch (field.key()) {
        case WorkflowSpecView.ENTRYPOINT, DAGTaskView.TEMPLATE, DAGTaskView.ON_EXIT ->
            add(scope.templates(), "template");
        case DAGTaskView.DEPENDS -> ofDepends(cursor);
        default -> {}
      }
    } else if ((owner.key().equals(DAGTaskView.DEPENDENCIES) && isCaller(owner.parent()))
        || (owner.key().equals(TemplateView.DAG) && field.key().equals(DAGTemplateView.TARGET))) {
      add(otherTasks(), "task");
    } else if (field.key().equals(ParameterView.NAME)) {
      ofArgument(owner.parent());
    }
  }

  /** Whether this is a step, a task or a hook. */
  private boolean isCaller(Located value) {
    return value.parent().key().equals(DAGTaskView.HOOKS)
        || scope.levels().stream()
            .flatMap(level -> level.call().stream())
            .anyMatch(call -> call.path().equals(value.path()));
  }

  private void ofReference(String field, Located reference) {
    if (field.equals(TemplateRefView.NAME)) {
      boolean clusterScope = TemplateRefView.of(reference.json()).clusterScope();
      add(
          scope.workspace().all(clusterScope).map(object -> object.get(WorkflowView.METADATA)),
          (clusterScope ? "Cluster" : "") + WorkspaceTemplates.KIND);
    } else if (field.equals(TemplateRefView.TEMPLATE)) {
      add(scope.templatesOf(reference), "template");
    }
  }

  /** A task's results are offered once its name and a dot are typed. */
  private void ofDepends(Cursor cursor) {
    add(otherTasks(), "task");
    Matcher typed = TYPED_RESULT.matcher(cursor.before());
    if (typed.find()) {
      otherTasks()
          .filter(task -> task.name().text().equals(typed.group(1)))
          .forEach(this::addResults);
    }
  }

  private void addResults(Located task) {
    for (Depends.Result result : Depends.Result.values()) {
      if (!result.needsLoop() || VariableNames.loops(task)) {
        String text = task.name().text() + "." + result.label();
        names.put(text, new Name(text, "result of a task", task.name().location()));
      }
    }
  }

  /** An argument names an input of the template that gets it. */
  private void ofArgument(Located list) {
    Located caller = list.parent().parent();
    if (list.parent().key().equals(DAGTaskView.ARGUMENTS) && isCaller(caller)) {
      scope
          .target(caller)
          .ifPresent(
              template ->
                  add(template.get(TemplateView.INPUTS, list.key()).items().stream(), "input"));
    }
  }

  private Stream<Located> otherTasks() {
    return scope.levels().stream()
        .limit(1)
        .flatMap(
            level -> level.template().get(TemplateView.DAG, DAGTemplateView.TASKS).items().stream())
        .filter(task -> !scope.isIn(task));
  }

  private void add(Stream<Located> declared, String detail) {
    declared
        .map(Located::name)
        .filter(name -> !name.text().isEmpty())
        .forEach(
            name -> names.putIfAbsent(name.text(), new Name(name.text(), detail, name.location())));
  }
}
