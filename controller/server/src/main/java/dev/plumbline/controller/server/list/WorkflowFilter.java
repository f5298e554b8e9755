package dev.plumbline.controller.server.list;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.api.LabelRequirement;
import dev.plumbline.controller.archive.ArchiveQuery;
import dev.plumbline.controller.archive.NameFilter;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.live.LiveWorkflow;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which workflows a list or a watch covers. Each condition is kept for the cache and for SQL. */
public final class WorkflowFilter implements Predicate<LiveWorkflow> {
  /** The parameters of the routes that cover several namespaces. */
  public static final List<QueryParameter> SEARCH_PARAMETERS =
      List.of(
          QueryParameter.texts("namespace"),
          QueryParameter.text("search"),
          QueryParameter.texts("phase"));

  private static final String FIELD_SELECTOR = "listOptions.fieldSelector";
  private static final int MOST_NAMESPACES = 500;
  private static final Pattern TERM =
      Pattern.compile("\\s*([\\w.]+)\\s*(!=|==|=|<|>)\\s*(.*?)\\s*");

  private final Set<String> namespaces;
  private final List<Predicate<LiveWorkflow>> conditions = new ArrayList<>();
  private final List<String> labelSelectors = new ArrayList<>();
  private ArchiveQuery query;
  private String exactName = "";
  private boolean wantsCount;

  private WorkflowFilter(Set<String> namespaces) {
    this.namespaces = namespaces;
    query = ArchiveQuery.all().inNamespaces(namespaces);
  }

  /** Reads Argo's parameters. The router has checked the caller's rights in the namespace. */
  public static WorkflowFilter of(RouteCall call, UnaryOperator<String> resolveName) {
    String namespace = call.namespace();
    WorkflowFilter filter = new WorkflowFilter(namespace.isEmpty() ? Set.of() : Set.of(namespace));
    filter.read(call, resolveName);
    return filter;
  }

  /** Reads the {@link #SEARCH_PARAMETERS} too, and requires the verb in each namespace. */
  public static WorkflowFilter ofSearch(RouteCall call, String verb) {
    Set<String> namespaces = new TreeSet<>(call.queries("namespace"));
    namespaces.remove("");
    if (namespaces.isEmpty() && !call.namespace().isEmpty()) {
      namespaces.add(call.namespace());
    } else if (namespaces.size() > MOST_NAMESPACES) {
      throw ServerError.badRequest("namespace: may be given " + MOST_NAMESPACES + " times at most");
    }
    WorkflowFilter filter = new WorkflowFilter(namespaces);
    filter.require(call.caller(), verb);
    filter.read(call, UnaryOperator.identity());
    if (!call.query("search").isEmpty()) {
      filter.named(NameFilter.contains(call.query("search").toLowerCase(Locale.ROOT)));
    }
    if (!call.query("phase").isEmpty()) {
      filter.labelled(
          "phase", ArgoLabels.PHASE + " in (" + String.join(",", call.queries("phase")) + ")");
    }
    return filter;
  }

  /** Refuses a caller who lacks the verb in any of the namespaces. */
  public void require(Caller caller, String verb) {
    if (namespaces.size() == 1 || !caller.can(verb, Resource.WORKFLOW, "")) {
      (namespaces.isEmpty() ? Set.of("") : namespaces)
          .forEach(namespace -> caller.require(verb, Resource.WORKFLOW, namespace));
    }
  }

  /** Empty for all. */
  public Set<String> namespaces() {
    return namespaces;
  }

  /** The name that the field selector asks for, or empty. */
  public String exactName() {
    return exactName;
  }

  /** The conditions on labels, in Kubernetes' syntax. */
  public List<String> labelSelectors() {
    return labelSelectors;
  }

  boolean wantsCount() {
    return wantsCount;
  }

  ArchiveQuery query() {
    return query;
  }

  @Override
  public boolean test(LiveWorkflow workflow) {
    if (!namespaces.isEmpty() && !namespaces.contains(workflow.key().namespace())) {
      return false;
    }
    for (Predicate<LiveWorkflow> condition : conditions) {
      if (!condition.test(workflow)) {
        return false;
      }
    }
    return true;
  }

