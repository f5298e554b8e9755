package dev.plumbline.controller.cli;

import dev.plumbline.controller.display.WorkflowRow;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowView;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline list}. */
@Command(name = "list", description = "List workflows, the unfinished and the most recent first.")
final class ListCommand extends ClientVerb {
  @Mixin private final FilterOptions filter = new FilterOptions();
  @Mixin private final OutputOption output = new OutputOption();

  @Mixin private final TableOptions table = new TableOptions();

  private record Entry(ObjectNode workflow, List<String> cells) {}

  @Override
  void run() {
    OutputFormat format = output.format();
    WorkflowRow row = new WorkflowRow(filter.allNamespaces(), format == OutputFormat.WIDE);
    Instant now = Instant.now();
    List<Entry> entries = new ArrayList<>();
    filter.select(backend(), workflow -> entries.add(entry(workflow, row.cells(workflow, now))));
    entries.sort(Comparator.comparing(Entry::workflow, WorkflowRow.ORDER));
    List<ObjectNode> workflows = entries.stream().map(Entry::workflow).toList();
    List<List<String>> rows = entries.stream().map(Entry::cells).toList();
    out().print(format.renderAll(workflows, () -> table.renderWorkflows(row.header(), rows)));
  }

  /** Unless whole objects are to be printed, keeps only what names and sorts one. */
  private Entry entry(ObjectNode workflow, List<String> cells) {
    if (output.format() != OutputFormat.JSON && output.format() != OutputFormat.YAML) {
      WorkflowView view = WorkflowView.of(workflow).removeSpec();
      view.editMetadata().removeAnnotations();
      view.editStatus().jsonObject().retain(WorkflowStatusView.FINISHED_AT);
    }
    return new Entry(workflow, cells);
  }
}
