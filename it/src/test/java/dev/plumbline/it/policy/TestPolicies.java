package dev.plumbline.it.policy;

import dev.plumbline.generator.emit.CrdDocument;
import dev.plumbline.generator.fit.Cut;
import dev.plumbline.generator.policy.Policy;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Puts admission policies on a test cluster. */
public final class TestPolicies {
  private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
  private static final String ADMISSION = "/apis/admissionregistration.k8s.io/v1/";

  private TestPolicies() {}

  /**
   * Installs each kind with a CRD that leaves the whole spec unchecked, so that only its policy
   * checks. Returns the generator's warnings.
   */
  public static List<Finding> installInPlaceOfSchemas(TestCluster cluster, TypeGraph graph) {
    List<Finding> findings = new ArrayList<>();
    for (Kind kind : graph.kinds()) {
      Kind cut = kind.withVersions(kind.versions().stream().map(TestPolicies::cut).toList());
      cluster.request("POST", CRDS, CrdDocument.of(cut)).orThrow();
      for (JsonNode document : Policy.of(graph, cut, findings::add)) {
        boolean binding = document.get("kind").asString().endsWith("Binding");
        String plural = "validatingadmissionpolic" + (binding ? "ybindings" : "ies");
        cluster.request("POST", ADMISSION + plural + "?fieldValidation=Strict", document).orThrow();
      }
    }
    graph.kinds().forEach(kind -> cluster.awaitServed(kind.crdName()));
    awaitInForce(cluster);
    return findings;
  }

  private static Version cut(Version version) {
    Schema root =
        Schema.emptyObject()
            .withFields(Schema.of(Shape.FREE_OBJECT).with(Cut.MARK), "spec", "status");
    return version.withSchema(root).withSelectableFields(List.of());
  }

  /** The server takes up policies in the order of writing, so this waits for one more. */
  public static void awaitInForce(TestCluster cluster) {
    String name = "probe-" + UUID.randomUUID();
    String probe =
        """
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicy
        metadata: {name: NAME}
        spec:
          matchConstraints:
            resourceRules:
            - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}
          validations: [{expression: "object.metadata.name != 'NAME'"}]
        ---
        apiVersion: admissionregistration.k8s.io/v1
        kind: ValidatingAdmissionPolicyBinding
        metadata: {name: NAME}
        spec: {policyName: NAME, validationActions: [Deny]}
        """;
    cluster.kubectlWithInput(probe.replace("NAME", name), "create", "-f", "-").orThrow();
    String configMap = "{\"metadata\": {\"name\": \"" + name + "\"}}";
    Await.until(
        "the policies to be in force",
        () ->
            !cluster
                .request("POST", "/api/v1/namespaces/default/configmaps?dryRun=All", configMap)
                .ok());
  }
}
