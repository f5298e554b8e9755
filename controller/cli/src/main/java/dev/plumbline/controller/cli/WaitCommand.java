package dev.plumbline.controller.cli;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.Key;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline wait}. */
@Command(
    name = "wait",
    description = "Wait until workflows finish, and exit with 1 unless all succeed.")
final class WaitCommand extends ClientVerb {
  @Parameters(
      paramLabel = "WORKFLOW",
      arity = "1..*",
      description = "The names of workflows, or @latest for the newest.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--ignore-not-found",
      description = "Skip workflows that do not exist, instead of failing.")
  private boolean ignoreNotFound;

  @Override
  void run() {
    List<ObjectNode> workflows = new ArrayList<>();
    forEach(
        names,
        name -> {
          Key key = backend().key(Resource.WORKFLOW, name);
          if (!ignoreNotFound || backend().find(Resource.WORKFLOW, key).isPresent()) {
            workflows.add(backend().require(Resource.WORKFLOW, key));
          }
        });
    FollowOptions.awaitAll(this, workflows, false);
  }
}
