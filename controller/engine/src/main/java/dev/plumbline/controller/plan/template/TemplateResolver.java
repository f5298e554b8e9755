package dev.plumbline.controller.plan.template;

import dev.plumbline.controller.merge.Defaults;
import dev.plumbline.controller.plan.input.Lookups;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.view.MetadataView;
import dev.plumbline.controller.view.TemplateRefView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowStepView;
import dev.plumbline.controller.view.WorkflowTemplateView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The templates that one workflow can call. Those of other objects are kept in its status. */
public final class TemplateResolver {

  private final WorkflowDraft draft;
  private final WorkflowSpecView spec;
  private final Lookups lookups;
  private final Function<String, TemplateView> own;
  private final Map<String, Definition> resolved = new HashMap<>();
  private final Map<TemplateScope, Owner> owners = new HashMap<>();

  /** Another object that holds templates. */
  private record Owner(Function<String, TemplateView> templates, JsonNode podMetadata) {}

  /** Takes the effective spec. */
  public TemplateResolver(WorkflowDraft draft, WorkflowSpecView spec, Lookups lookups) {
    this.draft = draft;
    this.spec = spec;
    this.lookups = lookups;
    this.own = spec.templates().byName();
  }

  /** Reads the WorkflowTemplate or ClusterWorkflowTemplate, and gives its spec. */
  public static WorkflowSpecView specOf(TemplateScope home, String namespace, Lookups lookups) {
    Optional<JsonNode> object =
        home.kind() == TemplateScope.Kind.CLUSTER
            ? lookups.clusterWorkflowTemplate(home.name())
            : lookups.workflowTemplate(namespace, home.name());
    return object
        .map(WorkflowTemplateView::of)
        .orElseThrow(() -> new PlanError(home.describe() + " not found"))
        .spec();
  }

  /**
   * The template that a call names with {@code template}, {@code templateRef} or {@code inline}.
   */
  public Definition resolve(WorkflowStepView call, TemplateScope from) {
    if (call.hasInline()) {
      return define(call.inline(), from, true);
    }
    TemplateRefView reference = call.templateRef();
    return reference.isSet()
        ? named(TemplateScope.of(reference), reference.template())
        : named(from, call.template());
  }

  private Definition named(TemplateScope home, String name) {
    String key = home.scope() + "/" + name;
    return resolved.computeIfAbsent(
        key,
        unused ->
            define(
                home.kind() == TemplateScope.Kind.LOCAL ? own(name) : stored(key, home, name),
                home,
                false));
  }

  private Definition define(TemplateView template, TemplateScope home, boolean inline) {
    JsonNode defaults = spec.templateDefaultsJson();
    TemplateView merged =
        defaults.isEmpty()
            ? template
            : TemplateView.of(Defaults.template(defaults, template.json()));
    UnsupportedFeatures.require(merged);
    return new Definition(merged, TemplateKind.of(merged), home, inline);
  }

  private TemplateView own(String name) {
    TemplateView template = own.apply(name);
    if (!template.isSet()) {
      throw new PlanError("template '" + name + "' not found");
    }
    return template;
  }

  private TemplateView stored(String key, TemplateScope home, String name) {
    TemplateView kept = draft.status().storedTemplates().at(key);
    if (kept.isSet()) {
      return kept;
    }
    Owner owner = owners.computeIfAbsent(home, this::readOwner);
    TemplateView template = owner.templates().apply(name);
    if (!template.isSet()) {
      throw new PlanError("template '" + name + "' not found in " + home.describe());
    }
    TemplateView complete = withPodMetadata(template, owner.podMetadata());
    draft.statusMap(WorkflowStatusView.STORED_TEMPLATES).set(key, complete.json());
    return complete;
  }

  private Owner readOwner(TemplateScope home) {
    WorkflowSpecView owner = specOf(home, draft.namespace(), lookups);
    return new Owner(owner.templates().byName(), owner.podMetadataJson());
  }

  /** The owner's pod metadata goes into the copy, so that it is frozen with it. */
  private static TemplateView withPodMetadata(TemplateView template, JsonNode podMetadata) {
    if (podMetadata.isEmpty()) {
      return template;
    }
    ObjectNode metadata = Trees.object();
    for (String field : List.of(MetadataView.LABELS, MetadataView.ANNOTATIONS)) {
      ObjectNode entries = Trees.copy(podMetadata.path(field));
      template.metadataJson().path(field).forEachEntry(entries::set);
      Trees.setUnlessEmpty(metadata, field, entries);
    }
    return template.shallowCopy().setMetadata(metadata);
  }
}
