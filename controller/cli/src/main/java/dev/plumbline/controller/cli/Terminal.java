package dev.plumbline.controller.cli;

import dev.plumbline.controller.lint.output.Progress;
import java.io.PrintWriter;
import java.io.Writer;
import picocli.CommandLine.Help.Ansi;

/** Whether the output goes to a terminal. */
final class Terminal {

  private Terminal() {}

  /** Whether standard output takes colours and can be redrawn. */
  static boolean takesEscapes() {
    return Ansi.AUTO.enabled();
  }

  /** Whether standard input is a terminal. */
  static boolean isInteractive() {
    return fromLauncher("plumbline.interactive");
  }

  static Progress progress(PrintWriter err) {
    boolean shown = fromLauncher("plumbline.progress");
    return new Progress(shown ? err : new PrintWriter(Writer.nullWriter()), System::nanoTime);
  }

  /**
   * Java cannot tell which streams are terminals. Without the launcher, standard output decides.
   */
  private static boolean fromLauncher(String property) {
    String told = System.getProperty(property);
    return told == null ? takesEscapes() : Boolean.parseBoolean(told);
  }
}
