package dev.plumbline.controller.cli;

import dev.plumbline.controller.backend.ServerBackend;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.Key;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline delete}. */
@Command(name = "delete", description = "Delete workflows, with their pods.")
final class DeleteCommand extends ClientVerb {
  @Parameters(
      paramLabel = "WORKFLOW",
      description = "The names of workflows, or @latest for the newest.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--all", description = "Delete every workflow that matches the other flags.")
  private boolean all;

  @Mixin private final FilterOptions filter = new FilterOptions();

  @Option(
      names = "--dry-run",
      description = "Print which workflows would be deleted, and delete nothing.")
  private boolean dryRun;

  @Option(
      names = "--force",
      description = "Also remove finalizers, so that artifact garbage collection is skipped.")
  private boolean force;

  @Override
  void run() {
    if (names.isEmpty()
        ? !(all || filter.areGiven())
        : (all || filter.areGiven() || filter.allNamespaces())) {
      throw misuse("either name workflows, or select them with --all or a filter");
    }
    if (names.isEmpty()) {
      deleteSelected();
    }
    forEach(names, this::deleteNamed);
  }

  private void deleteSelected() {
    List<ObjectNode> selected = new ArrayList<>();
    filter.select(backend(), workflow -> selected.add(workflow.retain(WorkflowView.METADATA)));
    if (selected.isEmpty()) {
      out().println("No resources found");
    }
    forEach(selected, this::delete);
  }

  /** As in Argo, a workflow that is gone already is no error. */
  private void deleteNamed(String name) {
    backend()
        .find(Resource.WORKFLOW, backend().key(Resource.WORKFLOW, name))
        .filter(workflow -> !usesServer() || !ServerBackend.isFromArchive(workflow))
        .ifPresentOrElse(this::delete, () -> out().println("Workflow '" + name + "' not found"));
  }

  private void delete(ObjectNode workflow) {
    Key key = Key.of(workflow);
    if (!dryRun) {
      backend().delete(Resource.WORKFLOW, workflow, force);
    }
    out().println("Workflow '" + key.name() + "' deleted" + (dryRun ? " (dry-run)" : ""));
  }
}
