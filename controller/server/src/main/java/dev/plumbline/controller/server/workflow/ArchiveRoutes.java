package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.archive.WorkflowArchive;
import dev.plumbline.controller.client.Retry;
import dev.plumbline.controller.client.Session;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.GrpcCode;
import dev.plumbline.controller.server.http.Permission;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.Requirement;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowResubmitRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowRetryRequest;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.workflow.Workflow;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.schema.format.NameSyntax;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The routes for one archived workflow, and for the archive's labels. */
public final class ArchiveRoutes {
  /** The keys or the values of labels. */
  public record LabelTexts(List<String> items) {}

  private static final String ONE = "/api/v1/archived-workflows/{uid}";
  private static final String SERVICE = "ArchivedWorkflowService_";
  private static final QueryParameter NAMESPACE = QueryParameter.text("namespace");
  private static final QueryParameter NAME = QueryParameter.text("name");

  private final WorkflowServices services;

  private ArchiveRoutes(WorkflowServices services) {
    this.services = services;
  }

  public static List<Route> of(WorkflowServices services) {
    ArchiveRoutes routes = new ArchiveRoutes(services);
    return List.of(
        Route.get(ONE, SERVICE + "GetArchivedWorkflow")
            .query(NAMESPACE, NAME)
            .returns(Workflow.class)
            .needs(onFound("get"))
            .answers(call -> ReadablePart.of(Resource.WORKFLOW, routes.find(call, "get"))),
        Route.delete(ONE, SERVICE + "DeleteArchivedWorkflow")
            .query(NAMESPACE, NAME)
            .needs(onFound("delete"))
            .answers(routes::delete),
        Route.put(ONE + "/resubmit", SERVICE + "ResubmitArchivedWorkflow")
            .takes(WorkflowResubmitRequest.class)
            .returns(Workflow.class)
            .needs(onFound("create"))
            .answers(call -> WorkflowRoutes.resubmit(services, call, routes.find(call, "create"))),
        Route.put(ONE + "/retry", SERVICE + "RetryArchivedWorkflow")
            .takes(WorkflowRetryRequest.class)
            .returns(Workflow.class)
            .needs(onFound("create"))
            .answers(routes::retry),
        Route.get(
                "/api/v1/archived-workflows-label-keys", SERVICE + "ListArchivedWorkflowLabelKeys")
            .query(NAMESPACE)
            .returns(LabelTexts.class)
            .needs("list", Resource.WORKFLOW)
            .answers(call -> routes.labels(archive -> archive.labelKeys(namespaces(call)))),
        Route.get(
                "/api/v1/archived-workflows-label-values",
                SERVICE + "ListArchivedWorkflowLabelValues")
            .query(QueryParameter.LIST_OPTIONS)
            .query(NAMESPACE)
            .returns(LabelTexts.class)
            .needs("list", Resource.WORKFLOW)
            .answers(routes::labelValues));
  }

  private static Requirement onFound(String verb) {
    return new Requirement.VerbOnFound(verb, Resource.WORKFLOW);
  }

  /** By uid, or else by the namespace and name in the query or the body. */
  private ObjectNode find(RouteCall call, String verb) {
    String uid = call.path("uid");
    ObjectNode workflow =
        uid.isEmpty() ? named(call) : services.finder().archived(call.caller(), uid);
    Key key = Key.of(workflow);
    call.caller().require(Permission.of(verb, Resource.WORKFLOW, key));
    return workflow;
  }

  private ObjectNode named(RouteCall call) {
    Function<QueryParameter, String> value =
        parameter ->
            WorkflowRequests.given(call.query(parameter.name()))
                .or(() -> WorkflowRequests.given(Trees.text(call.json().path(parameter.name()))))
                .orElseThrow(() -> ServerError.badRequest("give a uid, or a namespace and a name"));
    Key key = new Key(value.apply(NAMESPACE), value.apply(NAME));
    call.caller().require(Permission.of("get", Resource.WORKFLOW, key));
    return services
        .finder()
        .requireArchive()
        .latest(key.namespace(), key.name())
        .orElseThrow(() -> ServerError.notFound("the archive has no workflow " + key));
  }

  private JsonNode delete(RouteCall call) {
    String uid = WorkflowView.of(find(call, "delete")).metadata().uid();
    services.finder().requireArchive().delete(uid);
    return Trees.object();
  }

  /** Creates the workflow again, with the same name and a new uid. */
  private ObjectNode retry(RouteCall call) {
    WorkflowRetryRequest request = call.body(WorkflowRetryRequest.class);
    Caller caller = call.caller();
    ObjectNode archived = find(call, "create");
    Key key = Key.of(archived);
    if (caller.api().get(Resource.WORKFLOW, key).isPresent()) {
      throw new ServerError(
          GrpcCode.ALREADY_EXISTS, "Workflow '" + key.name() + "' still exists; retry that one");
    }
    ControlRoutes.requireWellFormed(archived);
    Session session = services.finder().session(caller, key.namespace());
    ObjectNode retried = Retry.prepare(session, archived, request.overrides(), request.restarted());
    WorkflowView.of(retried)
        .metadata()
        .jsonObject()
        .retain(
            ObjectMetaView.NAME,
            ObjectMetaView.GENERATE_NAME,
            ObjectMetaView.NAMESPACE,
            ObjectMetaView.LABELS,
            ObjectMetaView.ANNOTATIONS,
            ObjectMetaView.OWNER_REFERENCES);
    Submissions submissions = services.submissions();
    submissions.prepare(
        Resource.WORKFLOW, key.namespace(), retried, UserLabels.ofActor(caller.claims(), "Retry"));
    return submissions.store(caller, retried, Submissions.DryRun.NONE);
  }

  private LabelTexts labelValues(RouteCall call) {
    String key = call.query("listOptions.labelSelector").strip();
    if (!NameSyntax.QUALIFIED_NAME.accepts(key)) {
      throw call.mismatch("listOptions.labelSelector", "the key of one label");
    }
    return labels(archive -> archive.labelValues(key, namespaces(call)));
  }

  private LabelTexts labels(Function<WorkflowArchive, List<String>> query) {
    return new LabelTexts(services.archive().map(query).orElse(List.of()));
  }

  private static List<String> namespaces(RouteCall call) {
    return call.namespace().isEmpty() ? List.of() : List.of(call.namespace());
  }
}
