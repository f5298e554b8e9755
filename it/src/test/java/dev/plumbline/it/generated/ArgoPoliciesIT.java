package dev.plumbline.it.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.api.CustomResources;
import dev.plumbline.it.faults.ArgoManifests;
import dev.plumbline.it.faults.Manifest;
import dev.plumbline.it.faults.Mutant;
import dev.plumbline.it.faults.NestedManifests;
import dev.plumbline.it.policy.TestPolicies;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testing.Repository;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Argo's policies beside its {@code crds/}. The default run takes a sample of the manifests. */
class ArgoPoliciesIT {
  private static final boolean EXHAUSTIVE = Boolean.getBoolean("plumbline.exhaustive");
  private static final int SAMPLE = 150;
  private static final TypeGraph GRAPH = ArgoManifests.graph();
  @StartedCluster private static TestCluster cluster;

  @BeforeAll
  static void plainApplyTakesThem() {
    cluster.installCrds(Repository.path("generated/crds"));
    cluster.kubectl("apply", "-f", Repository.path("generated/policies").toString()).orThrow();
    TestPolicies.awaitInForce(cluster);
  }

  @Test
  void aMessageNamesThePathAndTheFault() {
    assertThat(refusal("{templateDefaults: {volumes: [{name: a, emptyDirr: {}}]}}"))
        .endsWith("spec.templateDefaults.volumes[0].emptyDirr: unknown field");
    assertThat(refusal(inline("{sidecars: [{name: a, env: [{value: b}]}]}")))
        .endsWith("tasks[0].inline.sidecars[0].env[0]: the field \"name\" is required");
    assertThat(refusal(inline("{steps: [[{name: a, inline: {container: {}, suspend: {}}}]]}")))
        .contains("inline.steps[0][0].inline: at most one of container, ");
  }

  @Test
  void noValidManifestIsRefused() {
    for (List<Manifest> valid : List.of(ArgoManifests.valid(), NestedManifests.all())) {
      assertThat(sample(valid))
          .hasSizeGreaterThan(100)
          .allSatisfy(each -> assertThat(create(each.root()).message()).as("%s", each).isEmpty());
    }
  }

  @Test
  void faultsAreCaughtAtEachPathOfTheExamples() {
    assertCatches(Mutant.atEachPath(ArgoManifests.valid()));
  }

  @Test
  void faultsAreCaughtInsideTheUncheckedParts() {
    assertCatches(Mutant.atEachPath(NestedManifests.all()));
  }

  private static void assertCatches(List<Mutant> all) {
    List<Mutant> mutants = sample(all);
    List<Mutant> missed =
        mutants.parallelStream().filter(each -> create(each.root()).ok()).toList();
    System.out.printf("crds and policies miss %d of %d faults%n", missed.size(), mutants.size());
    assertThat(missed).hasSizeLessThanOrEqualTo(mutants.size() / 1000);
  }

  private static <T> List<T> sample(List<T> all) {
    int stride = EXHAUSTIVE ? 1 : Math.max(1, all.size() / SAMPLE);
    return IntStream.range(0, all.size()).filter(i -> i % stride == 0).mapToObj(all::get).toList();
  }

  private static String inline(String template) {
    return "{templates: [{name: a, dag: {tasks: [{name: b, inline: " + template + "}]}}]}";
  }

  private static String refusal(String spec) {
    String head = "{apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a}, spec: ";
    return create(YamlReader.parse(head + spec + "}")).message();
  }

  private static Response create(JsonNode manifest) {
    Response response =
        CustomResources.dryRun(cluster, GRAPH, CustomResources.withoutNamespace(manifest));
    assertThat(response.status()).as(response.message()).isIn(201, 400, 422);
    return response;
  }
}
