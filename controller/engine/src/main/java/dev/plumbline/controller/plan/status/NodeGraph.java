package dev.plumbline.controller.plan.status;

import dev.plumbline.controller.view.NodeStatusView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.NodeType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The nodes of one workflow, by id, by name, by boundary and by loop. */
public final class NodeGraph {
  /** More than fits into a Workflow object even when compressed; offloading reaches it. */
  public static final int MAX_NODES = 50_000;

  private static final long MAX_BYTES = 96L << 20;

  /** By this factor the limits grow when the entrypoint has ended, to let the exit handler run. */
  private static final double EXIT_ALLOWANCE = 1.25;

  /** What an item adds to the name of its call. Its label has no parentheses. */
  private static final Pattern ITEM = Pattern.compile("\\((\\d{1,9}):[^()]*\\)");

  private final String workflow;
  private final Instant now;
  private final Map<String, Node> byId = new LinkedHashMap<>();
  private final Map<String, Node> byName = new HashMap<>();
  private final Map<String, List<Node>> byBoundary = new HashMap<>();
  private final Map<String, NavigableMap<Integer, Node>> itemsByCall = new HashMap<>();
  private final long savedBytes;
  private long growth;
  private int added;

  NodeGraph(String workflow, JsonNode saved, Instant now) {
    this.workflow = workflow;
    this.now = now;
    this.savedBytes = Trees.footprint(saved);
    saved.forEachEntry((id, tree) -> index(new Node(id, tree, true, now, this::grow)));
  }

  public Collection<Node> all() {
    return Collections.unmodifiableCollection(byId.values());
  }

  public @Nullable Node withId(String id) {
    return byId.get(id);
  }

  public @Nullable Node named(String name) {
    return byName.get(name);
  }

  /** The nodes directly inside a Steps or DAG node. */
  public List<Node> inside(Node boundary) {
    return Collections.unmodifiableList(byBoundary.getOrDefault(boundary.id(), List.of()));
  }

  public List<Node> childrenOf(Node node) {
    return withIds(node.children());
  }

  /** The nodes of a looped call's items so far, by index. */
  public Map<Integer, Node> itemsOf(String callNodeName) {
    return Collections.unmodifiableMap(
        itemsByCall.getOrDefault(callNodeName, Collections.emptyNavigableMap()));
  }

  /** The attempts of a Retry node, oldest first. */
  public List<Node> attemptsOf(Node retry) {
    List<Node> attempts = new ArrayList<>();
    Node next = named(attemptName(retry, 0));
    while (next != null) {
      attempts.add(next);
      next = named(attemptName(retry, attempts.size()));
    }
    return attempts;
  }

  public static String attemptName(Node retry, int index) {
    return retry.name() + "(" + index + ")";
  }

  /** The last attempt of a Retry node, and any other node itself. */
  public Node lastAttemptOf(Node node) {
    List<Node> attempts = node.type() == NodeType.RETRY ? attemptsOf(node) : List.of();
    return attempts.isEmpty() ? node : attempts.get(attempts.size() - 1);
  }

