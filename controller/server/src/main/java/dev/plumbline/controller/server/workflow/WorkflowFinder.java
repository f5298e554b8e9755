package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.api.ArgoGraph;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.api.CompressedNodes;
import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.archive.WorkflowArchive;
import dev.plumbline.controller.archive.sql.DatabaseException;
import dev.plumbline.controller.client.ObjectSource;
import dev.plumbline.controller.client.Session;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.merge.Defaults;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.FieldFilter;
import dev.plumbline.controller.server.http.Permission;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.live.LiveWorkflow;
import dev.plumbline.controller.server.live.LiveWorkflows;
import dev.plumbline.controller.server.live.ReadablePart;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import dev.plumbline.controller.view.WorkflowStatusView;
import dev.plumbline.controller.view.WorkflowTemplateRefView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.Key;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds the objects that requests name, with the caller's rights and with nodes expanded. */
public final class WorkflowFinder {

  private final ServerContext server;
  private final LiveWorkflows live;
  private final Optional<WorkflowArchive> archive;
  private final NodeStorage nodes;

  WorkflowFinder(
      ServerContext server,
      LiveWorkflows live,
      Optional<WorkflowArchive> archive,
      NodeStorage nodes) {
    this.server = server;
    this.live = live;
    this.archive = archive;
    this.nodes = nodes;
  }

  /** The client's verbs, as the caller. */
  public Session session(Caller caller, String namespace) {
    return new Session(caller.api(), namespace, server.config().instanceId(), note -> {}, nodes);
  }

  /**
   * The live workflow, unless it is missing or has another uid; then the archived one of that uid,
   * or without a uid the last of that name.
   */
  public ObjectNode get(Caller caller, String namespace, String name, String uid) {
    Key key = key(caller, namespace, name);
    Optional<ObjectNode> found =
        caller
            .api()
            .get(Resource.WORKFLOW, key)
            .filter(each -> uid.isEmpty() || WorkflowView.of(each).metadata().uid().equals(uid));
    if (found.isPresent()) {
      return session(caller, namespace).expanded(ofThisInstance(found.get()));
    }
    // Kubernetes is not asked for a name that no object can have, so it may not have checked.
    caller.require(Permission.of("get", Resource.WORKFLOW, key));
    return archive
        .flatMap(stored -> uid.isEmpty() ? stored.latest(namespace, key.name()) : stored.get(uid))
        .filter(each -> Key.of(each).equals(key))
        .orElseThrow(() -> notFound(Resource.WORKFLOW, key));
  }

  /** A workflow that Kubernetes holds. */
  public ObjectNode live(Caller caller, String namespace, String name) {
    ObjectNode stored = stored(caller, Resource.WORKFLOW, key(caller, namespace, name));
    return session(caller, namespace).expanded(stored);
  }

  public ObjectNode archived(Caller caller, String uid) {
    ObjectNode workflow =
        requireArchive()
            .get(uid)
            .orElseThrow(() -> ServerError.notFound("the archive has no workflow of uid " + uid));
    Key key = Key.of(workflow);
    if (!caller.can(Permission.of("get", Resource.WORKFLOW, key))) {
      // The usual refusal would give away its name and namespace.
      throw ServerError.forbidden("Permission denied: you are not allowed to get this workflow");
    }
    return workflow;
  }

  WorkflowArchive requireArchive() {
    return archive.orElseThrow(
        () -> ServerError.notFound("there is no archive; the ConfigMap sets no persistence"));
  }

  /** An object of any kind, as Kubernetes holds it. */
  public ObjectNode stored(Caller caller, Resource resource, Key key) {
    return ofThisInstance(
        caller.api().get(resource, key).orElseThrow(() -> notFound(resource, key)));
  }

