package dev.plumbline.controller.lint.spec;

import dev.plumbline.controller.expr.Expression;
import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.expr.Tag;
import dev.plumbline.controller.expr.TaggedText;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.expr.VariableReference;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.CronWorkflowSpecView;
import dev.plumbline.controller.view.DAGTemplateView;
import dev.plumbline.controller.view.DataView;
import dev.plumbline.controller.view.HTTPView;
import dev.plumbline.controller.view.InputsView;
import dev.plumbline.controller.view.LabelValueFromView;
import dev.plumbline.controller.view.LifecycleHookView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.RetryStrategyView;
import dev.plumbline.controller.view.StopStrategyView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.TransformationStepView;
import dev.plumbline.controller.view.ValueFromView;
import dev.plumbline.controller.view.WorkflowMetadataView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStepView;
import dev.plumbline.controller.view.WorkflowView;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** All the tags and expressions of a manifest, found and parsed once. */
public final class ParsedExpressions {
  private static final Set<String> SHARED_FIELDS =
      Set.of(
          WorkflowSpecView.ARGUMENTS, WorkflowSpecView.VOLUMES, WorkflowSpecView.TEMPLATE_DEFAULTS);

  /** An expression that parses. */
  public record Parsed(Field field, Expression expression) {}

  /** An expression that does not. */
  public record Malformed(Field field, String source, String reason) {}

  private final List<Use> uses = new ArrayList<>();
  private final List<Parsed> parsed = new ArrayList<>();
  private final List<Malformed> malformed = new ArrayList<>();

  ParsedExpressions(Manifest manifest) {
    readSpec(manifest.spec());
    for (SpecTemplate template : manifest.templates()) {
      VariableScope site = new VariableScope(VariableScope.Part.TEMPLATE, template, null);
      readTemplate(template.declared(), site);
      for (Call call : template.calls()) {
        readCall(call);
      }
    }
    if (manifest.isCron()) {
      VariableScope site = new VariableScope(VariableScope.Part.SCHEDULE, null, null);
      Field cron = manifest.root().get(WorkflowView.SPEC);
      readTags(cron.get(CronWorkflowSpecView.WHEN), site);
      readExpression(
          cron.get(CronWorkflowSpecView.STOP_STRATEGY).get(StopStrategyView.EXPRESSION),
          site,
          Use.Form.STOP_STRATEGY);
    }
  }

  public List<Use> uses() {
    return uses;
  }

  /** The uses of the usual variables whose names start with this root and a dot. */
  public List<Use> under(String root) {
    List<Use> found = new ArrayList<>();
    for (Use use : uses) {
      if (use.isUnder(root)) {
        found.add(use);
      }
    }
    return found;
  }

  public List<Parsed> parsed() {
    return parsed;
  }

  public List<Malformed> malformed() {
    return malformed;
  }

  private void readSpec(Field spec) {
    VariableScope site = new VariableScope(VariableScope.Part.SPEC, null, null);
    VariableScope shared = new VariableScope(VariableScope.Part.SHARED, null, null);
    for (Field field : spec.entries()) {
      if (!field.key().equals(WorkflowSpecView.TEMPLATES)
          && !field.key().equals(WorkflowSpecView.HOOKS)) {
        readTags(field, SHARED_FIELDS.contains(field.key()) ? shared : site);
      }
    }
    readHooks(spec, site);
    readOwnExpressions(spec, site);
    readOwnExpressions(spec.get(WorkflowSpecView.TEMPLATE_DEFAULTS), shared);
    for (Field label :
        spec.get(WorkflowSpecView.WORKFLOW_METADATA)
            .get(WorkflowMetadataView.LABELS_FROM)
            .entries()) {
      readExpression(label.get(LabelValueFromView.EXPRESSION), site, Use.Form.EXPRESSION);
    }
  }

  private void readTemplate(Field template, VariableScope site) {
    for (Field field : template.entries()) {
      if (field.key().equals(TemplateView.DAG)) {
        readTags(field.get(DAGTemplateView.TARGET), site);
      } else if (!field.key().equals(TemplateView.STEPS)) {
        readTags(field, site);
      }
    }
    readOwnExpressions(template, site);
  }

