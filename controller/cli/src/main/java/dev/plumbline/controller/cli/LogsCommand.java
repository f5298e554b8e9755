package dev.plumbline.controller.cli;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.plumbline.controller.client.LogQuery;
import dev.plumbline.controller.client.ObjectWatch;
import dev.plumbline.controller.kube.Resource;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline logs}. */
@Command(name = "logs", description = "Print the logs of a workflow's pods.")
final class LogsCommand extends ClientVerb {
  @Parameters(
      index = "0",
      paramLabel = "WORKFLOW",
      description = "The name of a workflow, or @latest for the newest.")
  private String name = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "POD",
      description = "The name of one pod to read. By default, all of the workflow's pods are read.")
  private String pod = "";

  @Option(
      names = {"-f", "--follow"},
      description = "Keep printing new lines until the workflow finishes.")
  private boolean follow;

  @Option(
      names = {"-c", "--container"},
      paramLabel = "NAME",
      description = "The container to read. The default is main.")
  private String container = "main";

  @Option(
      names = {"-l", "--selector"},
      paramLabel = "LABELS",
      description = "Read only the pods that match this label selector.")
  private String labels = "";

  @Option(
      names = "--tail",
      paramLabel = "N",
      description = "Print only the last N lines of each pod.")
  private long tail = -1;

  @Option(
      names = "--since",
      paramLabel = "AGE",
      converter = Converters.Age.class,
      description = "Print only lines newer than this duration, such as 30s or 2h.")
  private @Nullable Duration age;

  @Option(
      names = "--since-time",
      paramLabel = "TIME",
      converter = Converters.Moment.class,
      description = "Print only lines after this time, such as 2026-01-31T09:00:00Z.")
  private @Nullable Instant sinceTime;

  @Option(
      names = "--grep",
      paramLabel = "REGEX",
      description = "Print only lines that match this regular expression.")
  private @Nullable String grep;

  @Option(names = "--timestamps", description = "Print the timestamp of each line.")
  private boolean timestamps;

  @Option(
      names = {"-p", "--previous"},
      description = "Print the log from before the container's last restart.")
  private boolean previous;

  @Option(names = "--no-color", hidden = true, description = "Changes nothing: there is no colour.")
  void noColor(boolean unused) {}

  @Override
  void run() {
    if (age != null && sinceTime != null) {
      throw misuse("give either --since or --since-time");
    }
    Instant since = age == null ? sinceTime : Instant.now().minus(age);
    LogQuery query =
        new LogQuery(pod, labels, container, tail, since, pattern(), timestamps, previous);
    ObjectNode workflow = backend().require(Resource.WORKFLOW, name);
    boolean goesOn = follow && !previous && !ObjectWatch.isFinished(workflow);
    if (!backend().printLogs(workflow, query, goesOn, out(), err()).complete()) {
      fail();
    }
  }

  private @Nullable Pattern pattern() {
    try {
      return grep == null ? null : Pattern.compile(grep);
    } catch (PatternSyntaxException e) {
      throw misuse("--grep: " + e.getMessage());
    }
  }
}
