package dev.plumbline.controller.editor;

import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.controller.view.CronWorkflowSpecView;
import dev.plumbline.controller.view.CronWorkflowView;
import dev.plumbline.controller.view.DAGTaskView;
import dev.plumbline.controller.view.DAGTemplateView;
import dev.plumbline.controller.view.TemplateRefView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.languageserver.Cursor;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The spec, templates and steps or tasks around the cursor. */
final class CursorScope {
  /**
   * A template that holds the cursor.
   *
   * @param call its step or task that holds the cursor, if one does
   */
  record Level(Located template, Optional<Located> call) {}

  /** The object that a {@code templateRef} names, or else the manifest itself. */
  private record Owner(boolean isReferenced, boolean clusterScope, String name) {}

  private final Located root;
  private final Located spec;
  private final WorkspaceTemplates workspace;
  private final Set<FieldPath> around;
  private final List<Level> levels = new ArrayList<>();

  /** By name, the templates of the objects that have been asked for so far. */
  private final Map<Owner, Map<String, Located>> templatesByOwner = new HashMap<>();

  CursorScope(Cursor cursor, List<Document> referable) {
    root = Located.root(cursor.document());
    spec =
        isCron()
            ? root.get(CronWorkflowView.SPEC, CronWorkflowSpecView.WORKFLOW_SPEC)
            : root.get(WorkflowView.SPEC);
    workspace =
        new WorkspaceTemplates(referable, AnyResourceView.of(root.json()).metadata().namespace());
    around = new HashSet<>(cursor.path().steps());
    Optional<Located> template =
        spec.get(WorkflowSpecView.TEMPLATES).items().stream().filter(this::isIn).findFirst();
    while (template.isPresent()) {
      Optional<Located> call = calls(template.get()).stream().filter(this::isIn).findFirst();
      levels.add(0, new Level(template.get(), call));
      template = call.map(each -> each.get(DAGTaskView.INLINE)).filter(this::isIn);
    }
  }

  /** The steps or tasks of a template. */
  static List<Located> calls(Located template) {
    return Stream.concat(
            template.get(TemplateView.STEPS).items().stream(),
            Stream.of(template.get(TemplateView.DAG, DAGTemplateView.TASKS)))
        .flatMap(group -> group.items().stream())
        .toList();
  }

  Located root() {
    return root;
  }

  boolean isCron() {
    return root.document().kind().equals("CronWorkflow");
  }

  /** Whether the cursor is in a value, at any depth. */
  boolean isIn(Located value) {
    return value.document() == root.document() && around.contains(value.path());
  }

  /** From the innermost inline template out to the named one; none outside the templates. */
  List<Level> levels() {
    return levels;
  }

  WorkspaceTemplates workspace() {
    return workspace;
  }

  Located spec() {
    return spec;
  }

  /** A field of the manifest's spec, and the same field of the one that the spec refers to. */
  Stream<Located> inSpecs(String... fields) {
    return Stream.concat(
            Stream.of(spec),
            workspace.specOf(spec.get(WorkflowSpecView.WORKFLOW_TEMPLATE_REF)).stream())
        .map(each -> each.get(fields));
  }

  Stream<Located> templates() {
    return inSpecs(WorkflowSpecView.TEMPLATES).flatMap(list -> list.items().stream());
  }

  /** The template that a step, task or hook runs, if it can be found. */
  Optional<Located> target(Located call) {
    Located reference = call.get(DAGTaskView.TEMPLATE_REF);
    Located inline = call.get(DAGTaskView.INLINE);
    if (!reference.isSet() && inline.isSet()) {
      return Optional.of(inline);
    }
    TemplateRefView view = TemplateRefView.of(reference.json());
    Map<String, Located> templates =
        templatesByOwner.computeIfAbsent(
            new Owner(reference.isSet(), view.clusterScope(), view.name()),
            owner -> byName(owner.isReferenced() ? templatesOf(reference) : templates()));
    String name = (reference.isSet() ? reference : call).get(DAGTaskView.TEMPLATE).text();
    return name.isEmpty() ? Optional.empty() : Optional.ofNullable(templates.get(name));
  }

  /** The templates of the object that a reference names. */
  Stream<Located> templatesOf(Located reference) {
    return workspace.specOf(reference).stream()
        .flatMap(other -> other.get(WorkflowSpecView.TEMPLATES).items().stream());
  }

  private static Map<String, Located> byName(Stream<Located> templates) {
    return templates.collect(
        Collectors.toMap(each -> each.name().text(), each -> each, (first, later) -> first));
  }
}
