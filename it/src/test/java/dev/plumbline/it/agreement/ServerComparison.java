package dev.plumbline.it.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.api.CustomResources;
import dev.plumbline.schema.check.CrdCheck;
import dev.plumbline.schema.crd.CrdReader;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Reading;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Verdict;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.TestCluster;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import tools.jackson.databind.JsonNode;

/** Puts the same question to a real API server and to us. A test fails with all that differed. */
final class ServerComparison implements AfterEachCallback {
  private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

  private final List<String> differences = new ArrayList<>();
  private final TestCluster cluster;
  private int taken;
  private int refused;

  ServerComparison(TestCluster cluster) {
    this.cluster = cluster;
  }

  TypeGraph install(JsonNode crd) {
    cluster.request("POST", CRDS, crd).orThrow();
    cluster.awaitServed(crd.at("/metadata/name").stringValue());
    Reading reading = CrdReader.read(crd);
    assertThat(reading.findings()).isEmpty();
    return reading.graph();
  }

  /** Returns whether the server would take the CRD. */
  boolean compareCrd(String what, JsonNode crd) {
    Reading reading = CrdReader.read(crd);
    List<Finding> findings = new ArrayList<>(reading.findings());
    reading.graph().kinds().forEach(kind -> findings.addAll(CrdCheck.check(kind)));
    Response response = cluster.request("POST", CRDS + CustomResources.STRICT_DRY_RUN, crd);
    compare(what, response, findings.stream().filter(Finding::isError).toList());
    return response.ok();
  }

  /** A strict dry run. */
  Response create(TypeGraph graph, JsonNode object) {
    return CustomResources.dryRun(cluster, graph, object);
  }

  /**
   * Compares whether both take the object, and for a valid object the pruned and defaulted {@code
   * spec}.
   */
  void compareObject(String what, Response response, Verdict verdict) {
    compare(what, response, verdict.errors());
    if (response.ok() && verdict.isValid()) {
      expectSame(what, response.body().path("spec"), verdict.object().path("spec"));
    }
  }

  void expectSame(String what, Object theirs, Object ours) {
    if (!theirs.equals(ours)) {
      differences.add(what + "\n   theirs: " + theirs + "\n   ours:   " + ours);
    }
  }

  /** Guards against a comparison in which all cases fall on one side. */
  void expectAtLeast(int valid, int invalid) {
    System.out.printf("the server took %d and refused %d%n", taken, refused);
    assertThat(taken).isGreaterThanOrEqualTo(valid);
    assertThat(refused).isGreaterThanOrEqualTo(invalid);
  }

  private void compare(String what, Response response, List<Finding> errors) {
    if (response.ok()) {
      taken++;
    } else {
      refused++;
    }
    if (response.ok() != errors.isEmpty()) {
      expectSame(what, response.ok() ? "valid" : response.message(), errors);
    }
  }

  @Override
  public void afterEach(ExtensionContext context) {
    assertThat(differences).withFailMessage("%s", String.join("\n", differences)).isEmpty();
  }
}