  private void read(RouteCall call, UnaryOperator<String> resolveName) {
    labelled("listOptions.labelSelector", call.query("listOptions.labelSelector"));
    for (String term : call.query(FIELD_SELECTOR).split(",")) {
      if (!term.isBlank()) {
        select(term, call.query("nameFilter"), resolveName);
      }
    }
    if (!call.query("namePrefix").isEmpty()) {
      named(NameFilter.prefix(call.query("namePrefix")));
    }
    if (!call.query("createdAfter").isEmpty()) {
      Instant time = time("createdAfter", call.query("createdAfter"));
      add(each -> !each.created().isBefore(time), query.createdSince(time));
    }
    if (!call.query("finishedBefore").isEmpty()) {
      Instant time = time("finishedBefore", call.query("finishedBefore"));
      add(
          each -> each.finished() != null && !each.finished().isAfter(time),
          query.finishedUntil(time));
    }
  }

  private void select(String term, String how, UnaryOperator<String> resolveName) {
    Matcher parts = TERM.matcher(term);
    String test = parts.matches() ? parts.group(1) + parts.group(2).replace("==", "=") : "";
    String value = test.isEmpty() ? "" : parts.group(3);
    switch (test) {
      case "metadata.name=" -> named(nameFilter(how, resolveName.apply(value)));
      case "metadata.name!=" -> named(NameFilter.notEquals(value));
      case "metadata.namespace=" -> {
        if (!value.isEmpty() && !namespaces.equals(Set.of(value))) {
          throw ServerError.badRequest(FIELD_SELECTOR + ": names another namespace, " + value);
        }
      }
      case "metadata.namespace!=" ->
          add(each -> !each.key().namespace().equals(value), query.exceptNamespace(value));
      case "spec.startedAt>" -> {
        Instant time = time(FIELD_SELECTOR, value);
        add(
            each -> each.started() != null && each.started().isAfter(time),
            query.startedAfter(time));
      }
      case "spec.startedAt<" -> {
        Instant time = time(FIELD_SELECTOR, value);
        add(
            each -> each.started() != null && each.started().isBefore(time),
            query.startedBefore(time));
      }
      case "ext.showRemainingItemCount=" -> wantsCount = Boolean.parseBoolean(value);
      default ->
          throw ServerError.badRequest(
              ("%s: \"%s\" is not supported; use metadata.name or metadata.namespace with = or !=,"
                      + " or spec.startedAt with < or >")
                  .formatted(FIELD_SELECTOR, term));
    }
  }

  private void named(NameFilter filter) {
    if (filter.mode() == NameFilter.Mode.EXACT) {
      exactName = filter.text();
    }
    add(each -> filter.matches(each.key().name()), query.named(filter));
  }

  private static NameFilter nameFilter(String how, String text) {
    return switch (how) {
      case "", "Exact" -> NameFilter.exact(text);
      case "Prefix" -> NameFilter.prefix(text);
      case "Contains" -> NameFilter.contains(text);
      case "NotEquals" -> NameFilter.notEquals(text);
      default ->
          throw ServerError.badRequest("nameFilter: must be Exact, Prefix, Contains or NotEquals");
    };
  }

  private void labelled(String parameter, String selector) {
    if (selector.isBlank()) {
      return;
    }
    try {
      List<LabelRequirement> requirements = LabelRequirement.parse(selector);
      labelSelectors.add(selector);
      add(
          each -> LabelRequirement.allMatch(requirements, each.labels()),
          query.labelled(requirements));
    } catch (IllegalArgumentException e) {
      throw ServerError.badRequest(parameter + ": " + e.getMessage());
    }
  }

  private void add(Predicate<LiveWorkflow> condition, ArchiveQuery narrowed) {
    conditions.add(condition);
    query = narrowed;
  }

  private static Instant time(String parameter, String text) {
    try {
      // An unescaped plus before the offset arrives as a space.
      OffsetDateTime time = OffsetDateTime.parse(text.replace(' ', '+'));
      if (time.getYear() >= 1 && time.getYear() <= 9999) {
        return time.toInstant();
      }
    } catch (DateTimeException malformed) {
      // Refused below, like a year that no database holds.
    }
    throw ServerError.badRequest(
        parameter + ": \"" + text + "\" must be a time such as 2026-01-31T12:00:00Z");
  }
}
