package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.api.CompressedNodes;
import dev.plumbline.controller.client.NodeSelector;
import dev.plumbline.controller.client.ObjectWatch;
import dev.plumbline.controller.client.Retry;
import dev.plumbline.controller.client.WorkflowControl;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.controller.server.workflow.WorkflowRequests.PathOnlyRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowResumeRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowRetryRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowSetRequest;
import dev.plumbline.controller.server.workflow.WorkflowRequests.WorkflowStopRequest;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.model.workflow.Workflow;
import dev.plumbline.runtime.kube.Key;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The routes that steer a live workflow. */
public final class ControlRoutes {
  /** What a verb works with. */
  private record Target(Caller caller, WorkflowControl control, ObjectNode workflow) {
    Key key() {
      return Key.of(workflow);
    }

    Key unfinished(String participle) {
      if (ObjectWatch.isFinished(workflow)) {
        throw ServerError.badRequest(
            "Workflow '%s' cannot be %s: it has already finished as %s"
                .formatted(
                    key().name(), participle, WorkflowView.of(workflow).status().phaseText()));
      }
      return key();
    }
  }

  private final WorkflowServices services;

  private ControlRoutes(WorkflowServices services) {
    this.services = services;
  }

  public static List<Route> of(WorkflowServices services) {
    ControlRoutes routes = new ControlRoutes(services);
    return List.of(
        routes.verb(
            "Suspend",
            "patch",
            PathOnlyRequest.class,
            (target, request) -> target.control().suspend(target.unfinished("suspended"))),
        routes.verb(
            "Terminate",
            "patch",
            PathOnlyRequest.class,
            (target, request) -> target.control().terminate(target.unfinished("terminated"))),
        routes.verb("Stop", "patch", WorkflowStopRequest.class, ControlRoutes::stop),
        routes.verb("Resume", "update", WorkflowResumeRequest.class, ControlRoutes::resume),
        routes.verb("Set", "update", WorkflowSetRequest.class, ControlRoutes::set),
        routes.verb("Retry", "update", WorkflowRetryRequest.class, ControlRoutes::retry));
  }

  private <R> Route verb(
      String name, String needs, Class<R> body, BiFunction<Target, R, ObjectNode> change) {
    String path = WorkflowRoutes.ONE + "/" + name.toLowerCase(Locale.ROOT);
    String action = name.equals("Set") ? "" : name;
    return Route.put(path, "WorkflowService_" + name + "Workflow")
        .takes(body)
        .returns(Workflow.class)
        .needs(needs, Resource.WORKFLOW)
        .answers(
            call -> {
              R request = call.body(body);
              return services.submissions().saved(change.apply(target(call, action), request));
            });
  }

  private Target target(RouteCall call, String action) {
    Caller caller = call.caller();
    WorkflowFinder finder = services.finder();
    return new Target(
        caller,
        new WorkflowControl(
            finder.session(caller, call.namespace()), UserLabels.ofActor(caller.claims(), action)),
        finder.live(caller, call.namespace(), call.path("name")));
  }

  private static ObjectNode stop(Target target, WorkflowStopRequest request) {
    NodeSelector selector = WorkflowRequests.selector(request.nodeFieldSelector());
    if (selector != null) {
      requireWellFormed(target.workflow());
    }
    String message = Objects.requireNonNullElse(request.message(), "");
    return target.control().stop(target.unfinished("stopped"), selector, message);
  }

  private static ObjectNode resume(Target target, WorkflowResumeRequest request) {
    NodeSelector selector = WorkflowRequests.selector(request.nodeFieldSelector());
    if (selector == null && ObjectWatch.isFinished(target.workflow())) {
      // As in Argo, there is nothing to resume and no error.
      return target.workflow();
    }
    requireWellFormed(target.workflow());
    UserClaims user = target.caller().claims();
    String who =
        Stream.of(user.preferredUsername(), user.email(), user.subject())
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElse("");
    return target.control().resume(target.unfinished("resumed"), selector, who);
  }

  private static ObjectNode set(Target target, WorkflowSetRequest request) {
    NodeSelector selector = WorkflowRequests.selector(request.nodeFieldSelector());
    if (selector == null) {
      throw ServerError.badRequest("nodeFieldSelector: is required");
    }
    requireWellFormed(target.workflow());
    String message = WorkflowRequests.given(request.message()).orElse(null);
    return target
        .control()
        .set(target.key(), selector, request.outputs(), request.endPhase(), message);
  }

  private static ObjectNode retry(Target target, WorkflowRetryRequest request) {
    requireWellFormed(target.workflow());
    WorkflowControl control = target.control();
    return control.edit(
        target.key(),
        current ->
            Retry.prepare(control.session(), current, request.overrides(), request.restarted()));
  }

  /** The edits of nodes expect a status that fits the model. */
  static void requireWellFormed(ObjectNode workflow) {
    String removed =
        WorkflowView.of(ReadablePart.of(Resource.WORKFLOW, workflow.deepCopy()))
            .metadata()
            .annotations()
            .at(ReadablePart.ANNOTATION);
    if (CompressedNodes.isPacked(workflow)) {
      throw ServerError.badRequest("status.compressedNodes: cannot be expanded");
    } else if (!removed.isEmpty()) {
      throw ServerError.badRequest("the stored workflow is malformed at " + removed);
    }
  }
}
