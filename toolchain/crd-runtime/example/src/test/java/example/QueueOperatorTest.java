package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.plumbline.runtime.MalformedObject;
import dev.plumbline.runtime.ValidatedInformer;
import dev.plumbline.runtime.ValidatingSerialization;
import dev.plumbline.runtime.Webhooks;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class QueueOperatorTest {
  /** These CRDs check nothing, like those of a release from before the rules were added. */
  @StartedCluster(crds = "target/classes/crd/crds-minimal")
  static TestCluster cluster;

  private static final Map<String, MalformedObject> reported = new ConcurrentHashMap<>();
  private static KubernetesClient client;
  private static Webhooks webhooks;
  private static Operator operator;

  @BeforeAll
  static void upgradeAClusterThatHoldsMalformedQueues() throws IOException {
    create("v1", "mistyped", "{topic: orders, size: many}").orThrow();
    create("v1", "negative", "{topic: orders, size: -1}").orThrow();
    create("v1", "good", "{topic: orders, size: 3}").orThrow();
    cluster.installCrds(Path.of("target/classes/crd/crds"));

    client =
        new KubernetesClientBuilder()
            .withConfig(Config.fromKubeconfig(Files.readString(cluster.kubeconfig())))
            .withKubernetesSerialization(
                ValidatingSerialization.of(QueueOperator.GRAPH)
                    .withListener(object -> reported.put(object.name(), object)))
            .build();
    webhooks = QueueOperator.webhooks().at("127.0.0.1", 0).start(client);
    operator = QueueOperator.start(client);
  }

  @AfterAll
  static void stop() {
    operator.stop();
    webhooks.close();
  }

  @Test
  void storedMalformedQueuesLeaveTheGoodOnesReconciling() {
    awaitConsumers("good", 3);
    assertEquals("spec.size", reported.get("mistyped").errors().get(0).path());
    assertEquals("spec.workers", reported.get("negative").errors().get(0).path());

    // A malformed queue that changes arrives through the watch.
    reported.clear();
    patch("negative", "{\"metadata\": {\"labels\": {\"seen\": \"again\"}}}");
    patch("good", "{\"spec\": {\"size\": 4}}");
    awaitConsumers("good", 4);
    assertTrue(reported.containsKey("negative"));
    assertFalse(get("v1", "negative").has("status"), "the reconciler was given a malformed queue");

    patch("mistyped", "{\"spec\": {\"size\": 5}}");
    awaitConsumers("mistyped", 5);
  }

  @Test
  void aQueueCanBeReadInBothVersions() {
    create("v2", "wide", "{sources: [{topic: a}, {topic: b}], workers: 2}").orThrow();

    awaitConsumers("wide", 4);

    assertEquals("a", get("v1", "wide").at("/spec/topic").asString());
    assertEquals("b", get("v2", "wide").at("/spec/sources/1/topic").asString());
  }

  @Test
  void managersInDifferentVersionsShareAQueue() {
    apply("v1", "old-tool", "{topic: a}");
    apply("v2", "new-tool", "{workers: 2}");
    apply("v1", "old-tool", "{topic: b}");
    apply("v2", "new-tool", "{workers: 3}");

    awaitConsumers("shared", 3);

    assertEquals("b", get("v1", "shared").at("/spec/topic").asString());
  }

  @Test
  void theRuleForV2AlsoChecksV1() {
    String message = create("v1", "nosy", "{topic: internal.audit}").message();

    assertTrue(message.contains("internal.audit is internal"), message);
  }

  @Test
  void theQueuesCanBeWatchedWithoutTheSdk() {
    try (ValidatedInformer<Queue> queues =
        ValidatedInformer.builder(QueueOperator.GRAPH, Queue.class).start(client)) {
      Await.until("the first list", queues::hasSynced);
      create("v1", "late", "{topic: orders}").orThrow();

      Await.value("the new queue", () -> queues.get("default", "late"));

      assertTrue(queues.get("default", "negative").isEmpty());
    }
  }

  private static void awaitConsumers(String name, int count) {
    Await.until(
        name + " to be reconciled",
        () -> get("v1", name).path("status"),
        status -> status.path("consumers").asInt(0) == count);
  }

  private static Response create(String version, String name, String spec) {
    String manifest = manifest(version, name, spec);
    return cluster.request("POST", queues(version), "application/yaml", manifest);
  }

  private static void apply(String version, String manager, String spec) {
    String path = queues(version) + "/shared?fieldManager=" + manager;
    String manifest = manifest(version, "shared", spec);
    cluster.request("PATCH", path, "application/apply-patch+yaml", manifest).orThrow();
  }

  private static String manifest(String version, String name, String spec) {
    return "apiVersion: example.com/%s\nkind: Queue\nmetadata: {name: %s}\nspec: %s"
        .formatted(version, name, spec);
  }

  private static void patch(String name, String json) {
    cluster.request("PATCH", queues("v1") + "/" + name, json).orThrow();
  }

  private static JsonNode get(String version, String name) {
    return cluster.get(queues(version) + "/" + name).orThrow();
  }

  private static String queues(String version) {
    return "/apis/example.com/" + version + "/namespaces/default/queues";
  }
}
