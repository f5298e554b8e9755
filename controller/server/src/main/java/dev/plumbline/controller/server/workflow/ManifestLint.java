package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.client.ClusterLint;
import dev.plumbline.controller.expr.WorkLimit;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.controller.lint.TemplateLookup;
import dev.plumbline.controller.plan.budget.PassBudget;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.runtime.kube.FindingSummary;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.yaml.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The linter, with the controller's {@code workflowDefaults} and the cluster's templates. */
public final class ManifestLint {
  /** All findings, and the templates that were read for them, whatever the caller's rights. */
  public record Review(List<Finding> findings, List<JsonNode> templates) {}

  private final ServerContext server;

  ManifestLint(ServerContext server) {
    this.server = server;
  }

  /** Refuses a faulty manifest with 400, or with 404 if its template does not exist. */
  public void require(Caller caller, ObjectNode manifest, LintContext.Purpose purpose) {
    refuse(review(caller, Document.of(manifest), purpose).findings());
  }

  /** Lints a document, whose root must be an object. */
  public Review review(Caller caller, Document document, LintContext.Purpose purpose) {
    StoredTemplates templates = new StoredTemplates(caller, document.root().asObject());
    List<Finding> findings = lint(document, context(templates, purpose));
    if (templates.neededNamespace) {
      // A ClusterWorkflowTemplate may call the templates of whichever namespace it runs in.
      findings = lint(document, context(templates, LintContext.Purpose.OFFLINE));
    }
    return new Review(
        findings, templates.known.values().stream().flatMap(Optional::stream).toList());
  }

  /** The findings that need no look-up of a template. */
  public List<Finding> reviewAlone(Document document) {
    return lint(document, context(TemplateLookup.NONE, LintContext.Purpose.OFFLINE));
  }

  /** Checks parameters that are about to be set in a workflow, such as against their enums. */
  void requireParameters(Caller caller, ObjectNode workflow, Map<String, String> given) {
    if (!given.isEmpty()) {
      LintContext context = context(new StoredTemplates(caller, workflow), LintContext.Purpose.RUN);
      refuse(limited(() -> Linter.argo().checkParameters(Document.of(workflow), context, given)));
    }
  }

  private LintContext context(TemplateLookup templates, LintContext.Purpose purpose) {
    return new LintContext(server.config().controller().workflowDefaults(), templates, purpose);
  }

  private static List<Finding> lint(Document document, LintContext context) {
    return limited(() -> Linter.argo().lint(document, context));
  }

  private static List<Finding> limited(Supplier<List<Finding>> check) {
    try (WorkLimit unused = WorkLimit.open(PassBudget.MAX_STEPS)) {
      return check.get();
    } catch (WorkLimit.Exceeded e) {
      String message = "the manifest takes more work to check than the limit allows";
      return List.of(Finding.error("spec.limit", Location.NONE, "", message));
    }
  }

  private static void refuse(List<Finding> findings) {
    List<Finding> errors = findings.stream().filter(Finding::isError).toList();
    if (errors.stream().anyMatch(error -> error.rule().equals(Linter.MISSING_WORKFLOW_TEMPLATE))) {
      throw ServerError.notFound(FindingSummary.of(errors));
    } else if (!errors.isEmpty()) {
      throw ServerError.badRequest(FindingSummary.of(errors));
    }
  }

  /** As in Argo, whoever may run a workflow need not be allowed to read the templates it uses. */
  private final class StoredTemplates implements TemplateLookup {
    private final Map<Key, Optional<JsonNode>> known = new HashMap<>();
    private final Caller caller;
    private final String namespace;
    private boolean neededNamespace;

    StoredTemplates(Caller caller, ObjectNode manifest) {
      this.caller = caller;
      namespace = Key.of(manifest).namespace();
      if (AnyResourceView.of(manifest).kind().endsWith("Template")) {
        known.put(Key.of(manifest), Optional.of(manifest));
      }
    }

    @Override
    public Optional<JsonNode> find(boolean clusterScope, String name) {
      if (!clusterScope && namespace.isEmpty()) {
        neededNamespace = true;
        return Optional.empty();
      }
      return known.computeIfAbsent(
          new Key(clusterScope ? "" : namespace, name), unused -> read(clusterScope, name));
    }

    private Optional<JsonNode> read(boolean clusterScope, String name) {
      return caller.readAsServerOrSelf(
          server.api(), api -> new ClusterLint(api, namespace).template(clusterScope, name));
    }
  }
}
