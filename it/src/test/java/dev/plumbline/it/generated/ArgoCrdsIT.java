package dev.plumbline.it.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.api.CustomResources;
import dev.plumbline.it.faults.ArgoManifests;
import dev.plumbline.it.faults.Manifest;
import dev.plumbline.it.faults.Mutant;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The three sets of Argo's CRDs, one replacing another on one live server. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ArgoCrdsIT {
  private static final int MUTANTS_OF_EACH_FAULT = 600;
  private static final String DRY_RUN = "&dryRun=All";

  private final TypeGraph graph = ArgoManifests.graph();
  private final Map<String, JsonNode> stored = new LinkedHashMap<>();
  @StartedCluster private static TestCluster cluster;

  @Test
  @Order(1)
  void plainApplyInstallsTheDefaultSetTwice() {
    assertThat(cluster.kubectl("apply", "-f", folder("crds")).orThrow().lines())
        .hasSize(8)
        .allMatch(line -> line.endsWith(" created"));
    assertThat(cluster.kubectl("apply", "-k", folder("crds")).orThrow().lines())
        .hasSize(8)
        .allMatch(line -> line.endsWith(" unchanged"));
    graph.kinds().forEach(kind -> cluster.awaitServed(kind.crdName()));
  }

  @Test
  @Order(2)
  void theServerNamesTheFieldOrTheRule() {
    assertThat(refusal("{entrypoint: [whalesay]}")).contains("spec.entrypoint");
    assertThat(refusal("{templates: [{name: a, steps: [{name: b}]}]}"))
        .contains("spec.templates[0].steps[0]");
    assertThat(refusal("{volumeClaimTemplates: {}}")).contains("spec.volumeClaimTemplates");
    assertThat(refusal("{templates: [{name: a, container: {}, suspend: {}}]}"))
        .contains("spec.templates[0]", "at most one of container, ");
    assertThat(refusal("{podDisruptionBudget: {minAvailable: '9999'}}"))
        .contains("spec.podDisruptionBudget.minAvailable");
    assertThat(refusal("{podDisruptionBudget: {minAvailable: 9999}}")).isEmpty();
    assertThat(refusal("{podDisruptionBudget: {maxUnavailable: 50%}}")).isEmpty();
  }

  @Test
  @Order(3)
  void thereIsNoCapOnTemplates() {
    List<String> templates = new ArrayList<>();
    for (int i = 0; i < 5000; i++) {
      templates.add("{name: t" + i + ", suspend: {}}");
    }
    assertThat(refusal("{templates: " + templates + "}")).isEmpty();
  }

  @Test
  @Order(4)
  void swaggerHasTheOperationsThatTheServerPublishes() throws IOException {
    Set<String> ours =
        operations(
            YamlReader.parse(Files.readString(Repository.path("generated/openapi/swagger.json"))));
    String published = "/openapi/v3/apis/argoproj.io/v1alpha1";
    Await.until(
        "the server to publish all kinds",
        () -> operations(cluster.get(published).body()).size() >= ours.size());
    assertThat(ours).isEqualTo(operations(cluster.get(published).body()));
  }

  @Test
  @Order(5)
  void theDefaultSetTakesValidManifestsWholeAndCatchesFaults() throws IOException {
    assertTakesValidManifestsWhole();
    ArgoManifests.broken()
        .forEach(
            manifest ->
                assertThat(create(manifest.root(), DRY_RUN).ok()).as("%s", manifest).isFalse());
    assertCatches("crds", Mutant.seeded(MUTANTS_OF_EACH_FAULT), 99.5);
    assertCatches("crds", Mutant.atEachPath(ArgoManifests.valid()), 99);
  }

  @Test
  @Order(6)
  @Tag("exhaustive")
  void theFullSetIsStoredAndChecksOneLevelOfInline() throws IOException {
    cluster
        .kubectl("apply", "--server-side", "--force-conflicts", "-f", folder("crds-full"))
        .orThrow();
    String deepInInline =
        "{templates: [{name: a, dag: {tasks: [{name: b, inline: {sidecars: [{name: c, livenessProbe: {httpGet: {port: 1, httpHeaders: [{name: d, valu: e}]}}}]}}]}}]}";
    awaitAllKinds(deepInInline, false);
    assertTakesValidManifestsWhole();
    assertCatches("crds-full", Mutant.seeded(MUTANTS_OF_EACH_FAULT), 99.9);
  }

  @Test
  @Order(7)
  void theMinimalSetTakesAnything() {
    cluster.kubectl("apply", "-f", folder("crds-minimal")).orThrow();
    awaitAllKinds("{entrypoint: [whalesay]}", true);
    assertTakesValidManifestsWhole();
  }

  @Test
  @Order(8)
  void theDefaultSetReplacesTheMinimalOne() {
    cluster.kubectl("apply", "-f", folder("crds")).orThrow();
    awaitAllKinds("{entrypoint: [whalesay]}", false);
    assertTakesValidManifestsWhole();
  }

  /** Stores each valid manifest again, and reads back those stored under the earlier sets. */
  private void assertTakesValidManifestsWhole() {
    stored.forEach(
        (path, spec) ->
            assertThat(withoutNulls(cluster.get(path).orThrow().get("spec")))
                .as(path)
                .isEqualTo(spec));
    for (Manifest manifest : ArgoManifests.valid()) {
      ObjectNode copy = manifest.root().deepCopy();
      assertThat(create(copy, DRY_RUN).message()).as("%s", manifest).isEmpty();
      String name = "stored-" + stored.size();
      copy.withObjectProperty("metadata").put("name", name);
      JsonNode spec = withoutNulls(copy.get("spec"));
      assertThat(withoutNulls(create(copy, "").orThrow().get("spec")))
          .as("%s", manifest)
          .isEqualTo(spec);
      stored.put(collection(manifest.kind()) + "/" + name, spec);
    }
  }

  private void assertCatches(String set, List<Mutant> mutants, double percent) throws IOException {
    List<Mutant> missed =
        mutants.parallelStream().filter(mutant -> accepts(mutant.root())).toList();
    double caught = 100.0 * (mutants.size() - missed.size()) / mutants.size();
    System.out.printf(
        Locale.ROOT,
        "%s catches %d of %d faults (%.2f%%)%n",
        set,
        mutants.size() - missed.size(),
        mutants.size(),
        caught);
    assertThat(caught).as("missed: %s", missed).isGreaterThanOrEqualTo(percent);
    for (Mutant mutant : missed) {
      Path crd = Path.of(folder(set), kind(mutant.manifest().kind()).crdName() + ".yaml");
      assertThat(reportedCuts(crd))
          .as("the cut that hides %s", mutant)
          .anyMatch(cut -> (mutant.pattern() + ".").startsWith(cut + "."));
    }
  }

  private static List<String> reportedCuts(Path crd) throws IOException {
    return Files.readAllLines(crd).stream()
        .filter(line -> line.startsWith("#   v1alpha1 "))
        .map(line -> line.split(" +")[2])
        .toList();
  }

  private boolean accepts(ObjectNode manifest) {
    Response response = create(manifest, DRY_RUN);
    assertThat(response.status()).as(response.message()).isIn(201, 400, 422);
    return response.ok();
  }

  /** The server takes up a changed CRD a moment after storing it. */
  private void awaitAllKinds(String workflowSpec, boolean accepted) {
    for (String kind :
        List.of("Workflow", "WorkflowTemplate", "ClusterWorkflowTemplate", "CronWorkflow")) {
      String spec =
          kind.equals("CronWorkflow")
              ? "{schedules: ['@daily'], workflowSpec: " + workflowSpec + "}"
              : workflowSpec;
      Await.until(
          "the new schema of " + kind,
          () -> create(manifest(kind, spec), DRY_RUN).ok() == accepted);
    }
  }

  private String refusal(String workflowSpec) {
    return create(manifest("Workflow", workflowSpec), DRY_RUN).message();
  }

  private static ObjectNode manifest(String kind, String spec) {
    return (ObjectNode)
        YamlReader.parse(
            "{apiVersion: argoproj.io/v1alpha1, kind: "
                + kind
                + ", metadata: {name: probe}, spec: "
                + spec
                + "}");
  }

  private Response create(ObjectNode manifest, String options) {
    return cluster.request(
        "POST",
        collection(manifest.get("kind").asString()) + "?fieldValidation=Strict" + options,
        CustomResources.withoutNamespace(manifest));
  }

  private String collection(String name) {
    return "/apis/argoproj.io/v1alpha1/"
        + (kind(name).namespaced() ? "namespaces/default/" : "")
        + kind(name).names().plural();
  }

  private Kind kind(String name) {
    return graph.kind("argoproj.io", name).orElseThrow();
  }

  private static String folder(String set) {
    return Repository.path("generated/" + set).toString();
  }

  /** A null field is an absent one. */
  private static JsonNode withoutNulls(JsonNode value) {
    if (value instanceof ObjectNode object) {
      object.removeNulls();
    }
    value.forEach(ArgoCrdsIT::withoutNulls);
    return value;
  }

  private static Set<String> operations(JsonNode document) {
    return document
        .path("paths")
        .propertyStream()
        .flatMap(
            path ->
                path.getValue()
                    .propertyStream()
                    .filter(method -> method.getValue().has("operationId"))
                    .map(
                        method ->
                            method.getKey()
                                + " "
                                + path.getKey()
                                + " "
                                + method.getValue().get("operationId").asString()))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