  /** A spec over the template that it refers to, and over the controller's defaults. */
  public WorkflowSpecView effectiveSpec(Caller caller, String namespace, WorkflowSpecView own) {
    WorkflowTemplateRefView reference = own.workflowTemplateRef();
    JsonNode template =
        reference.isSet() ? template(caller, namespace, reference) : Trees.missing();
    JsonNode defaults = server.config().controller().workflowDefaults();
    return WorkflowSpecView.of(
        Defaults.effectiveSpec(
            WorkflowView.of(defaults).specJson(),
            WorkflowView.of(template).specJson(),
            own.json()));
  }

  /** What a reference leads to. Any instance's workflows may refer to any template. */
  public ObjectNode template(Caller caller, String namespace, WorkflowTemplateRefView reference) {
    Resource kind = Resource.ofTemplate(reference.clusterScope());
    Key key = keyOf(kind, namespace, reference.name());
    return caller.api().get(kind, key).orElseThrow(() -> notFound(kind, key));
  }

  /** The key that a name or {@code @latest} stands for. */
  public Key key(Caller caller, String namespace, String name) {
    requireNamespace(namespace);
    if (!name.equals(ObjectSource.LATEST)) {
      return new Key(namespace, name);
    }
    caller.require("list", Resource.WORKFLOW, namespace);
    live.versionFor(List.of(namespace));
    return live.existing(each -> each.key().namespace().equals(namespace)).stream()
        .max(Comparator.comparing(LiveWorkflow::created).thenComparing(each -> each.key().name()))
        .orElseThrow(() -> ServerError.notFound("there is no workflow in namespace " + namespace))
        .key();
  }

  /**
   * A workflow from the cache, with at least the wanted fields.
   *
   * @param expands says whether its nodes are to be restored, if they are wanted
   */
  public ObjectNode cached(LiveWorkflow workflow, FieldFilter wanted, Predicate<JsonNode> expands) {
    if (LiveWorkflow.BULK.stream().noneMatch(wanted::keeps)) {
      return workflow.outline();
    }
    ObjectNode whole = live.whole(workflow);
    boolean wantsNodes = wanted.below(WorkflowView.STATUS).keeps(WorkflowStatusView.NODES);
    return wantsNodes && expands.test(whole) ? withNodes(whole) : whole;
  }

  /** Restores the nodes of a workflow's readable part. Damaged ones are left as they are. */
  public ObjectNode withNodes(ObjectNode workflow) {
    if (!CompressedNodes.isPacked(workflow) && !NodeStorage.isOffloaded(workflow)) {
      return workflow;
    }
    try {
      nodes.expand(workflow);
    } catch (IllegalArgumentException | DatabaseException unreadable) {
      // One workflow's nodes must not break a list or a stream.
      return workflow;
    }
    return ReadablePart.of(Resource.WORKFLOW, workflow);
  }

  /** The key of an object, which needs a namespace unless its kind has none. */
  public static Key keyOf(Resource resource, String namespace, String name) {
    boolean ofCluster = resource == Resource.CLUSTER_WORKFLOW_TEMPLATE;
    return new Key(ofCluster ? "" : requireNamespace(namespace), name);
  }

  public static String requireNamespace(String namespace) {
    if (namespace.isEmpty()) {
      throw ServerError.badRequest("the path must name a namespace");
    }
    return namespace;
  }

  private ObjectNode ofThisInstance(ObjectNode object) {
    if (!ArgoLabels.instanceOf(object).equals(server.config().instanceId())) {
      throw ServerError.badRequest(
          "'%s' is not managed by this server: its label %s differs from the instanceID \"%s\""
              .formatted(
                  Key.of(object).name(), ArgoLabels.INSTANCE_ID, server.config().instanceId()));
    }
    return object;
  }

  /** In Kubernetes' words, which scripts look for. */
  private static ServerError notFound(Resource resource, Key key) {
    return ServerError.notFound(
        "%s.%s \"%s\" not found".formatted(resource.plural(), ArgoGraph.GROUP, key.name()));
  }
}