  /** The Container nodes of a container set's pod. */
  public List<Node> containersOf(Node pod) {
    if (pod.type() != NodeType.POD) {
      return List.of();
    }
    List<Node> found = new ArrayList<>(containersAfter(pod));
    Set<Node> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      containersAfter(found.get(i)).stream().filter(seen::add).forEach(found::add);
    }
    return found;
  }

  /** The nodes from which edges lead to whatever follows this one. */
  public List<Node> outboundOf(Node node) {
    List<Node> last =
        switch (node.type()) {
          case STEPS, DAG -> withIds(node.view().outboundNodes());
          case RETRY ->
              node.equals(lastAttemptOf(node)) ? List.of() : outboundOf(lastAttemptOf(node));
          case TASK_GROUP -> outboundOf(childrenOf(node));
          case POD ->
              containersOf(node).stream().filter(each -> containersAfter(each).isEmpty()).toList();
          default -> List.of();
        };
    return last.isEmpty() ? List.of(node) : last;
  }

  public List<Node> outboundOf(Collection<Node> nodes) {
    return nodes.stream().flatMap(node -> outboundOf(node).stream()).distinct().toList();
  }

  /** Adds a Pending node, with an edge from each of its parents. */
  public Node add(String name, NodeType type, @Nullable Node boundary, List<Node> parents) {
    if (byId.size() >= limit(MAX_NODES)) {
      throw new LimitExceeded(
          "number of nodes", "the workflow has more than " + MAX_NODES + " nodes");
    }
    checkSize();
    added++;
    Node namesake = named(name);
    String id =
        namesake != null ? namesake.id() : NodeIds.freeId(workflow, name, byId::containsKey);
    NodeStatusView fields =
        NodeStatusView.create()
            .setId(id)
            .setName(name)
            .setDisplayName(displayName(name, boundary))
            .setType(type)
            .setPhase(NodePhase.PENDING)
            .setStartedAt(now);
    if (boundary != null) {
      fields.setBoundaryID(boundary.id());
    }
    Node node = new Node(id, fields.json(), false, now, this::grow);
    grow(Trees.footprint(fields.json()));
    index(node);
    parents.forEach(parent -> parent.addChild(node));
    return node;
  }

  public void link(Node parent, Node child) {
    parent.addChild(child);
  }

  public boolean hasEntrypointEnded() {
    Node root = named(workflow);
    return root != null && root.isFinished();
  }

  /** The number of nodes that this plan has added. */
  public int added() {
    return added;
  }

  /** About the memory that this plan has added to the nodes. */
  public long growth() {
    return growth;
  }

  /** Nodes that repeat a value compress well, so they can fit the object and not the memory. */
  public void checkSize() {
    if (growth > 0 && savedBytes + growth > limit(MAX_BYTES)) {
      throw new LimitExceeded(
          "size of nodes",
          "the workflow's nodes take more than " + (MAX_BYTES >> 20) + " MiB of memory");
    }
  }

  private double limit(long usual) {
    return hasEntrypointEnded() ? usual * EXIT_ALLOWANCE : (double) usual;
  }

  private void grow(long bytes) {
    growth += bytes;
  }

  /** Removes nodes, and the edges that lead to them. */
  public void removeAll(Set<Node> removed) {
    byId.values().removeAll(removed);
    byName.values().removeAll(removed);
    byBoundary.values().forEach(inside -> inside.removeAll(removed));
    itemsByCall.values().forEach(items -> items.values().removeAll(removed));
    byId.values().forEach(node -> node.keepEdges(byId::containsKey));
  }

  ObjectNode tree() {
    ObjectNode tree = Trees.object();
    byId.forEach((id, node) -> tree.set(id, node.tree()));
    return tree;
  }

  private List<Node> containersAfter(Node node) {
    return childrenOf(node).stream().filter(child -> child.type() == NodeType.CONTAINER).toList();
  }

  private List<Node> withIds(List<String> ids) {
    return ids.stream().map(byId::get).filter(Objects::nonNull).toList();
  }

  private void index(Node node) {
    byId.put(node.id(), node);
    byName.put(node.name(), node);
    byBoundary.computeIfAbsent(node.boundaryId(), id -> new ArrayList<>()).add(node);
    int suffix = node.name().lastIndexOf('(');
    if (suffix > 0) {
      Matcher item = ITEM.matcher(node.name()).region(suffix, node.name().length());
      if (item.matches()) {
        itemsByCall
            .computeIfAbsent(node.name().substring(0, suffix), call -> new TreeMap<>())
            .put(Integer.valueOf(item.group(1)), node);
      }
    }
  }

  private static String displayName(String name, @Nullable Node boundary) {
    if (boundary == null) {
      return name;
    }
    String rest = name.substring(boundary.name().length());
    return rest.substring(rest.indexOf('.') + 1);
  }
}
