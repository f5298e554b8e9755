package dev.plumbline.controller.cli;

import java.io.PrintWriter;
import java.util.function.Supplier;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The option {@code -o}, and the printing of objects one after the other. */
final class OutputOption {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FORMAT",
      description = "The output format: ${COMPLETION-CANDIDATES}. The default is text.")
  private OutputFormat format = OutputFormat.TEXT;

  private boolean hasPrinted;

  OutputFormat format() {
    return format;
  }

  void print(PrintWriter out, JsonNode object, Supplier<String> text) {
    out.print((hasPrinted ? format.separator() : "") + format.render(object, text));
    out.flush();
    hasPrinted = true;
  }
}
