package dev.plumbline.controller.server.definition;

import dev.plumbline.controller.client.Session;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.server.http.BodyType;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.workflow.DeleteOptions;
import dev.plumbline.controller.server.workflow.HeraSpellings;
import dev.plumbline.controller.server.workflow.Submissions;
import dev.plumbline.controller.server.workflow.UserLabels;
import dev.plumbline.controller.server.workflow.WorkflowFinder;
import dev.plumbline.controller.server.workflow.WorkflowRequests.CreateOptions;
import dev.plumbline.controller.server.workflow.WorkflowRequests.PathOnlyRequest;
import dev.plumbline.controller.server.workflow.WorkflowServices;
import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.controller.view.CronWorkflowView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The routes of templates, cluster templates and cron workflows. */
public final class DefinitionRoutes {
  private final WorkflowServices services;
  private final DefinitionKind kind;
  private final Resource resource;

  private DefinitionRoutes(WorkflowServices services, DefinitionKind kind) {
    this.services = services;
    this.kind = kind;
    this.resource = kind.resource;
  }

  public static List<Route> of(WorkflowServices services) {
    List<Route> routes = new ArrayList<>();
    for (DefinitionKind kind : DefinitionKind.values()) {
      routes.addAll(new DefinitionRoutes(services, kind).routes());
    }
    DefinitionRoutes cron = new DefinitionRoutes(services, DefinitionKind.CRON);
    routes.add(cron.suspension("Suspend", true));
    routes.add(cron.suspension("Resume", false));
    return routes;
  }

  private List<Route> routes() {
    String one = kind.path + "/{name}";
    return List.of(
        Route.get(kind.path, kind.operation("List") + "s")
            .query(QueryParameter.LIST_OPTIONS)
            .query(QueryParameter.text("namePattern"), QueryParameter.FIELDS)
            .returns(new BodyType.ListOf(kind.model))
            .needs("list", resource)
            .answers(this::list),
        Route.post(kind.path, kind.operation("Create"))
            .takes(kind.request)
            .returns(kind.model)
            .needs("create", resource)
            .answers(call -> shown(call, create(call))),
        Route.post(kind.path + "/lint", kind.operation("Lint"))
            .takes(kind.request)
            .returns(kind.model)
            .needs("get", resource)
            .answers(call -> shown(call, lint(call))),
        Route.get(one, kind.operation("Get"))
            .query(QueryParameter.text("getOptions.resourceVersion"))
            .returns(kind.model)
            .needs("get", resource)
            .answers(call -> shown(call, stored(call))),
        Route.put(one, kind.operation("Update"))
            .takes(kind.request)
            .returns(kind.model)
            .needs("update", resource)
            .answers(call -> shown(call, update(call))),
        Route.delete(one, kind.operation("Delete"))
            .query(DeleteOptions.PARAMETERS)
            .needs("delete", resource)
            .answers(this::delete));
  }

  private Route suspension(String verb, boolean suspend) {
    CronWorkflowView patch = CronWorkflowView.create();
    patch.editSpec().setSuspend(suspend);
    return Route.put(kind.path + "/{name}/" + verb.toLowerCase(Locale.ROOT), kind.operation(verb))
        .takes(PathOnlyRequest.class)
        .returns(kind.model)
        .needs("patch", resource)
        .answers(
            call -> shown(call, session(call).patch(resource, Key.of(stored(call)), patch.json())));
  }

  private ObjectNode list(RouteCall call) {
    ObjectNode page = KubernetesLists.page(call, resource, services.server().config().instanceId());
    page.path("items").forEach(item -> shown(call, item.asObject()));
    return page;
  }

  /**
   * Changes an object, in place, into an answer. Malformed values stay unless it is part of a list,
   * so that an editor can show and mend them.
   */
  private ObjectNode shown(RouteCall call, ObjectNode object) {
    AnyResourceView.of(object).editMetadata().removeManagedFields();
    object.putIfAbsent(WorkflowView.SPEC, Trees.object());
    if (kind == DefinitionKind.CRON) {
      HeraSpellings.write(call, object);
    }
    return object;
  }

  private ObjectNode create(RouteCall call) {
    boolean dryRun = CreateOptions.isDryRun(call.body(kind.request).createOptions());
    ObjectNode object = checked(call, manifest(call), UserLabels.ofCreator(call.caller().claims()));
    return session(call).create(resource, object, dryRun);
  }

  private ObjectNode lint(RouteCall call) {
    return services.submissions().lint(call.caller(), resource, namespace(call), manifest(call));
  }

  private ObjectNode update(RouteCall call) {
    ObjectNode object = manifest(call);
    String name = call.path("name");
    ObjectMetaView metadata = AnyResourceView.of(object).editMetadata();
    if (!metadata.name().isEmpty() && !metadata.name().equals(name)) {
      throw ServerError.badRequest(
          "metadata.name: is \"" + metadata.name() + "\", but the request is for \"" + name + "\"");
    }
    metadata.setName(name);
    // It must exist, and belong to this instance.
    stored(call);
    checked(call, object, UserLabels.ofActor(call.caller().claims(), "Update"));
    ApiServer api = call.caller().api();
    return kind == DefinitionKind.CRON
        ? CronUpdates.save(api, object)
        : api.update(resource, object);
  }

  private JsonNode delete(RouteCall call) {
    DeleteOptions.delete(call, resource, stored(call));
    return Trees.object();
  }

  private ObjectNode manifest(RouteCall call) {
    return HeraSpellings.read(
        resource, Submissions.manifest(kind.field, call.json().get(kind.field)));
  }

  private ObjectNode checked(RouteCall call, ObjectNode object, ObjectNode userLabels) {
    services.submissions().prepare(resource, namespace(call), object, userLabels);
    services.linter().require(call.caller(), object, LintContext.Purpose.ONLINE);
    return object;
  }

  private ObjectNode stored(RouteCall call) {
    return services.finder().stored(call.caller(), resource, key(call));
  }

  private Session session(RouteCall call) {
    return services.finder().session(call.caller(), namespace(call));
  }

  private String namespace(RouteCall call) {
    return key(call).namespace();
  }

  private Key key(RouteCall call) {
    return WorkflowFinder.keyOf(resource, call.namespace(), call.path("name"));
  }
}
