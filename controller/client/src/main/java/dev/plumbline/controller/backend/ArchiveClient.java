package dev.plumbline.controller.backend;

import dev.plumbline.controller.client.Query;
import dev.plumbline.controller.client.RequestRefused;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** The archive of finished workflows, which only the server can reach. */
public final class ArchiveClient {
  private static final String ROOT = "api/v1/archived-workflows";
  private static final String NAMESPACE = "namespace";

  private final ServerConnection server;
  private final String namespace;

  ArchiveClient(ServerConnection server, String namespace) {
    this.server = server;
    this.namespace = namespace;
  }

  /** Gives short forms of the workflows, the latest started first. */
  public void list(Query query, String prefix, long most, Consumer<ObjectNode> each) {
    ServerPath path =
        ServerPath.of(ROOT)
            .with(NAMESPACE, query.allNamespaces() ? "" : namespace)
            .with("namePrefix", prefix)
            .selecting(query);
    server.list(path, most, item -> each.accept(workflow(item)));
  }

  /** The uid itself, or that of the only archived workflow with this name. */
  public String uidOf(String uidOrName) {
    if (uidOrName.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
      return uidOrName;
    }
    List<String> uids = new ArrayList<>();
    if (uidOrName.matches("[-.a-z0-9]+")) {
      Query named = new Query(false, List.of(), "metadata.name=" + uidOrName);
      list(named, "", 2, each -> uids.add(WorkflowView.of(each).metadata().uid()));
    }
    if (uids.size() != 1) {
      throw new RequestRefused(
          uids.isEmpty()
              ? "no archived workflow is named '%s' in namespace %s".formatted(uidOrName, namespace)
              : "several archived workflows are named '%s'; give a uid".formatted(uidOrName));
    }
    return uids.get(0);
  }

  public ObjectNode get(String uid) {
    return workflow(server.get(ServerPath.of(ROOT, uid)));
  }

  public void delete(String uid) {
    server.delete(ServerPath.of(ROOT, uid));
  }

  /** Creates the workflow again, and runs its failed nodes. */
  public ObjectNode retry(String uid, RetryOptions options) {
    String own = Key.of(get(uid)).namespace();
    return workflow(server.send("PUT", ServerPath.of(ROOT, uid, "retry"), options.body(own)));
  }

  public List<String> labelKeys() {
    return items(ServerPath.of(ROOT + "-label-keys"));
  }

  public List<String> labelValues(String key) {
    return items(ServerPath.of(ROOT + "-label-values").with("listOptions.labelSelector", key));
  }

  private List<String> items(ServerPath path) {
    return Trees.texts(server.get(path.with(NAMESPACE, namespace)).path("items"));
  }

  private static ObjectNode workflow(ObjectNode answer) {
    return ServerConnection.asStored(Resource.WORKFLOW, answer);
  }
}
