package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.Use;
import dev.plumbline.controller.view.CronWorkflowSpecView;
import dev.plumbline.controller.view.CronWorkflowView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.WorkflowMetadataView;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.schema.finding.Severity;
import java.util.List;

final class MetadataVariables extends Rule {

  MetadataVariables() {
    super(
        "variable.metadata",
        Severity.WARNING,
        "A placeholder reads a label or annotation that neither the manifest nor"
            + " `workflowDefaults` sets. It could still be added when the workflow is submitted.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (String sort : List.of(ObjectMetaView.LABELS, ObjectMetaView.ANNOTATIONS)) {
      String root = "workflow." + sort;
      List<Use> uses = manifest.expressions().under(root);
      DeclaredNames keys = uses.isEmpty() ? new DeclaredNames() : keysOf(sort, manifest);
      for (Use use : uses) {
        String key = use.name().substring(root.length() + 1);
        if (!keys.admits(key)
            && !key.equals("json")
            && !key.startsWith(ArgoLabels.PREFIX)
            && !use.mayBeNil()) {
          report.warning(
              use.field(),
              "neither the manifest nor workflowDefaults sets "
                  + excerpt(use.name())
                  + Unresolved.hint(use, key, keys.declared(), report));
        }
      }
    }
  }

  private static DeclaredNames keysOf(String sort, Manifest manifest) {
    DeclaredNames keys = new DeclaredNames().openIf(manifest.isIncomplete());
    keys.addKeys(manifest.workflowDefaults().get(WorkflowView.METADATA).get(sort));
    keys.addKeys(manifest.spec().get(WorkflowSpecView.WORKFLOW_METADATA).get(sort));
    if (sort.equals(ObjectMetaView.LABELS)) {
      keys.addKeys(
          manifest
              .spec()
              .get(WorkflowSpecView.WORKFLOW_METADATA)
              .get(WorkflowMetadataView.LABELS_FROM));
    }
    if (manifest.isCron()) {
      keys.addKeys(
          manifest
              .root()
              .get(CronWorkflowView.SPEC)
              .get(CronWorkflowSpecView.WORKFLOW_METADATA)
              .get(sort));
    } else if (!manifest.isTemplateKind()) {
      keys.addKeys(manifest.root().get(WorkflowView.METADATA).get(sort));
    }
    return keys;
  }
}
