package dev.plumbline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.runtime.Queues.V2;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testcluster.host.Loopback;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** An operator on fabric8 8, whose CRD checks nothing. Only {@code checked} has the admission. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OperatorRuntimeIT {
  private static final String CONFIGURATION =
      "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/queues";

  @StartedCluster(crds = "src/test/resources/queues-unchecked.yaml")
  static TestCluster cluster;

  private static KubernetesClient client;
  private static Webhooks webhooks;

  @BeforeAll
  static void start() throws IOException {
    client =
        new KubernetesClientBuilder()
            .withConfig(Config.fromKubeconfig(Folders.read(cluster.kubeconfig())))
            .withKubernetesSerialization(ValidatingSerialization.of(Queues.GRAPH))
            .build();
    List.of("checked", "fabric8", "own", "labelled").forEach(cluster::createNamespace);
    create("checked", "v1", "stored", "{topic: ab, size: many}").orThrow();
    webhooks =
        Webhooks.builder(Queues.GRAPH)
            .admission("queues")
            .rule(V2.class, OperatorRuntimeIT::keepsItsTopic)
            .conversion(Queues.CONVERSIONS)
            .at(Loopback.ADDRESS, 0)
            .start(client);
    Await.until("the admission", () -> !dryRun("default", "{}").ok());
    String onlyChecked =
        """
        [{"op": "add", "path": "/webhooks/0/namespaceSelector",
          "value": {"matchLabels": {"kubernetes.io/metadata.name": "checked"}}}]
        """;
    cluster.request("PATCH", CONFIGURATION, "application/json-patch+json", onlyChecked).orThrow();
    Await.until("the selector", () -> dryRun("default", "{}").ok());
    Await.until(
        "the conversion",
        () -> cluster.get(path("checked", "v2") + "/stored").body(),
        stored -> stored.at("/metadata/annotations").has("plumbline.dev/unconverted"));
  }

  @AfterAll
  static void stop() {
    webhooks.close();
    client.close();
  }

  @Test
  void admissionChecksTheGraphAndThenTheRulesInAnyVersion() {
    assertThat(dryRun("checked", "{topic: ab, sise: 3}").message())
        .contains("spec.sise", "did you mean \"size\"");
    assertThat(dryRun("checked", "{topic: unbindable}").message()).contains("no such topic");
    assertThat(create("checked", "v1", "a", "{topic: ab, size: 50}").warnings())
        .singleElement()
        .asString()
        .contains("spec.workers: that is a lot");
    assertThat(patch("checked", "v1", "a", "{\"spec\": {\"topic\": \"cd\"}}").message())
        .contains("queue.topic spec.source.topic: cannot change");
    patch("checked", "v2", "a", "{\"spec\": {\"workers\": 4}}").orThrow();
    assertThat(cluster.get(path("checked", "v1") + "/a").orThrow().at("/spec/size").asInt())
        .isEqualTo(4);
  }

  @Test
  void aStoredMalformedObjectCanBeLabelledInAnyVersionAndMended() {
    patch("checked", "v2", "stored", "{\"metadata\": {\"labels\": {\"a\": \"b\"}}}").orThrow();

    JsonNode stored = cluster.get(path("checked", "v1") + "/stored").orThrow();
    assertThat(stored.at("/spec/size").asString()).isEqualTo("many");
    assertThat(stored.at("/metadata/labels/a").asString()).isEqualTo("b");
    assertThat(stored.path("metadata").has("annotations")).isFalse();
    patch("checked", "v1", "stored", "{\"spec\": {\"size\": 2}}").orThrow();
    assertThat(client.resources(V2.class).inNamespace("checked").withName("stored").get().getSpec())
        .isEqualTo(new V2.Spec(new V2.Source("ab"), 2));
  }

  @Test
  void fabric8sInformerOutlivesMalformedObjects() {
    create("fabric8", "v1", "listed", "{topic: ab, size: many}").orThrow();
    try (SharedIndexInformer<V2> informer =
        client.resources(V2.class).inNamespace("fabric8").inform()) {
      create("fabric8", "v1", "watched", "{topic: ab, size: 0}").orThrow();
      create("fabric8", "v1", "good", "{topic: ab}").orThrow();

      Await.until("all three", () -> informer.getStore().list().size() == 3);

      assertThat(faultOf(informer, "listed").orElseThrow()).contains("spec.size");
      assertThat(faultOf(informer, "watched").orElseThrow()).contains("spec.workers");
      assertThat(faultOf(informer, "good")).isEmpty();
      patch("fabric8", "v1", "listed", "{\"spec\": {\"size\": 2}}").orThrow();
      Await.until("the mended one", () -> faultOf(informer, "listed").isEmpty());
    }
  }

  @Test
  void theValidatedInformerHandsOnOnlyWellFormedObjects() {
    List<String> seen = new CopyOnWriteArrayList<>();
    create("own", "v1", "bad", "{topic: ab, size: 0}").orThrow();
    try (ValidatedInformer<V2> informer =
        ValidatedInformer.builder(Queues.GRAPH, V2.class)
            .inNamespace("own")
            .onChange(
                queue -> {
                  seen.add("changed " + queue.getMetadata().getName());
                  throw new IllegalStateException("a bug in the operator");
                })
            .onMalformed(bad -> seen.add(bad.name() + " " + bad.errors().get(0).path()))
            .onDelete(metadata -> seen.add("deleted " + metadata.getName()))
            .start(client)) {
      Await.until("the list", informer::hasSynced);
      create("own", "v1", "good", "{topic: ab}").orThrow();
      Await.until("the good one", () -> informer.get("own", "good").isPresent());
      assertThat(informer.list()).hasSize(1);
      cluster.request("DELETE", path("own", "v1") + "/bad", "").orThrow();

      Await.until("three events", () -> seen.size() == 3);

      assertThat(seen).containsExactly("bad spec.workers", "changed good", "deleted bad");
    }
  }

  @Test
  void theValidatedInformerKeepsToItsLabelSelector() {
    create("labelled", "v1", "red", "{topic: ab}").orThrow();
    create("labelled", "v1", "plain", "{topic: ab}").orThrow();
    patch("labelled", "v1", "red", "{\"metadata\": {\"labels\": {\"team\": \"red\"}}}").orThrow();
    try (ValidatedInformer<V2> informer =
        ValidatedInformer.builder(Queues.GRAPH, V2.class)
            .inNamespace("labelled")
            .withLabelSelector("team in (red, blue)")
            .start(client)) {
      Await.until("the list", informer::hasSynced);

      assertThat(informer.list())
          .map(queue -> queue.getMetadata().getName())
          .containsExactly("red");
    }
  }

  @Test
  void aWebhookFailsClosedUnlessToldOtherwise() throws IOException {
    String open = CONFIGURATION + "-open";
    Webhooks.builder(Queues.GRAPH)
        .admission("queues-open")
        .failOpen()
        .at(Loopback.ADDRESS, 0)
        .start(client)
        .close();

    assertThat(failurePolicy(open)).isEqualTo("Ignore");
    assertThat(failurePolicy(CONFIGURATION)).isEqualTo("Fail");
    cluster.request("DELETE", open, "").orThrow();
  }

  private static String failurePolicy(String configuration) {
    return cluster.get(configuration).orThrow().at("/webhooks/0/failurePolicy").asString();
  }

  private static List<Finding> keepsItsTopic(V2 queue, Optional<V2> stored) {
    V2.Spec spec = queue.getSpec();
    if (stored.isPresent() && !stored.get().getSpec().source().equals(spec.source())) {
      return List.of(
          Finding.error("queue.topic", Location.NONE, "spec.source.topic", "cannot change"));
    }
    return spec.workers() != null && spec.workers() > 10
        ? List.of(Finding.warning("queue.large", Location.NONE, "spec.workers", "that is a lot"))
        : List.of();
  }

  private static Optional<String> faultOf(SharedIndexInformer<V2> informer, String name) {
    return ValidatingSerialization.faultOf(informer.getStore().getByKey("fabric8/" + name));
  }

  private static Response dryRun(String namespace, String spec) {
    return cluster.request(
        "POST", path(namespace, "v1") + "?dryRun=All", Queues.manifest("v1", "dry", spec));
  }

  private static Response create(String namespace, String version, String name, String spec) {
    return cluster.request("POST", path(namespace, version), Queues.manifest(version, name, spec));
  }

  private static Response patch(String namespace, String version, String name, String json) {
    return cluster.request("PATCH", path(namespace, version) + "/" + name, json);
  }

  private static String path(String namespace, String version) {
    return "/apis/example.test/" + version + "/namespaces/" + namespace + "/queues";
  }
}
