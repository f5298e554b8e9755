package dev.plumbline.it.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.generator.generate.Generated;
import dev.plumbline.generator.generate.Generator;
import dev.plumbline.generator.generate.OutputKind;
import dev.plumbline.it.policy.TestPolicies;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testing.Fabric8;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Every model case, checked by its policy alone. */
@Tag("exhaustive")
class ModelPoliciesIT {
  @StartedCluster private static TestCluster cluster;

  @Test
  void aPolicyRefusesNoValidManifestAndNearlyAllOthers(@TempDir Path folder) throws IOException {
    List<String> missed = new ArrayList<>();
    int faulty = 0;
    try (CompiledCases compiled = new CompiledCases(Fabric8.EIGHT, folder)) {
      TypeGraph graph = compiled.read().graph();
      TestPolicies.installInPlaceOfSchemas(cluster, graph).forEach(System.out::println);
      for (ModelCase model : compiled.cases) {
        for (JsonNode manifest : model.manifests("accept", Fabric8.EIGHT)) {
          assertThat(create(graph, manifest).message()).as("%s", manifest).isEmpty();
        }
        for (JsonNode manifest : model.manifests("reject", Fabric8.EIGHT)) {
          faulty++;
          if (create(graph, manifest).ok()) {
            missed.add(model.name() + " " + manifest.get("spec"));
          }
        }
      }
    }
    System.out.printf("policies miss %d of %d faults: %s%n", missed.size(), faulty, missed);
    assertThat(missed).hasSizeLessThan(faulty / 20);
  }

  @Test
  void aPolicyChecksTheLimitsThatACrdWithoutUncheckedPartsLeftOut(@TempDir Path folder)
      throws IOException {
    TypeGraph all;
    try (CompiledCases compiled = new CompiledCases(Fabric8.EIGHT, folder)) {
      all = compiled.read().graph();
    }
    // In a group of its own, since the other test installs this kind too.
    Kind mesh =
        all.kind("four-templates.example.com", "Mesh").orElseThrow().withGroup("limits.example");
    TypeGraph graph = all.withKinds(List.of(mesh));
    Generated generated =
        Generator.generate(graph, EnumSet.of(OutputKind.CRDS, OutputKind.POLICIES));
    assertThat(generated.cuts().get(OutputKind.CRDS)).isEmpty();
    for (String output : List.of("crds/", "policies/")) {
      String file = generated.files().get(output + mesh.crdName() + ".yaml");
      cluster.kubectlWithInput(file, "apply", "-f", "-").orThrow();
    }
    cluster.awaitServed(mesh.crdName());
    TestPolicies.awaitInForce(cluster);

    String manifest =
        """
        apiVersion: limits.example/v1
        kind: Mesh
        metadata: {name: a}
        spec: {%s: {spec: {containers: [{name: a, lifecycle: {preStop: {httpGet: {port: 1, scheme: %s}}}}]}}}
        """;
    for (String field : List.of("first", "second", "third", "fourth")) {
      assertThat(create(graph, YamlReader.parse(manifest.formatted(field, "HTTP"))).message())
          .isEmpty();
      assertThat(create(graph, YamlReader.parse(manifest.formatted(field, "FTP"))).message())
          .contains("spec." + field + ".spec.containers[0].lifecycle.preStop.httpGet.scheme");
    }
  }

  private static Response create(TypeGraph graph, JsonNode manifest) {
    String apiVersion = manifest.path("apiVersion").asString();
    Kind kind =
        graph.kinds().stream()
            .filter(each -> apiVersion.startsWith(each.group() + "/"))
            .findFirst()
            .orElseThrow();
    String path = "/apis/%s/namespaces/default/%s?dryRun=All&fieldValidation=Strict";
    return cluster.request("POST", path.formatted(apiVersion, kind.names().plural()), manifest);
  }
}
