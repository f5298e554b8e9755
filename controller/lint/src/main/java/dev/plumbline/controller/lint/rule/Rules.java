package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.yaml.Document;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** All the rules. */
public final class Rules {
  /** The id of the finding that the target of {@code workflowTemplateRef} does not exist. */
  public static final String MISSING_WORKFLOW_TEMPLATE = "reference.workflow-template";

  public static final List<Rule> ALL =
      List.of(
          new NameLength(),
          new EntrypointRequired(),
          new TemplatesBesideReference(),
          new WorkflowTemplateExists(),
          new PodGcSelector(),
          new HookExpression(),
          new PodResources(),
          new ExecutorPlugins(),
          new CronSchedules(),
          new CronTimezone(),
          new UniqueNames(),
          new NameFormat(),
          new ArgumentValue(),
          new ArgumentEnum(),
          new ArgumentArtifact(),
          new BodyRequired(),
          new MisplacedField(),
          new ImageRequired(),
          new ArtifactPath(),
          new PathClash(),
          new ArtifactLocationComplete(),
          new OutputSource(),
          new ContainerSetShape(),
          new ReservedContainerName(),
          new ResourceManifest(),
          new MetricValue(),
          new CallTarget(),
          new TemplateExists(),
          new TemplateRefExists(),
          new ReferencedObjectValid(),
          new RequiredInputs(),
          new LoopShape(),
          new TaskExists(),
          new DagCycle(),
          new DependsSyntax(),
          new DependsMixed(),
          new DependsLoopResult(),
          new TaskNameDigit(),
          new InputVariables(),
          new CallVariableExists(),
          new CallOrder(),
          new ItemVariables(),
          new PodVariables(),
          new WorkflowVariables(),
          new MetadataVariables(),
          new ExpressionVariables(),
          new ExpressionSyntax(),
          new ExpressionFunctions(),
          new WhenSyntax(),
          new DurationSyntax(),
          new IntOrStringSyntax(),
          new VolumeExists(),
          new PatchSyntax(),
          new UnquotedValue(),
          new FeatureSupported());

  private Rules() {}

  /** The findings of all rules, each once, located in the manifest's document. */
  public static List<Finding> check(Manifest manifest, Document document) {
    Set<Finding> findings = new LinkedHashSet<>();
    for (Rule rule : ALL) {
      rule.check(manifest, new RuleFindings(rule.description().id(), document, findings));
    }
    return List.copyOf(findings);
  }
}
