package dev.plumbline.controller.lint.rule;

import dev.plumbline.controller.lint.spec.Field;
import dev.plumbline.controller.lint.spec.Manifest;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.ExecutorPluginSidecarView;
import dev.plumbline.controller.view.ExecutorPluginSpecView;
import dev.plumbline.controller.view.ExecutorPluginView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.ResourceRequirementsView;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.util.List;

final class ExecutorPlugins extends Rule {

  ExecutorPlugins() {
    super(
        "workflow.executor-plugin",
        "An executor plugin lacks a name, or a sidecar with a port, resources and a"
            + " security context.");
  }

  @Override
  void check(Manifest manifest, RuleFindings report) {
    for (Field plugin : manifest.spec().get(WorkflowSpecView.EXECUTOR_PLUGINS).items()) {
      Field name = plugin.get(ExecutorPluginView.METADATA).get(ObjectMetaView.NAME);
      if (plugin.get(ExecutorPluginView.METADATA).isSet() && !name.isGiven()) {
        report.error(name, "an executor plugin needs a name");
      }
      Field container =
          plugin
              .get(ExecutorPluginView.SPEC)
              .get(ExecutorPluginSpecView.SIDECAR)
              .get(ExecutorPluginSidecarView.CONTAINER);
      Field resources = container.get(ContainerView.RESOURCES);
      for (Field needed :
          List.of(
              container.get(ContainerView.PORTS),
              resources.get(ResourceRequirementsView.REQUESTS),
              resources.get(ResourceRequirementsView.LIMITS),
              container.get(ContainerView.SECURITY_CONTEXT))) {
        if (container.isSet() && !needed.isGiven()) {
          report.error(needed, "the sidecar of an executor plugin needs " + needed.key());
        }
      }
    }
  }
}
