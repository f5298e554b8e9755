package dev.plumbline.controller.server.editor;

import dev.plumbline.controller.editor.ArgoEditorRules;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.Permission;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.Requirement;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.workflow.WorkflowFinder;
import dev.plumbline.controller.server.workflow.WorkflowServices;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.languageserver.EditorRules;
import dev.plumbline.languageserver.ManifestText;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Selection;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Findings, completion and descriptions for the text in an editor. Nothing is stored. */
public final class EditorRoutes {
  private static final int MOST_FINDINGS = 200;

  /** The name of the stored object, unless the text is for a new one. */
  private static final QueryParameter NAME = QueryParameter.text("name");

  /** A text, and the cursor's offset in UTF-16 units. */
  public record EditorQuestion(@Nullable String text, int offset) {}

  /** A finding of the linter, with the range to underline. */
  public record EditorFinding(
      int from,
      int to,
      int line,
      boolean error,
      String rule,
      String message,
      List<ManifestText.Fix> fixes) {}

  /**
   * The findings, and what a preview needs.
   *
   * @param omitted how many findings there are beyond those listed
   * @param references the templates that it uses and the caller may read
   */
  public record EditorCheck(
      List<EditorFinding> findings,
      int omitted,
      @Nullable JsonNode object,
      List<JsonNode> references,
      @Nullable UpcomingRuns schedule) {}

  /** What may be written at the cursor. */
  public record EditorProposals(List<ManifestText.Proposal> proposals) {}

  /** What is at the cursor, in plain text. */
  public record EditorDescription(String text) {}

  private record Question(Caller caller, Key target, String text, int offset) {}

  private final WorkflowServices services;
  private final EditorRules rules;
  private final Resource resource;

  private EditorRoutes(WorkflowServices services, EditorRules rules, Resource resource) {
    this.services = services;
    this.rules = rules;
    this.resource = resource;
  }

  public static List<Route> of(WorkflowServices services) {
    EditorRules rules = new ArgoEditorRules(TypeGraph.builder().build(), Trees.missing());
    List<Route> routes = new ArrayList<>();
    for (Resource resource : EditorTargets.KINDS) {
      EditorRoutes editor = new EditorRoutes(services, rules, resource);
      routes.add(editor.route("check", "Check", EditorCheck.class, editor::check));
      routes.add(editor.route("complete", "Complete", EditorProposals.class, editor::complete));
      routes.add(editor.route("describe", "Describe", EditorDescription.class, editor::describe));
    }
    return routes;
  }

  private <T> Route route(String end, String verb, Class<T> type, Function<Question, T> answer) {
    return Route.post(
            EditorTargets.path("editor", resource) + "/" + end,
            "EditorService_" + verb + resource.kind())
        .query(NAME)
        .takes(EditorQuestion.class)
        .returns(type)
        .needs(new Requirement.VerbOnFound("get", resource))
        .answers(call -> answer.apply(admit(call)));
  }

  /** An editor serves whoever may read the object, or create one. */
  private Question admit(RouteCall call) {
    Key target = WorkflowFinder.keyOf(resource, call.namespace(), call.query(NAME.name()));
    Caller caller = call.caller();
    if (!caller.can("create", resource, target.namespace())) {
      caller.require(Permission.of("get", resource, target));
    }
    EditorQuestion body = call.body(EditorQuestion.class);
    return new Question(caller, target, EditedText.withinLimit(body.text()), body.offset());
  }

  private EditorCheck check(Question question) {
    EditedText edited =
        EditedText.check(services, question.caller(), resource, question.target(), question.text());
    ManifestText text = new ManifestText(question.text());
    List<EditorFinding> findings =
        edited.findings().stream()
            .sorted(Comparator.comparing(finding -> !finding.isError()))
            .limit(MOST_FINDINGS)
            .map(finding -> shown(text, finding))
            .toList();
    return new EditorCheck(
        findings,
        edited.findings().size() - findings.size(),
        edited.object().orElse(null),
        EditorTargets.readableBy(question.caller(), edited.references()),
        edited.object().map(object -> UpcomingRuns.of(object, UpcomingRuns.SHOWN)).orElse(null));
  }

  private static EditorFinding shown(ManifestText text, Finding finding) {
    ManifestText.Underline mark = text.underline(finding);
    return new EditorFinding(
        mark.from(),
        mark.to(),
        Math.max(1, finding.at().line()),
        finding.isError(),
        finding.rule(),
        finding.message(),
        mark.fixes());
  }

  private EditorProposals complete(Question question) {
    ManifestText text = new ManifestText(question.text());
    return new EditorProposals(text.complete(question.offset(), rules, () -> templates(question)));
  }

  private EditorDescription describe(Question question) {
    ManifestText text = new ManifestText(question.text());
    return new EditorDescription(
        text.describe(question.offset(), rules, () -> templates(question)).orElse(""));
  }

  /** Those that the caller may list. They are read only for a text that refers to some. */
  private List<Document> templates(Question question) {
    List<Document> found = new ArrayList<>();
    if (question.text().contains("emplateRef")) {
      String namespace = question.target().namespace();
      if (!namespace.isEmpty()) {
        list(question.caller(), Resource.WORKFLOW_TEMPLATE, namespace, found);
      }
      list(question.caller(), Resource.CLUSTER_WORKFLOW_TEMPLATE, "", found);
    }
    return found;
  }

  private static void list(Caller caller, Resource kind, String namespace, List<Document> found) {
    if (caller.can("list", kind, namespace)) {
      caller
          .api()
          .list(Selection.labelled(kind, namespace, ""), each -> found.add(Document.of(each)));
    }
  }
}
