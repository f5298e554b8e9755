package dev.plumbline.controller.lint.rule;

import static dev.plumbline.schema.finding.Wording.excerpt;

import dev.plumbline.controller.lint.spec.DeclaredNames;
import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.lint.spec.SpecTemplate;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.PersistentVolumeClaimTemplateView;
import dev.plumbline.controller.view.TemplateView;
import dev.plumbline.controller.view.VolumeMountView;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.util.ArrayList;
import java.util.List;

final class VolumeExists extends Rule {

  VolumeExists() {
    super(
        "pod.volume",
        "A mount names no volume or claim. In a WorkflowTemplate this is a warning, since"
            + " the workflow that uses it may bring the volume.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    DeclaredNames ofWorkflow =
        DeclaredNames.in(manifest.spec().get(WorkflowSpecView.VOLUMES))
            .openIf(manifest.isIncomplete());
    Field claims = manifest.spec().get(WorkflowSpecView.VOLUME_CLAIM_TEMPLATES);
    ofWorkflow.openIf(claims.mayBeMistyped() || claims.isFaulty());
    for (Field claim : claims.items()) {
      ofWorkflow.add(
          claim.get(PersistentVolumeClaimTemplateView.METADATA).get(ObjectMetaView.NAME));
    }
    for (SpecTemplate template : manifest.templates()) {
      DeclaredNames ofTemplate = DeclaredNames.in(template.get(TemplateView.VOLUMES));
      for (Field mount : mountsOf(template)) {
        String name = manifest.known().text(mount.get(VolumeMountView.NAME)).orElse(null);
        if (name != null && !ofTemplate.admits(name) && !ofWorkflow.admits(name)) {
          // The caller of a template kind may bring the volume.
          report.errorIf(
              !manifest.isTemplateKind(),
              mount.get(VolumeMountView.NAME),
              "no volume or claim is named "
                  + excerpt(name)
                  + report.hint(
                      name,
                      ofTemplate.declared().isEmpty()
                          ? ofWorkflow.declared()
                          : ofTemplate.declared()));
        }
      }
    }
  }

  private static List<Field> mountsOf(SpecTemplate template) {
    List<Field> mounts = new ArrayList<>();
    if (template.body().runsPod()) {
      List<Field> containers = new ArrayList<>(template.setContainers());
      containers.add(template.get(template.body().field()));
      containers.addAll(template.get(TemplateView.INIT_CONTAINERS).items());
      containers.addAll(template.get(TemplateView.SIDECARS).items());
      for (Field container : containers) {
        mounts.addAll(container.get(ContainerView.VOLUME_MOUNTS).items());
      }
    }
    return mounts;
  }
}
