package dev.plumbline.controller.cli;

import dev.plumbline.controller.backend.ArchiveClient;
import dev.plumbline.controller.backend.ServerBackend;
import dev.plumbline.controller.display.WorkflowRow;
import dev.plumbline.controller.view.WorkflowView;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline archive}. */
@Command(
    name = "archive",
    description = "Manage archived workflows. This needs --argo-server or $ARGO_SERVER.",
    subcommands = {
      ArchiveGroup.ListAll.class,
      ArchiveGroup.Get.class,
      ArchiveGroup.Delete.class,
      ArchiveGroup.Resubmit.class,
      ArchiveGroup.RetryArchived.class,
      ArchiveGroup.LabelKeys.class,
      ArchiveGroup.LabelValues.class
    })
final class ArchiveGroup {
  private static final String TARGETS =
      "The UIDs of archived workflows, or names that only one of them has.";

  private static ArchiveClient archive(ClientVerb verb) {
    if (!verb.usesServer()) {
      throw new CommandFailure("only the server can reach the archive; set ARGO_SERVER");
    }
    return ((ServerBackend) verb.backend()).archive();
  }

  @Command(name = "list", description = "List archived workflows, the most recently started first.")
  static final class ListAll extends ClientVerb {

    @Mixin private final QueryOptions scope = new QueryOptions();
    @Mixin private final OutputOption output = new OutputOption();

    @Option(
        names = "--prefix",
        paramLabel = "TEXT",
        description = "List only workflows whose names start with this text.")
    private String prefix = "";

    @Option(
        names = "--limit",
        paramLabel = "N",
        description = "List at most this many workflows. By default, all are listed.")
    private int limit = Integer.MAX_VALUE;

    @Option(names = "--chunk-size", hidden = true, description = "Lists always come in pages.")
    void chunkSize(int unused) {}

    @Mixin private final TableOptions table = new TableOptions();

    @Override
    void run() {
      int most = Converters.within("--limit", limit, 1, Integer.MAX_VALUE);
      List<ObjectNode> found = new ArrayList<>();
      archive(this).list(scope.query(), prefix, most, found::add);
      out().print(output.format().renderAll(found, () -> table(found)));
    }

    private String table(List<ObjectNode> workflows) {
      WorkflowRow row =
          new WorkflowRow(scope.allNamespaces(), output.format() == OutputFormat.WIDE);
      Instant now = Instant.now();
      return table.renderWorkflows(
          after("UID", row.header()),
          workflows.stream()
              .map(each -> after(WorkflowView.of(each).metadata().uid(), row.cells(each, now)))
              .toList());
    }

    private static List<String> after(String first, List<String> cells) {
      return Stream.concat(Stream.of(first), cells.stream()).toList();
    }
  }

  @Command(name = "get", description = "Show archived workflows and their nodes.")
  static final class Get extends ClientVerb {
    @Parameters(paramLabel = "WORKFLOW", arity = "1..*", description = TARGETS)
    private List<String> targets = new ArrayList<>();

    @Mixin private final TreeOptions tree = new TreeOptions();
    @Mixin private final OutputOption output = new OutputOption();

    @Override
    void run() {
      ArchiveClient archive = archive(this);
      forEach(
          targets,
          target -> {
            ObjectNode workflow = archive.get(archive.uidOf(target));
            output.print(out(), workflow, () -> tree.describe(workflow, output.format()));
          });
    }
  }

  @Command(
      name = "delete",
      description = "Delete workflows from the archive, but not from the cluster.")
  static final class Delete extends ClientVerb {
    @Parameters(paramLabel = "WORKFLOW", arity = "1..*", description = TARGETS)
    private List<String> targets = new ArrayList<>();

    @Override
    void run() {
      ArchiveClient archive = archive(this);
      forEach(
          targets,
          target -> {
            archive.delete(archive.uidOf(target));
            out().println("Archived workflow '" + target + "' deleted");
          });
    }
  }

  @Command(name = "resubmit", description = "Run archived workflows again, under new names.")
  static final class Resubmit extends RerunVerb.AsCopy {
    @Override
    void start(Map<String, String> parameters, Consumer<ObjectNode> started) {
      forEach(
          chosenUids(this), uid -> started.accept(resubmit(archive(this).get(uid), parameters)));
    }
  }

  @Command(
      name = "retry",
      description = "Restore archived workflows to the cluster, and run their failed nodes again.")
  static final class RetryArchived extends RerunVerb.InPlace {
    @Override
    void start(Map<String, String> parameters, Consumer<ObjectNode> started) {
      forEach(
          chosenUids(this), uid -> started.accept(archive(this).retry(uid, options(parameters))));
    }
  }

  private static List<String> chosenUids(RerunVerb verb) {
    verb.selectors().requireChoice(verb, verb.names());
    ArchiveClient archive = archive(verb);
    Set<String> uids = new LinkedHashSet<>();
    verb.forEach(verb.names(), target -> uids.add(archive.uidOf(target)));
    if (verb.selectors().areGiven()) {
      archive.list(
          verb.selectors().query(false),
          "",
          Long.MAX_VALUE,
          each -> uids.add(WorkflowView.of(each).metadata().uid()));
    }
    return List.copyOf(uids);
  }

  @Command(name = "list-label-keys", description = "List the label keys of archived workflows.")
  static final class LabelKeys extends ClientVerb {
    @Override
    void run() {
      archive(this).labelKeys().forEach(out()::println);
    }
  }

  @Command(
      name = "list-label-values",
      description = "List the values that one label has among archived workflows.")
  static final class LabelValues extends ClientVerb {
    @Option(
        names = {"-l", "--selector"},
        required = true,
        paramLabel = "KEY",
        description = "The key of the label.")
    private String key = "";

    @Override
    void run() {
      archive(this).labelValues(key).forEach(out()::println);
    }
  }
}