  /** The fields of a template, or of the spec, that are expressions without braces. */
  private void readOwnExpressions(Field owner, VariableScope site) {
    readExpression(
        owner.get(TemplateView.RETRY_STRATEGY).get(RetryStrategyView.EXPRESSION),
        site,
        Use.Form.RETRY_EXPRESSION);
    readExpression(
        owner.get(TemplateView.HTTP).get(HTTPView.SUCCESS_CONDITION),
        site,
        Use.Form.HTTP_CONDITION);
    for (Field step : owner.get(TemplateView.DATA).get(DataView.TRANSFORMATION).items()) {
      readExpression(
          step.get(TransformationStepView.EXPRESSION), site, Use.Form.DATA_TRANSFORMATION);
    }
    readValueExpressions(owner.get(TemplateView.OUTPUTS), site);
  }

  private void readCall(Call call) {
    VariableScope site = new VariableScope(VariableScope.Part.CALL, call.parent(), call);
    for (Field field : call.field().entries()) {
      if (!field.key().equals(WorkflowStepView.INLINE)
          && !field.key().equals(WorkflowSpecView.HOOKS)) {
        readTags(field, site);
      }
    }
    readValueExpressions(call.get(WorkflowStepView.ARGUMENTS), site);
    readHooks(call.field(), new VariableScope(VariableScope.Part.HOOK, call.parent(), call));
  }

  private void readHooks(Field owner, VariableScope site) {
    for (Field hook : owner.get(WorkflowSpecView.HOOKS).entries()) {
      readTags(hook, site);
      readExpression(hook.get(LifecycleHookView.EXPRESSION), site, Use.Form.EXPRESSION);
      readValueExpressions(hook.get(LifecycleHookView.ARGUMENTS), site);
    }
  }

  private void readValueExpressions(Field holder, VariableScope site) {
    for (Field parameter : holder.get(InputsView.PARAMETERS).items()) {
      readExpression(
          parameter.get(ParameterView.VALUE_FROM).get(ValueFromView.EXPRESSION),
          site,
          Use.Form.EXPRESSION);
    }
    for (Field artifact : holder.get(InputsView.ARTIFACTS).items()) {
      readExpression(artifact.get(ArtifactView.FROM_EXPRESSION), site, Use.Form.EXPRESSION);
    }
  }

  private void readTags(Field field, VariableScope site) {
    readTagsIn(field.key(), field, site);
    if (TaggedText.isData(field.value())) {
      return;
    } else if (field.value().isString()) {
      // Argo never reads the description of a workflow's parameter, and people explain tags there.
      if (site.template() != null || !field.key().equals(ParameterView.DESCRIPTION)) {
        readTagsIn(field.text(), field, site);
      }
    } else {
      for (Field child : field.value().isArray() ? field.items() : field.entries()) {
        readTags(child, site);
      }
    }
  }

  private void readTagsIn(String text, Field field, VariableScope site) {
    if (!Tags.holdsTag(text)) {
      return;
    }
    for (Tag tag : Tags.find(text)) {
      if (tag.isExpression()) {
        parse(tag.body(), field, site, Use.Form.EXPRESSION_TAG);
      } else {
        uses.add(new Use(field, site, tag.body(), Use.Form.SIMPLE_TAG, false));
      }
    }
  }

  private void readExpression(Field field, VariableScope site, Use.Form form) {
    if (Tags.holdsTag(field.text())) {
      // What the tags give decides the variables, so only the syntax can be checked.
      TagPlaceholders.fault(field.text(), TagPlaceholders.OPERANDS, Expression::parse)
          .ifPresent(reason -> malformed.add(new Malformed(field, field.text(), reason)));
    } else if (!field.text().isEmpty()) {
      parse(field.text(), field, site, form);
    }
  }

  private void parse(String source, Field field, VariableScope site, Use.Form form) {
    try {
      Expression expression = Expression.parse(source);
      parsed.add(new Parsed(field, expression));
      for (VariableReference mention : expression.mentions()) {
        uses.add(new Use(field, site, mention.name(), form, mention.mayBeNil()));
      }
    } catch (ExpressionException e) {
      malformed.add(new Malformed(field, source, e.getMessage()));
    }
  }
}
