package dev.plumbline.controller.cli;

import dev.plumbline.controller.display.Table;
import java.util.List;
import picocli.CommandLine.Option;

/** The option {@code --no-headers}, and the text of a table under it. */
final class TableOptions {
  @Option(names = "--no-headers", description = "Leave out the line of column names.")
  private boolean noHeaders;

  String render(List<String> header, List<List<String>> rows) {
    Table table = noHeaders ? new Table() : new Table().row(header);
    rows.forEach(table::row);
    return table.toString();
  }

  /** The same, but an empty list is named as such. */
  String renderWorkflows(List<String> header, List<List<String>> rows) {
    return rows.isEmpty() && !noHeaders ? "No workflows found\n" : render(header, rows);
  }
}
