package dev.plumbline.controller.cli;

import dev.plumbline.controller.api.ArgoGraph;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code plumbline version}. */
@Command(name = "version", description = "Print the version of this command.")
final class VersionCommand implements Runnable {
  @Option(names = "--short", description = "Print the version without the API, Java and platform.")
  private boolean brief;

  @Spec private CommandSpec spec = CommandSpec.create();

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    out.println("plumbline " + Main.version());
    if (!brief) {
      out.println("  API: " + ArgoGraph.API_VERSION);
      out.println("  Java: " + Runtime.version());
      out.println(
          "  Platform: " + System.getProperty("os.name") + "/" + System.getProperty("os.arch"));
    }
  }
}
