package dev.plumbline.it.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.api.CustomResources;
import dev.plumbline.schema.check.CrdCheck;
import dev.plumbline.schema.crd.CrdReader;
import dev.plumbline.schema.graph.Reading;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.validate.Verdict;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testing.Repository;
import dev.plumbline.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** Published CRDs and manifests, and seeded mutants of those, fare as on the server. */
class PublishedApisIT {
  @StartedCluster private static TestCluster cluster;

  @RegisterExtension final ServerComparison comparison = new ServerComparison(cluster);

  private static final long SEED = Long.getLong("agreement.seed", 1);

  @Test
  @Tag("exhaustive")
  void gatewayApi() throws IOException {
    compare(
        Shared.path("other-apis/gateway-api/crds"), Shared.path("other-apis/gateway-api"), 2000);
    comparison.expectAtLeast(400, 800);
  }

  @Test
  @Tag("exhaustive")
  void argoRollouts() throws IOException {
    compare(
        Shared.path("other-apis/argo-rollouts/crds"), Shared.path("other-apis/argo-rollouts"), 600);
    comparison.expectAtLeast(200, 100);
  }

  /** What we write to suit the server reads back to a graph that agrees with it. */
  @Test
  void ourOwnCrds() throws IOException {
    compare(Repository.path("generated/crds"), Shared.path("argo/examples"), 400);
    comparison.expectAtLeast(300, 100);
  }

  private void compare(Path crds, Path examples, int mutants) throws IOException {
    Reading reading = CrdReader.readFiles(files(crds));
    assertThat(reading.findings()).isEmpty();
    assertThat(reading.graph().kinds()).flatMap(CrdCheck::check).isEmpty();
    cluster.installCrds(crds);

    Validator validator = new Validator(reading.graph());
    List<JsonNode> manifests = manifests(examples, validator);
    manifests.forEach(manifest -> compare(manifest, reading.graph(), validator));
    List<JsonNode> originals =
        manifests.stream().filter(manifest -> !manifest.path("spec").isEmpty()).toList();
    Mutator mutator = new Mutator(originals, SEED);
    for (int i = 0; i < mutants; i++) {
      compare(mutator.mutate(originals.get(i % originals.size())), reading.graph(), validator);
    }
  }

  private void compare(JsonNode manifest, TypeGraph graph, Validator validator) {

    Verdict verdict = validator.validate(manifest);
    comparison.compareObject(manifest.toString(), comparison.create(graph, manifest), verdict);
    assertThat(verdict.findings()).noneMatch(finding -> finding.rule().equals("schema.unchecked"));
  }

  private static List<JsonNode> manifests(Path examples, Validator validator) throws IOException {
    List<JsonNode> manifests = new ArrayList<>();
    for (Path file : files(examples)) {
      for (Document document : YamlReader.read(file).documents()) {
        if (validator.knows(document)) {
          manifests.add(CustomResources.withoutNamespace(document.root()));
        }
      }
    }
    return manifests;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".yaml")).sorted().toList();
    }
  }
}
