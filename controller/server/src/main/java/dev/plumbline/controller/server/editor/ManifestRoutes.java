package dev.plumbline.controller.server.editor;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.cron.CronStatus;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.GrpcCode;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.controller.server.workflow.DeleteOptions;
import dev.plumbline.controller.server.workflow.ManifestLint;
import dev.plumbline.controller.server.workflow.UserLabels;
import dev.plumbline.controller.server.workflow.WorkflowFinder;
import dev.plumbline.controller.server.workflow.WorkflowServices;
import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.controller.view.CronWorkflowView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.model.status.ConditionType;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.FindingSummary;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Selection;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Lists stored objects, and reads and writes them as YAML text. */
public final class ManifestRoutes {
  private static final int REMEMBERED_FAULTS = 10_000;

  /** The objects, by namespace and name. */
  public record ManifestSummaries(List<ManifestSummary> items) {}

  /**
   * One object.
   *
   * @param text the part that people write, as YAML
   * @param revision stands for that text
   * @param object without its malformed values
   * @param references the templates that it uses and the caller may read
   */
  public record StoredManifest(
      ManifestSummary summary,
      String text,
      String revision,
      JsonNode object,
      List<JsonNode> references) {}

  /**
   * A text to store.
   *
   * @param revision for an update, that of the text that the edit began with
   */
  public record ManifestToSave(@Nullable String text, @Nullable String revision) {}

  private final WorkflowServices services;
  private final Resource resource;

  /** By uid and resourceVersion, since a list is asked for again and again. */
  private final Cache<String, String> faults =
      CacheBuilder.newBuilder().maximumSize(REMEMBERED_FAULTS).build();

  private ManifestRoutes(WorkflowServices services, Resource resource) {
    this.services = services;
    this.resource = resource;
  }

  public static List<Route> of(WorkflowServices services) {
    return EditorTargets.KINDS.stream()
        .flatMap(resource -> new ManifestRoutes(services, resource).routes().stream())
        .toList();
  }

  private List<Route> routes() {
    String all = EditorTargets.path("manifests", resource);
    String one = all + "/{name}";
    Route create =
        Route.post(all, operation("Create"))
            .takes(ManifestToSave.class)
            .returns(StoredManifest.class)
            .needs("create", resource)
            .answers(call -> shown(call, create(call)));
    if (resource == Resource.WORKFLOW) {
      return List.of(create);
    }
    return List.of(
        create,
        Route.get(all, operation("List") + "s")
            .returns(ManifestSummaries.class)
            .needs("list", resource)
            .answers(this::list),
        Route.get(one, operation("Get"))
            .returns(StoredManifest.class)
            .needs("get", resource)
            .answers(call -> shown(call, stored(call))),
        Route.put(one, operation("Update"))
            .takes(ManifestToSave.class)
            .returns(StoredManifest.class)
            .needs("update", resource)
            .answers(call -> shown(call, update(call))),
        Route.delete(one, operation("Delete")).needs("delete", resource).answers(this::delete));
  }

  private String operation(String verb) {
    return "ManifestService_" + verb + resource.kind();
  }

  private ManifestSummaries list(RouteCall call) {
    Selection selection =
        Selection.labelled(
            resource,
            call.namespaceOf(resource),
            ArgoLabels.instanceSelector(services.server().config().instanceId()));
    List<ManifestSummary> items = new ArrayList<>();
    call.caller()
        .api()
        .list(selection, each -> items.add(ManifestSummary.of(each, listedFault(each), 1)));
    return new ManifestSummaries(items);
  }

  /**
   * A list looks up no templates. Of a schedule whose template is at fault, the controller tells.
   */
  private String listedFault(ObjectNode object) {
    ObjectMetaView metadata = AnyResourceView.of(object).metadata();
    String own =
        faults
            .asMap()
            .computeIfAbsent(
                metadata.uid() + "/" + metadata.resourceVersion(),
                unused ->
                    fault(services.linter().reviewAlone(Document.of(EditablePart.of(object)))));
    return own.isEmpty()
        ? CronStatus.problem(CronWorkflowView.of(object).status(), ConditionType.SPEC_ERROR)
            .orElse("")
        : own;
  }

  private static String fault(List<Finding> findings) {
    List<Finding> errors = findings.stream().filter(Finding::isError).toList();
    return errors.isEmpty() ? "" : FindingSummary.of(errors);
  }

  private StoredManifest shown(RouteCall call, ObjectNode object) {
    ManifestLint.Review review = review(call.caller(), Document.of(EditablePart.of(object)));
    String text = EditablePart.text(object);
    return new StoredManifest(
        ManifestSummary.of(object, fault(review.findings()), UpcomingRuns.SHOWN),
        text,
        EditablePart.revision(text),
        ReadablePart.of(resource, object),
        EditorTargets.readableBy(call.caller(), review.templates()));
  }

  /** An object is shown even if the templates that it refers to cannot be read. */
  private ManifestLint.Review review(Caller caller, Document document) {
    try {
      return services.linter().review(caller, document, LintContext.Purpose.ONLINE);
    } catch (ApiException unreadable) {
      return new ManifestLint.Review(services.linter().reviewAlone(document), List.of());
    }
  }

  private ObjectNode create(RouteCall call) {
    Caller caller = call.caller();
    Key target = WorkflowFinder.keyOf(resource, call.namespace(), "");
    ObjectNode object = edited(call, target);
    if (resource == Resource.WORKFLOW) {
      return services.submissions().create(caller, target.namespace(), object);
    }
    services
        .submissions()
        .prepare(resource, target.namespace(), object, UserLabels.ofCreator(caller.claims()));
    return caller.api().create(resource, target.namespace(), object);
  }

  /** A write that leaves the editable part alone, such as the controller's, causes another try. */
  private ObjectNode update(RouteCall call) {
    Caller caller = call.caller();
    String revision = call.body(ManifestToSave.class).revision();
    if (revision == null) {
      throw ServerError.badRequest("revision: must be that of the text that the edit began with");
    }
    Key key = Key.of(stored(call));
    ObjectNode edited = edited(call, key);
    return services
        .finder()
        .session(caller, key.namespace())
        .edit(
            resource,
            key,
            current -> {
              if (!EditablePart.revision(EditablePart.text(current)).equals(revision)) {
                throw new ServerError(
                    GrpcCode.ofStatus(409), key.name() + " has changed since this edit began");
              }
              return services
                  .submissions()
                  .prepare(
                      resource,
                      key.namespace(),
                      EditablePart.combine(edited, current),
                      UserLabels.ofActor(caller.claims(), "Update"));
            });
  }

  private JsonNode delete(RouteCall call) {
    DeleteOptions.delete(call, resource, stored(call));
    return Trees.object();
  }

  private ObjectNode edited(RouteCall call, Key target) {
    String text = EditedText.withinLimit(call.body(ManifestToSave.class).text());
    return EditedText.check(services, call.caller(), resource, target, text).require();
  }

  private ObjectNode stored(RouteCall call) {
    Key key = WorkflowFinder.keyOf(resource, call.namespace(), call.path("name"));
    return services.finder().stored(call.caller(), resource, key);
  }
}
