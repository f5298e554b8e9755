package dev.plumbline.controller.lint;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.convert.LegacySpelling;
import dev.plumbline.controller.lint.rule.Rule;
import dev.plumbline.controller.lint.rule.RuleDescription;
import dev.plumbline.controller.lint.rule.Rules;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecContext;
import dev.plumbline.controller.lint.spec.SpecTooLargeException;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Severity;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Checks a manifest by its schema and then by Argo's rules. It may be shared between threads. */
public final class Linter {
  /** The rule of the finding that the target of {@code workflowTemplateRef} does not exist. */
  public static final String MISSING_WORKFLOW_TEMPLATE = Rules.MISSING_WORKFLOW_TEMPLATE;

  /** From the top of a file to its end. */
  public static final Comparator<Finding> FILE_ORDER =
      Comparator.<Finding>comparingInt(finding -> finding.at().line())
          .thenComparingInt(finding -> finding.at().column());

  private static final RuleDescription TOO_LARGE =
      new RuleDescription(
          "spec.limit", Severity.ERROR, "The spec is too large once its defaults are merged in.");

  private final Validator validator;
  private final Options options;

  public Linter(Validator validator, Options options) {
    this.validator = validator;
    this.options = options;
  }

  /** A strict linter for Argo's kinds. */
  public static Linter argo() {
    return new Linter(ArgoGraph.validator(), Options.DEFAULT);
  }

  /** All that it can find beyond the schema. */
  public static List<RuleDescription> rules() {
    return Stream.concat(
            Rules.ALL.stream().map(Rule::description), Stream.of(KnownValueCheck.RULE, TOO_LARGE))
        .toList();
  }

  /** Whether the document is of a kind that has rules beyond its schema. */
  public static boolean hasRulesFor(Document document) {
    return document.apiVersion().equals(ArgoGraph.API_VERSION)
        && Manifest.KINDS.contains(document.kind());
  }

  /** Whether it has a schema for the document's kind. */
  public boolean knows(Document document) {
    return validator.knows(document);
  }

  /** What the API server would say, given the whole schema. */
  public List<Finding> checkSchema(Document document) {
    List<Finding> findings = validator.validate(document, options).findings();
    return hasRulesFor(document) ? LegacySpelling.explain(findings, document) : findings;
  }

  /** Checks the parameters that a user gives a workflow, before they are set in it. */
  public List<Finding> checkParameters(
      Document workflow, LintContext context, Map<String, String> given) {
    try {
      Manifest manifest =
          new Manifest(workflow.root(), checkSchema(workflow), new LookupContext(context));
      return GivenParameters.check(manifest, workflow, given);
    } catch (SpecTooLargeException reportedByLint) {
      return List.of();
    }
  }

  /** Every fault, in the order of the file. */
  public List<Finding> lint(Document document, LintContext context) {
    List<Finding> schemaFindings = checkSchema(document);
    if (!hasRulesFor(document)) {
      return schemaFindings;
    }
    List<Finding> findings = new ArrayList<>(schemaFindings);
    try {
      Manifest manifest = new Manifest(document.root(), schemaFindings, new LookupContext(context));
      findings.addAll(Rules.check(manifest, document));
      findings.addAll(KnownValueCheck.check(document, manifest.known(), validator, findings));
    } catch (SpecTooLargeException e) {
      FieldPath spec = FieldPath.of(WorkflowView.SPEC);
      findings.add(
          Finding.error(
              TOO_LARGE.id(),
              document.locate(spec),
              spec.toString(),
              String.valueOf(e.getMessage())));
    }
    findings.sort(FILE_ORDER);
    return findings;
  }

  private final class LookupContext implements SpecContext {
    private final LintContext context;

    LookupContext(LintContext context) {
      this.context = context;
    }

    @Override
    public JsonNode workflowDefaults() {
      return context.workflowDefaults();
    }

    @Override
    public Optional<JsonNode> findTemplate(boolean clusterScope, String name) {
      return context.templates().find(clusterScope, name);
    }

    @Override
    public boolean knowsAllTemplates() {
      return context.purpose() != LintContext.Purpose.OFFLINE;
    }

    @Override
    public boolean isStarting() {
      return context.purpose() == LintContext.Purpose.RUN;
    }

    @Override
    public List<Finding> schemaErrors(JsonNode object) {
      return validator.validate(object, options).errors();
    }
  }
}
