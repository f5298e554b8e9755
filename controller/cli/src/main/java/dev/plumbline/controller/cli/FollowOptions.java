package dev.plumbline.controller.cli;

import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.client.LogQuery;
import dev.plumbline.controller.client.ObjectWatch;
import dev.plumbline.controller.display.WorkflowSummary;
import dev.plumbline.controller.lint.output.Progress;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.Key;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** How a verb that starts workflows shows them and waits for them. */
final class FollowOptions {
  private static final String CLEAR_SCREEN = "\033[H\033[2J";

  @Option(
      names = {"-w", "--wait"},
      description = "Wait until the workflow finishes, and exit with 1 unless it succeeds.")
  private boolean waits;

  @Option(
      names = "--watch",
      description = "Wait as --wait does, and show the workflow each time it changes.")
  private boolean watches;

  @Option(
      names = "--log",
      description = "Wait as --wait does, and print the workflow's logs meanwhile.")
  private boolean logs;

  boolean areGiven() {
    return waits || watches || logs;
  }

  void check(ClientVerb verb) {
    if (watches && (waits || logs)) {
      throw verb.misuse("--watch goes with neither --wait nor --log");
    }
  }

  /** Prints workflows that have just been started, and follows them if asked to. */
  void follow(ClientVerb verb, List<ObjectNode> started, OutputOption output, TreeOptions tree) {
    OutputFormat format = output.format();
    if (!watches) {
      started.forEach(each -> output.print(verb.out(), each, () -> tree.describe(each, format)));
    }
    if (logs) {
      verb.forEach(started, each -> reportEnd(verb, followLogs(verb, each), format.isData()));
    } else if (watches) {
      Consumer<ObjectNode> redraw = redraw(verb, tree, format);
      verb.forEach(
          started, each -> reportEnd(verb, verb.backend().watch(each).untilFinished(redraw), true));
    } else if (waits) {
      awaitAll(verb, started, format.isData());
    }
  }

  /** Watches all from the start, or a workflow with a short time to live could end unseen. */
  static void awaitAll(ClientVerb verb, List<ObjectNode> workflows, boolean quiet) {
    List<ObjectWatch> watches = workflows.stream().map(each -> verb.backend().watch(each)).toList();
    verb.forEach(watches, each -> reportEnd(verb, await(verb, each), quiet));
  }

  private static ObjectNode await(ClientVerb verb, ObjectWatch workflow) {
    try (Progress line = Terminal.progress(verb.err())) {
      return workflow.untilFinished(version -> line.show(WorkflowSummary.oneLine(version)));
    }
  }

  private static ObjectNode followLogs(ClientVerb verb, ObjectNode workflow) {
    return verb.backend()
        .printLogs(workflow, LogQuery.MAIN, true, verb.out(), verb.err())
        .workflow();
  }

  static Consumer<ObjectNode> redraw(ClientVerb verb, TreeOptions tree, OutputFormat format) {
    boolean terminal = Terminal.takesEscapes();
    AtomicBoolean noted = new AtomicBoolean();
    return workflow -> {
      String text = format.render(workflow, () -> tree.describe(workflow, format));
      verb.out().print(terminal ? CLEAR_SCREEN + text : text + format.separator());
      verb.out().flush();
      // On a terminal, each redrawing wipes the note.
      if (NodeStorage.isOffloaded(workflow) && (terminal || !noted.getAndSet(true))) {
        verb.note(verb.whyNodesAreMissing(workflow));
      }
    };
  }

  /** Says how a workflow ended, and sets the exit code by it. */
  private static void reportEnd(ClientVerb verb, ObjectNode finished, boolean quiet) {
    WorkflowStatusView status = WorkflowView.of(finished).status();
    String phase = WorkflowSummary.phase(finished);
    if (!quiet) {
      String at = Trees.text(status.finishedAtJson());
      verb.out().println(Key.of(finished).name() + " " + phase + " at " + at);
    }
    if (!phase.equals("Succeeded")) {
      String message = status.message();
      if (!message.isEmpty()) {
        verb.note(Key.of(finished).name() + ": " + message);
      }
      verb.fail();
    }
  }
}
