package dev.plumbline.controller.cli;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.backend.Backend;
import dev.plumbline.controller.client.RequestRefused;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.controller.lint.TemplateLookup;
import dev.plumbline.controller.lint.run.LintEnvironment;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.yaml.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The linting that comes before any manifest is sent. */
final class LintOptions {
  @Option(names = "--no-lint", description = "Send the manifests without linting them.")
  private boolean skipped;

  @Option(
      names = "--strict",
      fallbackValue = "true",
      description =
          "Treat an unknown field as an error, which is the default. With --strict=false, it is a warning and the field is not sent.")
  private boolean strict = true;

  private @Nullable LintEnvironment environment;

  /**
   * Prints the findings, and throws if one is an error. Documents may refer to each other. Unless
   * strict, it then takes the unknown fields out of them.
   */
  void require(ClientVerb verb, List<Document> documents) {
    report(verb, documents, (each, context) -> linter().lint(each, context));
    if (!strict) {
      // The server keeps the unknown fields of some parts, and the controller would refuse them.
      for (Document document : documents) {
        JsonNode pruned = ArgoGraph.validator().validate(document).object().deepCopy();
        document.root().asObject().removeAll().setAll(pruned.asObject());
      }
    }
  }

  /** As {@link #require}, for parameters that are about to be set in the workflows. */
  void requireParameters(ClientVerb verb, List<Document> workflows, Map<String, String> given) {
    if (!given.isEmpty()) {
      report(verb, workflows, (each, context) -> linter().checkParameters(each, context, given));
    }
  }

  private Linter linter() {
    return new Linter(ArgoGraph.validator(), strict ? Options.DEFAULT : Options.DEFAULT.lenient());
  }

  private LintEnvironment environment(Backend backend) {
    if (environment == null) {
      environment = new ClusterEnvironment(() -> backend, null);
    }
    return environment;
  }

  private void report(
      ClientVerb verb,
      List<Document> documents,
      BiFunction<Document, LintContext, List<Finding>> check) {
    if (skipped) {
      return;
    }
    Backend backend = verb.backend();
    LintEnvironment cluster = environment(backend);
    Map<Key, JsonNode> templates = new HashMap<>();
    documents.stream()
        .filter(each -> each.kind().endsWith("Template"))
        .forEach(each -> templates.putIfAbsent(Key.of(each.root()), each.root()));
    List<Finding> findings =
        documents.stream()
            .flatMap(
                each ->
                    check
                        .apply(each, context(each, namespaceOf(each, backend), templates, cluster))
                        .stream())
            .toList();
    findings.forEach(verb.err()::println);
    long errors = findings.stream().filter(Finding::isError).count();
    if (errors > 0) {
      throw new RequestRefused(
          "nothing was sent, because of " + errors + (errors == 1 ? " error" : " errors"));
    }
  }

  /** A ClusterWorkflowTemplate has none of its own. */
  private static String namespaceOf(Document document, Backend backend) {
    String own = Key.of(document.root()).namespace();
    return own.isEmpty() ? backend.namespace() : own;
  }

  private static LintContext context(
      Document document, String namespace, Map<Key, JsonNode> templates, LintEnvironment cluster) {

    TemplateLookup stored = cluster.templatesFor(namespace);
    return new LintContext(
        cluster.workflowDefaults(namespace, ArgoLabels.instanceOf(document.root())),
        (clusterScope, name) ->
            Optional.ofNullable(templates.get(new Key(clusterScope ? "" : namespace, name)))
                .or(() -> stored.find(clusterScope, name)),
        document.kind().equals("Workflow") ? LintContext.Purpose.RUN : cluster.purpose());
  }
}
