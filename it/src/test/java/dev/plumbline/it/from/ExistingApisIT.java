package dev.plumbline.it.from;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.generator.from.ApiFiles;
import dev.plumbline.generator.generate.Generated;
import dev.plumbline.generator.generate.Generator;
import dev.plumbline.generator.generate.OutputKind;
import dev.plumbline.it.api.CustomResources;
import dev.plumbline.schema.graph.Reading;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlFiles;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Repository;
import dev.plumbline.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Other projects' APIs, read by {@code crd.from} and installed with plain {@code kubectl apply}.
 */
class ExistingApisIT {
  @StartedCluster private static TestCluster cluster;

  @TempDir Path output;

  @Test
  void argoCd() throws IOException {
    assertThat(apply("argo-cd/crds").kinds()).hasSize(3);
    assertThat(changedCrds("argo-cd/crds")).containsExactly("applicationsets.argoproj.io");
  }

  @Test
  @Tag("exhaustive")
  void rollouts() throws IOException {
    TypeGraph graph = apply("argo-rollouts/crds");
    Map<String, String> answers = answers(graph, "argo-rollouts/examples");

    assertThat(graph.kinds()).hasSize(5);
    assertThat(changedCrds("argo-rollouts/crds")).isEmpty();
    assertThat(answers).hasSize(25);
    assertThat(refusals(answers)).isEmpty();
  }

  @Test
  void gatewayApiKeepsAllItsValidation() throws IOException {
    generate("gateway-api/crds");
    assertThat(changedCrds("gateway-api/crds")).isEmpty();
  }

  @Test
  void argoEventsFromItsSwaggerFile() throws IOException {
    TypeGraph graph =
        apply(
            "argo-events/swagger.json",
            "argoproj.io/v1alpha1/EventBus:plural=eventbus:short=eb",
            "argoproj.io/v1alpha1/EventSource:short=es",
            "argoproj.io/v1alpha1/Sensor:short=sn");
    Map<String, String> answers = answers(graph, "argo-events/examples");

    assertThat(answers).hasSize(128);
    assertThat(refusals(answers)).containsOnlyKeys(expectedRefusals().keySet());
    expectedRefusals().forEach((file, field) -> assertThat(answers.get(file)).contains(field));
    cluster.kubectl("get", "eb,es,sn").orThrow();
  }

  /** Each example that must be refused, and the first field that its reason names. */
  private static Map<String, String> expectedRefusals() {
    Path list = Repository.path("it/src/test/resources/dev/plumbline/it/from/refused-examples.txt");
    return Pattern.compile("(?m)^(\\S+\\.yaml): [^`]*`([^`]+)`")
        .matcher(Folders.read(list))
        .results()
        .collect(Collectors.toMap(row -> row.group(1), row -> row.group(2)));
  }

  private TypeGraph generate(String source, String... kinds) throws IOException {
    Reading reading = ApiFiles.read(List.of(Shared.path("other-apis/" + source)), List.of(kinds));
    assertThat(reading.findings()).isEmpty();
    Generated generated = Generator.generate(reading.graph(), EnumSet.of(OutputKind.CRDS));
    assertThat(generated.findings()).isEmpty();
    generated.files().forEach((name, text) -> Folders.write(output.resolve(name), text));
    return reading.graph();
  }

  private TypeGraph apply(String source, String... kinds) throws IOException {
    TypeGraph graph = generate(source, kinds);
    cluster.kubectl("apply", "-f", output.resolve("crds").toString()).orThrow();
    graph.kinds().forEach(kind -> cluster.awaitServed(kind.crdName()));
    return graph;
  }

  /** The CRDs whose versions differ from the originals in more than descriptions. */
  private List<String> changedCrds(String source) throws IOException {
    Map<String, JsonNode> ours = versions(output.resolve("crds"));
    return versions(Shared.path("other-apis/" + source)).entrySet().stream()
        .filter(original -> !original.getValue().equals(ours.get(original.getKey())))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static Map<String, JsonNode> versions(Path folder) throws IOException {
    Map<String, JsonNode> versions = new TreeMap<>();
    for (Path file : YamlFiles.under(folder)) {
      JsonNode crd = YamlReader.read(file).documents().get(0).root();
      versions.put(
          crd.at("/metadata/name").asString(), validation(crd.at("/spec/versions").deepCopy()));
    }
    return versions;
  }

  /** Takes out what says nothing about the original's validation. */
  private static JsonNode validation(JsonNode node) {
    if (node instanceof ObjectNode object) {
      if (object.path("description").isString()) {
        object.remove("description");
      }
      if (object.path("type").stringValue("").equals("string") && object.has("format")) {
        // We add these, as the server would otherwise take a list here.
        object.remove(List.of("minItems", "maxItems"));
      }
      if (object.path("subresources").isEmpty()) {
        object.remove("subresources");
      }
      if (object.path("x-kubernetes-int-or-string").asBoolean(false)) {
        object.remove("anyOf");
      }
    }
    node.forEach(ExistingApisIT::validation);
    return node;
  }

  /** Why the server refuses each example of the graph's kinds, or the empty string. */
  private static Map<String, String> answers(TypeGraph graph, String examples) throws IOException {
    Path folder = Shared.path("other-apis/" + examples);
    Map<String, String> answers = new TreeMap<>();
    for (Path file : YamlFiles.under(folder)) {
      for (Document document : YamlReader.read(file).documents()) {
        if (graph.kind("argoproj.io", document.kind()).isPresent()) {
          JsonNode manifest = CustomResources.withoutNamespace(document.root());
          answers.merge(
              folder.relativize(file).toString(),
              CustomResources.dryRun(cluster, graph, manifest).message(),
              String::concat);
        }
      }
    }
    return answers;
  }

  private static Map<String, String> refusals(Map<String, String> answers) {
    Map<String, String> refusals = new TreeMap<>(answers);
    refusals.values().removeIf(String::isEmpty);
    return refusals;
  }
}
