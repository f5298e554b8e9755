package dev.plumbline.controller.cli;

import dev.plumbline.controller.backend.Backend;
import dev.plumbline.controller.client.RequestRefused;
import dev.plumbline.controller.plan.edit.EditRefused;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

/** A verb that works on a cluster. What the cluster or a workflow refuses gives exit code 1. */
abstract class ClientVerb implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();
  @Mixin private final BackendOptions target = new BackendOptions();

  @Option(
      names = "--instanceid",
      paramLabel = "ID",
      description =
          "Label new objects with this controller instance ID, and list only objects that have it.")
  private String instanceId = "";

  private @Nullable Backend backend;
  private boolean failed;

  /** Throws a {@link #misuse} if the options do not go together. */
  void checkOptions() {}

  abstract void run();

  @Override
  public final Integer call() {
    checkOptions();
    attempt(this::run);
    return failed ? 1 : 0;
  }

  /** Connects on first use, so that a misuse is reported even without a cluster. */
  final Backend backend() {
    if (backend == null) {
      backend = target.connect(instanceId, ApiServer.DEFAULT_TIMEOUT, this::note);
    }
    return backend;
  }

  final boolean usesServer() {
    return target.usesServer();
  }

  /** Works on each target, going on to the others when one is refused. */
  final <T> void forEach(List<T> targets, Consumer<T> work) {
    targets.forEach(target -> attempt(() -> work.accept(target)));
  }

  /** Makes the exit code 1. */
  final void fail() {
    failed = true;
  }

  final ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  final void note(String message) {
    err().println("plumbline: " + message);
  }

  /** For a workflow whose nodes are still offloaded. */
  final String whyNodesAreMissing(JsonNode workflow) {
    return "the nodes of Workflow '%s' are offloaded to a database%s"
        .formatted(
            Key.of(workflow).name(),
            usesServer()
                ? ", and the server cannot read them"
                : ", which only the server can read; set ARGO_SERVER");
  }

  private void attempt(Runnable work) {
    try {
      work.run();
    } catch (RequestRefused | EditRefused | ApiException refusal) {
      if (refusal instanceof ApiException answer && answer.code() == ApiException.NO_ANSWER) {
        throw answer;
      }
      note(String.valueOf(refusal.getMessage()));
      fail();
    }
  }
}
