package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.ObjectWatch;
import dev.plumbline.controller.client.RequestRefused;
import dev.plumbline.controller.display.WorkflowSummary;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.Key;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** The verbs that hold, release or end workflows which have not finished. */
abstract class ControlVerb extends ClientVerb {
  @Parameters(
      paramLabel = "WORKFLOW",
      description = "The names of workflows, or @latest for the newest.")
  private List<String> names = new ArrayList<>();

  @Mixin private final SelectorOptions selectors = new SelectorOptions();

  @Option(
      names = "--dry-run",
      description = "Print which workflows would be changed, and change nothing.")
  private boolean dryRun;

  private final String participle;

  ControlVerb(String participle) {
    this.participle = participle;
  }

  abstract void change(Key workflow);

  @Override
  final void run() {
    forEach(selectors.workflows(this, names), this::control);
  }

  private void control(Key key) {
    ObjectNode workflow = backend().require(Resource.WORKFLOW, key);
    if (!ObjectWatch.isFinished(workflow)) {
      if (!dryRun) {
        change(key);
      }
      out().println("workflow " + key.name() + " " + participle + (dryRun ? " (dry-run)" : ""));
    } else if (names.contains(key.name()) || !selectors.areGiven()) {
      throw new RequestRefused(
          "Workflow '%s' cannot be %s: it has already finished as %s"
              .formatted(key.name(), participle, WorkflowSummary.phase(workflow)));
    }
  }

  @Command(
      name = "suspend",
      description = "Suspend workflows, so that they start no new steps until they are resumed.")
  static final class Suspend extends ControlVerb {
    Suspend() {
      super("suspended");
    }

    @Override
    void change(Key workflow) {
      backend().suspend(workflow);
    }
  }

  @Command(
      name = "resume",
      description = "Resume suspended workflows, or only some of their suspended nodes.")
  static final class Resume extends ControlVerb {
    @Mixin private final NodeOption nodes = new NodeOption();

    Resume() {
      super("resumed");
    }

    @Override
    void change(Key workflow) {
      backend().resume(workflow, nodes.selector());
    }
  }

  @Command(
      name = "stop",
      description =
          "Stop workflows and run their exit handlers. With --node-field-selector, fail the matching suspended nodes instead.")
  static final class Stop extends ControlVerb {
    @Mixin private final NodeOption nodes = new NodeOption();

    @Option(
        names = "--message",
        paramLabel = "TEXT",
        description = "The message to set on the nodes that --node-field-selector selects.")
    private String message = "";

    Stop() {
      super("stopped");
    }

    @Override
    void checkOptions() {
      if (!message.isEmpty() && nodes.selector() == null) {
        throw misuse("--message needs --node-field-selector");
      }
    }

    @Override
    void change(Key workflow) {
      backend().stop(workflow, nodes.selector(), message);
    }
  }

  @Command(
      name = "terminate",
      description = "Stop workflows at once, without running their exit handlers.")
  static final class Terminate extends ControlVerb {
    Terminate() {
      super("terminated");
    }

    @Override
    void change(Key workflow) {
      backend().terminate(workflow);
    }
  }
}
