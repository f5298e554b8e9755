package dev.plumbline.controller.cli;

import dev.plumbline.controller.kube.Resource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code plumbline watch}. */
@Command(name = "watch", description = "Show a workflow each time it changes, until it finishes.")
final class WatchCommand extends ClientVerb {
  @Parameters(
      paramLabel = "WORKFLOW",
      description = "The name of a workflow, or @latest for the newest.")
  private String name = "";

  @Mixin private final TreeOptions tree = new TreeOptions();

  @Override
  void run() {
    backend()
        .watch(backend().require(Resource.WORKFLOW, name))
        .untilFinished(FollowOptions.redraw(this, tree, OutputFormat.TEXT));
  }
}
