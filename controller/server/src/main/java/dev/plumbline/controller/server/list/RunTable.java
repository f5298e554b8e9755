package dev.plumbline.controller.server.list;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.archive.ArchiveOrder;
import dev.plumbline.controller.archive.ArchiveQuery;
import dev.plumbline.controller.archive.ArchivedSummary;
import dev.plumbline.controller.archive.WorkflowArchive;
import dev.plumbline.controller.archive.sql.DatabaseException;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.Requirement;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.live.LiveWorkflow;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.controller.server.workflow.WorkflowServices;
import dev.plumbline.runtime.kube.Key;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The list page's table: live and archived workflows together, in the order of any column. */
public final class RunTable {
  /**
   * One page of the table.
   *
   * @param resourceVersion from which a watch can go on
   * @param archiveFault why the archived workflows are missing, if they are
   */
  public record RunRows(
      List<RunRow> items, boolean more, String resourceVersion, String archiveFault) {}

  /** What a workflow is sorted by. One that has not finished does so now. */
  private record Entry(
      String uid, Key key, String phase, Instant started, Instant finished, Supplier<RunRow> row) {}

  /** A page needs all rows up to its end, so this bounds a request's memory. */
  private static final int MOST_ROWS = 10_000;

  private static final int DEFAULT_LIMIT = 50;

  private final WorkflowServices services;

  /** Pages ask again after every change, and finding a waiting node takes the whole workflow. */
  private final Map<LiveWorkflow, RunRow> rows = Collections.synchronizedMap(new WeakHashMap<>());

  private RunTable(WorkflowServices services) {
    this.services = services;
  }

  public static Route route(WorkflowServices services) {
    return Route.get("/api/plumbline/v1/runs", "PageService_ListRuns")
        .query(WorkflowFilter.SEARCH_PARAMETERS)
        .query(
            Stream.of(
                    "listOptions.labelSelector",
                    "listOptions.fieldSelector",
                    "createdAfter",
                    "finishedBefore",
                    "sort",
                    "offset",
                    "limit")
                .map(QueryParameter::text)
                .toList())
        .returns(RunRows.class)
        .needs(new Requirement.VerbOnFound("list", Resource.WORKFLOW))
        .answers(new RunTable(services)::page);
  }

  private RunRows page(RouteCall call) {
    WorkflowFilter filter = WorkflowFilter.ofSearch(call, "list");
    String sort = call.query("sort").isEmpty() ? "-started" : call.query("sort");
    boolean ascending = !sort.startsWith("-");
    ArchiveOrder column =
        Stream.of(ArchiveOrder.values())
            .filter(each -> sort.matches("-?" + each.name().toLowerCase(Locale.ROOT)))
            .findFirst()
            .orElseThrow(
                () ->
                    call.mismatch("sort", "started, finished, duration, name, namespace or phase"));
    long offset = call.number("offset").orElse(0);
    long end = offset + call.number("limit").orElse(DEFAULT_LIMIT);
    if (end > MOST_ROWS) {
      throw ServerError.badRequest(
          "only the first "
              + MOST_ROWS
              + " rows can be shown; narrow the filters or turn the order");
    }

    long version = services.live().versionFor(filter.namespaces());
    Instant now = Instant.now();
    List<Entry> entries = new ArrayList<>();
    services.live().existing(filter).forEach(workflow -> entries.add(entry(workflow, now)));
    String archiveFault = "";
    try {
      ArchiveQuery query = filter.query().sortedBy(column, ascending);
      services.archive().ifPresent(archive -> addArchived(archive, query, (int) end + 1, entries));
    } catch (DatabaseException e) {
      archiveFault = ServerError.of(e).getMessage();
    }
    Comparator<Entry> order = order(column).thenComparing(Entry::started).thenComparing(Entry::uid);
    entries.sort(ascending ? order : order.reversed());
    return new RunRows(
        entries.stream().limit(end).skip(offset).map(entry -> entry.row().get()).toList(),
        entries.size() > end,
        String.valueOf(version),
        archiveFault);
  }

  /** Adds the first archived rows that no live workflow stands for. */
  private void addArchived(WorkflowArchive archive, ArchiveQuery query, int count, List<Entry> to) {
    Set<String> live =
        services.live().existing(any -> true).stream()
            .map(LiveWorkflow::uid)
            .collect(Collectors.toSet());
    // A workflow that has been retried since no longer stands where its old row does.
    Set<String> inPlace =
        to.stream()
            .map(Entry::uid)
            .filter(
                uid ->
                    services
                        .live()
                        .byUid(uid)
                        .map(twin -> twin.placement().archived())
                        .orElse(false))
            .collect(Collectors.toSet());
    for (int limit = count; ; limit *= 2) {
      List<ArchivedSummary> read = archive.list(query.limit(limit));
      long outdated =
          read.stream()
              .map(row -> row.position().uid())
              .filter(uid -> live.contains(uid) && !inPlace.contains(uid))
              .count();
      if (read.size() < limit || read.size() - outdated >= count) {
        read.stream()
            .filter(row -> !live.contains(row.position().uid()))
            .forEach(row -> to.add(entry(row)));
        return;
      }
    }
  }

  private Entry entry(LiveWorkflow workflow, Instant now) {
    return new Entry(
        workflow.uid(),
        workflow.key(),
        RunRow.phaseOrPending(workflow.labels().get(ArgoLabels.PHASE)),
        workflow.placement().started(),
        Objects.requireNonNullElse(workflow.finished(), now),
        () -> row(workflow));
  }

  private RunRow row(LiveWorkflow workflow) {
    RunRow row = rows.get(workflow);
    if (row == null) {
      boolean mayWait = workflow.finished() == null;
      ObjectNode tree =
          mayWait
              ? services.finder().withNodes(services.live().whole(workflow))
              : workflow.outline();
      row = RunRow.of(tree, true);
      // Nodes that the database could not give are asked for again.
      if (!mayWait || !NodeStorage.isOffloaded(tree)) {
        rows.put(workflow, row);
      }
    }
    return row;
  }

  private static Entry entry(ArchivedSummary summary) {
    RunRow row = RunRow.of(ReadablePart.of(Resource.WORKFLOW, summary.workflow()), false);
    Instant started = summary.position().startedAt();
    return new Entry(
        row.uid(),
        new Key(row.namespace(), row.name()),
        row.phase(),
        started,
        Objects.requireNonNullElse(row.finishedAt(), started),
        () -> row);
  }

  private static Comparator<Entry> order(ArchiveOrder column) {
    return switch (column) {
      case STARTED -> Comparator.comparing(Entry::started);
      case FINISHED -> Comparator.comparing(Entry::finished);
      case DURATION -> Comparator.comparing(e -> Duration.between(e.started(), e.finished()));
      case NAME -> Comparator.comparing(entry -> entry.key().name());
      case NAMESPACE -> Comparator.comparing(entry -> entry.key().namespace());
      case PHASE -> Comparator.comparing(Entry::phase);
    };
  }
}
