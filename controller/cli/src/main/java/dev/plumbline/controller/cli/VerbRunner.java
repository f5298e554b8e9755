package dev.plumbline.controller.cli;

import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IExecutionStrategy;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Runs a parsed verb, and reports one that cannot run in one line. Lambdas for these interfaces
 * would keep a part of picocli out of the class archive, and so slow every start.
 */
final class VerbRunner
    implements IExecutionStrategy, IParameterExceptionHandler, IExecutionExceptionHandler {
  private final PrintWriter err;

  VerbRunner(PrintWriter err) {
    this.err = err;
  }

  @Override
  public int execute(ParseResult parsed) {
    LogOptions.apply(parsed);
    return new CommandLine.RunLast().execute(parsed);
  }

  @Override
  public int handleParseException(ParameterException misuse, String[] arguments) {
    String hint =
        misuse instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
            ? "did you mean " + unmatched.getSuggestions().get(0) + "?"
            : "see '" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
    return refuse(describe(misuse) + "; " + hint);
  }

  @Override
  public int handleExecutionException(Exception failure, CommandLine verb, ParseResult parsed) {
    return refuse(describe(failure));
  }

  /** Prints the reason, and gives the exit code. */
  int refuse(String reason) {
    err.println("plumbline: " + reason.strip().replaceAll("\\s*\\R\\s*", " "));
    return Main.CANNOT_RUN;
  }

  private static String describe(Exception failure) {
    return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
  }
}
