package dev.plumbline.controller.cli;

import dev.plumbline.controller.executor.ExecutorProcess;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code plumbline executor}: the command of the helper containers. */
@Command(
    description = "Run the executor. The controller starts this command inside a workflow's pods.")
final class ExecutorCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "JOB",
      description = "The executor's job: init, wait, perform or delete.")
  String job = "";

  @Override
  public Integer call() throws IOException {
    return ExecutorProcess.run(job, spec.commandLine().getErr());
  }
}
