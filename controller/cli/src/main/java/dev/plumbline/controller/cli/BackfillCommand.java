package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.Backfill;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.Key;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline cron backfill}. */
@Command(
    name = "backfill",
    description = "Start a workflow for each scheduled time in a past period.")
final class BackfillCommand extends ClientVerb {
  @Parameters(paramLabel = "NAME", description = "The name of the CronWorkflow.")
  private String name = "";

  @Option(
      names = "--start",
      required = true,
      paramLabel = "TIME",
      converter = Converters.Moment.class,
      description = "The start of the period, such as 2026-01-31 or 2026-01-31T09:00:00Z.")
  private Instant start = Instant.MIN;

  @Option(
      names = "--end",
      paramLabel = "TIME",
      converter = Converters.Moment.class,
      description = "The end of the period. The default is now.")
  private Instant end = Instant.now();

  @Option(
      names = "--name",
      paramLabel = "PREFIX",
      description =
          "The prefix of the workflows' names. The default is the name of the CronWorkflow.")
  private @Nullable String prefix;

  @Option(
      names = "--argname",
      paramLabel = "PARAMETER",
      description =
          "The workflow parameter that receives the scheduled time. The default is cronScheduleTime.")
  private String parameter = "cronScheduleTime";

  @Option(
      names = "--parallel",
      description = "Let the workflows run at the same time. By default, they run one at a time.")
  private boolean parallel;

  @Option(
      names = "--maxworkflowcount",
      paramLabel = "N",
      description =
          "Start nothing if the period needs more workflows than this. The default is 1000.")
  private int limit = 1000;

  @Override
  void run() {
    if (end.isBefore(start) || limit < 1) {
      throw misuse(limit < 1 ? "--maxworkflowcount must be positive" : "--start is after --end");
    }
    ObjectNode cron = backend().require(Resource.CRON_WORKFLOW, name);
    Backfill backfill =
        new Backfill(cron, Objects.requireNonNullElse(prefix, name), parameter, parallel);
    List<ObjectNode> runs = backfill.runs(start, end, limit);
    if (runs.isEmpty()) {
      out().println("No scheduled time lies between " + start + " and " + end);
    }
    runs.forEach(run -> backend().withNamespaceAndInstance(Resource.WORKFLOW, run));
    forEach(
        runs, run -> out().println(Key.of(backend().create(Resource.WORKFLOW, run, false)).name()));
  }
}
