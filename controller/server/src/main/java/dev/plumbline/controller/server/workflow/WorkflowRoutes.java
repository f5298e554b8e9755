package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.client.NewWorkflows;
import dev.plumbline.controller.client.WorkflowControl;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.Permission;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.controller.server.workflow.Submissions.DryRun;
import dev.plumbline.controller.server.workflow.WorkflowRequests.CreateOptions;
import dev.plumbline.controller.server.workflow.WorkflowRequests.SubmitOpts;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowCreateRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowLintRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowResubmitRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowSubmitRequest;
import dev.plumbline.controller.view.ArgumentsView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.workflow.Workflow;
import dev.plumbline.runtime.kube.Key;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The routes that read, create and delete one workflow. */
public final class WorkflowRoutes {
  static final String ALL = "/api/v1/workflows/{namespace}";
  static final String ONE = ALL + "/{name}";

  private final WorkflowServices services;

  private WorkflowRoutes(WorkflowServices services) {
    this.services = services;
  }

  public static List<Route> of(WorkflowServices services) {
    WorkflowRoutes routes = new WorkflowRoutes(services);
    return List.of(
        Route.get(ONE, "WorkflowService_GetWorkflow")
            .query(
                QueryParameter.text("getOptions.resourceVersion"),
                QueryParameter.FIELDS,
                QueryParameter.text("uid"))
            .returns(Workflow.class)
            .needs("get", Resource.WORKFLOW)
            .answers(call -> ReadablePart.of(Resource.WORKFLOW, routes.find(call))),
        Route.post(ALL, "WorkflowService_CreateWorkflow")
            .takes(WorkflowCreateRequest.class)
            .returns(Workflow.class)
            .needs("create", Resource.WORKFLOW)
            .answers(routes::create),
        Route.post(ALL + "/lint", "WorkflowService_LintWorkflow")
            .takes(WorkflowLintRequest.class)
            .returns(Workflow.class)
            .needs("get", Resource.WORKFLOW)
            .answers(routes::lint),
        Route.post(ALL + "/submit", "WorkflowService_SubmitWorkflow")
            .takes(WorkflowSubmitRequest.class)
            .returns(Workflow.class)
            .needs("create", Resource.WORKFLOW)
            .answers(routes::submit),
        Route.put(ONE + "/resubmit", "WorkflowService_ResubmitWorkflow")
            .takes(WorkflowResubmitRequest.class)
            .returns(Workflow.class)
            .needs("create", Resource.WORKFLOW)
            .answers(call -> resubmit(services, call, routes.find(call))),
        Route.delete(ONE, "WorkflowService_DeleteWorkflow")
            .query(DeleteOptions.PARAMETERS)
            .query(QueryParameter.flag("force"))
            .needs("delete", Resource.WORKFLOW)
            .answers(routes::delete),
        // The command lints with them. Whoever may get a workflow sees them merged into it.
        Route.get(
                "/api/plumbline/v1/workflow-defaults/{namespace}",
                "LintService_GetWorkflowDefaults")
            .returns(ObjectNode.class)
            .needs("get", Resource.WORKFLOW)
            .answers(
                call -> Trees.copy(services.server().config().controller().workflowDefaults())));
  }

  private ObjectNode find(RouteCall call) {
    return services
        .finder()
        .get(call.caller(), call.namespace(), call.path("name"), call.query("uid"));
  }

  private ObjectNode create(RouteCall call) {
    WorkflowCreateRequest request = call.body(WorkflowCreateRequest.class);
    ObjectNode workflow = manifest(request.workflow());
    DryRun dryRun =
        DryRun.of(CreateOptions.isDryRun(request.createOptions()), request.serverDryRun());
    return services
        .submissions()
        .create(call.caller(), call.namespace(), workflow, Map.of(), dryRun);
  }

  private ObjectNode lint(RouteCall call) {
    ObjectNode workflow = manifest(call.body(WorkflowLintRequest.class).workflow());
    services.submissions().lint(call.caller(), Resource.WORKFLOW, call.namespace(), workflow);
    return ReadablePart.of(Resource.WORKFLOW, workflow);
  }

  private static ObjectNode manifest(@Nullable JsonNode given) {
    return HeraSpellings.read(Resource.WORKFLOW, Submissions.manifest("workflow", given));
  }

  private ObjectNode submit(RouteCall call) {
    WorkflowSubmitRequest request = call.body(WorkflowSubmitRequest.class);
    SubmitOpts options = Objects.requireNonNullElse(request.submitOptions(), SubmitOpts.NONE);
    ObjectNode workflow = fromSource(call, request);
    options.applyTo(workflow);
    if (options.artifacts() != null && !options.artifacts().isEmpty()) {
      WorkflowView view = WorkflowView.of(workflow);
      ArgumentsView declared =
          services.finder().effectiveSpec(call.caller(), call.namespace(), view.spec()).arguments();
      UploadKeys.applyTo(view, call.namespace(), declared, options.artifacts());
    }
    return services
        .submissions()
        .create(
            call.caller(),
            call.namespace(),
            workflow,
            WorkflowRequests.pairs("submitOptions.parameters", options.parameters()),
            DryRun.of(options.dryRun(), options.serverDryRun()));
  }

  private ObjectNode fromSource(RouteCall call, WorkflowSubmitRequest request) {
    Resource kind =
        WorkflowRequests.given(request.resourceKind())
            .flatMap(NewWorkflows::sourceKind)
            .orElseThrow(
                () ->
                    ServerError.badRequest(
                        "resourceKind: must be WorkflowTemplate, ClusterWorkflowTemplate or"
                            + " CronWorkflow"));
    String name =
        WorkflowRequests.given(request.resourceName())
            .orElseThrow(() -> ServerError.badRequest("resourceName: is required"));
    // A template is only referred to, and the linter then looks for it.
    ObjectNode source =
        kind == Resource.CRON_WORKFLOW
            ? services.finder().stored(call.caller(), kind, new Key(call.namespace(), name))
            : WorkflowView.create().setMetadata(ObjectMetaView.create().setName(name)).jsonObject();
    return NewWorkflows.from(kind, source, Instant.now().truncatedTo(ChronoUnit.SECONDS));
  }

  static ObjectNode resubmit(WorkflowServices services, RouteCall call, ObjectNode original) {
    WorkflowResubmitRequest request = call.body(WorkflowResubmitRequest.class);
    ControlRoutes.requireWellFormed(
        request.memoized()
            ? original
            : WorkflowView.of(original).shallowCopy().removeStatus().jsonObject());
    return services
        .submissions()
        .create(
            call.caller(),
            Key.of(original).namespace(),
            NewWorkflows.resubmission(original, request.memoized()),
            WorkflowRequests.pairs("parameters", request.parameters()),
            DryRun.NONE);
  }

  private JsonNode delete(RouteCall call) {
    Caller caller = call.caller();
    Key key = services.finder().key(caller, call.namespace(), call.path("name"));
    boolean force = call.flag("force");
    ObjectNode workflow = services.finder().stored(caller, Resource.WORKFLOW, key);
    ObjectMetaView metadata = WorkflowView.of(workflow).metadata();
    if (force) {
      caller.require(Permission.of("patch", Resource.WORKFLOW, key));
    }
    DeleteOptions.delete(call, Resource.WORKFLOW, workflow);
    if (!DeleteOptions.isDryRun(call) && (force || metadata.finalizers().isEmpty())) {
      if (force) {
        new WorkflowControl(services.finder().session(caller, key.namespace()))
            .removeFinalizers(key);
      }
      services.live().awaitDeleted(metadata.uid());
    }
    return Trees.object();
  }
}
