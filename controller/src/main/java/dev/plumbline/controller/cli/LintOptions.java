package dev.plumbline.controller.cli;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.client.ClusterLint;
import dev.plumbline.controller.client.Declined;
import dev.plumbline.controller.client.Session;
import dev.plumbline.controller.kube.client.Key;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.yaml.Document;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The linting that comes before any manifest is sent. */
final class LintOptions {
  @Option(names = "--no-lint", description = "Leave all judging to the cluster and the controller.")
  private boolean skipped;

  /** Prints the findings, and throws if one is an error. Documents may refer to each other. */
  void require(ClientVerb verb, List<Document> documents) {
    if (skipped) {
      return;
    }
    List<Finding> findings =
        documents.stream()
            .flatMap(
                each -> Linter.argo().lint(each, context(verb.session(), each, documents)).stream())
            .toList();
    findings.forEach(verb.err()::println);
    long errors = findings.stream().filter(Finding::isError).count();
    if (errors > 0) {
      throw new Declined(
          "nothing was sent, because of " + errors + (errors == 1 ? " error" : " errors"));
    }
  }

  private static LintContext context(Session session, Document document, List<Document> all) {
    String own = Key.of(document.root()).namespace();
    ClusterLint cluster = new ClusterLint(session.api(), own.isEmpty() ? session.namespace() : own);
    String instance =
        document.root().at("/metadata/labels").path(ArgoLabels.INSTANCE_ID).asString("");
    return new LintContext(
        cluster.workflowDefaults(instance),
        (clusterScope, name) ->
            among(all, clusterScope, name).or(() -> cluster.template(clusterScope, name)),
        document.kind().equals("Workflow") ? LintContext.Purpose.RUN : LintContext.Purpose.ONLINE);
  }

  private static Optional<JsonNode> among(
      List<Document> documents, boolean clusterScope, String name) {
    String kind = clusterScope ? "ClusterWorkflowTemplate" : "WorkflowTemplate";
    return documents.stream()
        .filter(document -> document.kind().equals(kind))
        .map(Document::root)
        .filter(template -> Key.of(template).name().equals(name))
        .findFirst();
  }
}
