package dev.plumbline.controller.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.controller.lint.TemplateLookup;
import dev.plumbline.controller.lint.run.Input;
import dev.plumbline.controller.lint.run.LintEnvironment;
import dev.plumbline.controller.lint.run.LintRun;
import dev.plumbline.controller.lint.run.QuotedFinding;
import dev.plumbline.controller.lint.run.Schemas;
import dev.plumbline.languageserver.Cursor;
import dev.plumbline.languageserver.EditorRules;
import dev.plumbline.languageserver.Name;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.yaml.Document;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Checks a file as {@code plumbline lint --offline} does when it is given the whole workspace. */
public final class ArgoEditorRules implements EditorRules {
  private final TypeGraph otherKinds;
  private final Schemas schemas;
  private final JsonNode workflowDefaults;

  /**
   * Makes rules for Argo's kinds and some others.
   *
   * @param workflowDefaults the controller's partial Workflow, or a missing node
   */
  public ArgoEditorRules(TypeGraph otherKinds, JsonNode workflowDefaults) {
    this.otherKinds = otherKinds;
    this.schemas = new Schemas(otherKinds, Options.DEFAULT);
    this.workflowDefaults = workflowDefaults;
  }

  @Override
  public List<TypeGraph> graphs() {
    return List.of(otherKinds, ArgoGraph.graph());
  }

  @Override
  public List<Finding> check(String uri, String text, List<Document> others) {
    byte[] bytes = text.getBytes(UTF_8);
    Input input = new Input(uri, bytes.length, () -> new ByteArrayInputStream(bytes));
    LintRun.Settings settings = new LintRun.Settings(schemas, Set.of(), false, environment(others));
    return LintRun.lint(List.of(input), settings, () -> {}).findings().stream()
        .map(QuotedFinding::finding)
        .toList();
  }

  @Override
  public boolean isReferable(Document document) {
    return Linter.hasRulesFor(document) && document.kind().endsWith(WorkspaceTemplates.KIND);
  }

  @Override
  public boolean mayHoldReferable(String text) {
    return text.contains(WorkspaceTemplates.KIND) && text.contains(ArgoGraph.API_VERSION);
  }

  @Override
  public List<Name> names(Cursor cursor, List<Document> referable) {
    if (!Linter.hasRulesFor(cursor.document())) {
      return List.of();
    }
    CursorScope scope = new CursorScope(cursor, referable);
    List<Name> variables = VariableNames.at(cursor, scope);
    return variables.isEmpty() ? ReferenceNames.at(cursor, scope) : variables;
  }

  private LintEnvironment environment(List<Document> others) {
    return new LintEnvironment() {
      @Override
      public JsonNode workflowDefaults(String namespace, String instanceId) {
        return workflowDefaults;
      }

      @Override
      public TemplateLookup templatesFor(String namespace) {
        WorkspaceTemplates templates = new WorkspaceTemplates(others, namespace);
        return (clusterScope, name) -> templates.find(clusterScope, name).map(Located::json);
      }

      @Override
      public LintContext.Purpose purpose() {
        return LintContext.Purpose.OFFLINE;
      }
    };
  }
}
