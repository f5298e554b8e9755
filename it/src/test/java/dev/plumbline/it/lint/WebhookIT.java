package dev.plumbline.it.lint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.api.CustomResources;
import dev.plumbline.it.e2e.Stage;
import dev.plumbline.it.faults.ArgoManifests;
import dev.plumbline.it.faults.Mutant;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlFiles;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testcluster.host.Command;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The webhook under the rights of its overlay. The last two tests end the controller. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WebhookIT {
  private static final String CONFIGURATION =
      "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/plumbline";
  private static final String FAULTY = "{entrypoint: mian, templates: [{name: main, suspend: {}}]}";

  private static Stage stage;
  private static TestCluster cluster;

  @BeforeAll
  static void start() {
    stage = Stage.startInstant("crds");
    cluster = stage.cluster();
    create(manifest("WorkflowTemplate", "stored-before", FAULTY), "").orThrow();
    cluster
        .kubectl("apply", "-k", Repository.path("controller/deploy/webhook").toString())
        .orThrow();
    stage.startController("--webhook").awaitLeading();
    awaitRefusal();
  }

  @AfterAll
  static void stop() {
    stage.close();
  }

  @Test
  @Order(1)
  void serverAndLinterAgreeOnEveryLintCaseInTheSameWords() throws IOException {
    Path cases = Repository.path("controller/lint/src/test/resources/lint");
    List<JsonNode> findings =
        LintProcess.run(cases.resolve("valid"), cases.resolve("invalid")).findings();
    for (String expected : List.of("valid", "invalid")) {
      for (Path file : YamlFiles.under(cases.resolve(expected))) {
        Response response = applyCase(file);
        assertThat(response.ok())
            .as("%s: %s", file, response.message())
            .isEqualTo(expected.equals("valid"));
        List<JsonNode> own =
            findings.stream()
                .filter(each -> each.path("file").asString().equals(file.toString()))
                .toList();
        assertThat(own.stream().anyMatch(each -> each.path("severity").asString().equals("error")))
            .isEqualTo(!response.ok());
        for (JsonNode finding : own) {
          String said =
              response.ok()
                  ? String.join("\n", response.warnings()).replace("\\\"", "\"")
                  : response.message();
          // What the CRD itself refuses never reaches the webhook.
          assertThat(said)
              .contains(
                  finding
                      .path(
                          finding.path("rule").asString().startsWith("schema.")
                              ? "path"
                              : "message")
                      .asString());
        }
      }
    }
    stage.configure(Map.of());
  }

  @Test
  @Order(1)
  void serverAndLinterRefuseEverySeededFaultAndNoExample(@TempDir Path folder) throws IOException {
    List<Mutant> mutants = Mutant.seeded(60);
    for (int index = 0; index < mutants.size(); index++) {
      Mutant mutant = mutants.get(index);
      Files.writeString(folder.resolve(index + ".json"), mutant.root().toString());
      assertThat(dryRun(mutant.root()).status()).as("%s", mutant).isIn(400, 422);
    }
    assertThat(LintProcess.run(folder).refusedFiles()).hasSameSizeAs(mutants);
    assertThat(ArgoManifests.valid()).allSatisfy(manifest -> dryRun(manifest.root()).orThrow());
  }

  @Test
  @Order(1)
  void aStoredFaultyObjectCanBeLabelledStoppedAndDeletedButNotEditedIntoAnotherFault() {
    String path = "/apis/argoproj.io/v1alpha1/namespaces/default/workflowtemplates/stored-before";
    cluster.request("PATCH", path, "{\"metadata\": {\"labels\": {\"a\": \"b\"}}}").orThrow();
    cluster.request("PATCH", path, "{\"spec\": {\"shutdown\": \"Stop\"}}").orThrow();
    assertThat(cluster.request("PATCH", path, "{\"spec\": {\"entrypoint\": \"man\"}}").message())
        .contains("no template is named \"man\"");
    cluster.request("DELETE", path, "").orThrow();
  }

  @Test
  @Order(1)
  void lintTakesDefaultsAndTemplatesFromTheCluster() {
    create(manifest("WorkflowTemplate", "stored", "{templates: [{name: work, suspend: {}}]}"), "")
        .orThrow();
    String caller =
        manifest(
                "Workflow",
                "a",
                "{templates: [{name: main, steps: [[{name: a, templateRef: {name: stored, template: work}}]]}]}")
            .toString();
    stage.withConfiguration(
        Map.of("workflowDefaults", "spec: {entrypoint: main}"),
        () -> {
          assertThat(
                  LintProcess.withInput(caller, "--kubeconfig", cluster.kubeconfig(), "-")
                      .findings())
              .isEmpty();
          assertThat(
                  LintProcess.withInput(
                          caller, "--kubeconfig", cluster.kubeconfig(), "-n", "other", "-")
                      .errors())
              .extracting(error -> error.path("rule").asString())
              .containsExactly("reference.template");
          assertThat(dryRun(YamlReader.parse(caller)).warnings()).isEmpty();
          assertThat(cluster.kubectlWithInput(caller, "create", "--dry-run=server", "-f", "-").ok())
              .isTrue();
        });
  }

  @Test
  @Order(2)
  void aDeadControllerBlocksNobodyAndItsSuccessorIsTrusted() {
    stage.controller().kill();
    assertThat(dryRun(manifest("Workflow", "a", FAULTY)).ok()).isTrue();
    cluster.request("DELETE", CONFIGURATION, "").orThrow();
    cluster
        .kubectl(
            "create",
            "clusterrolebinding",
            "all",
            "--clusterrole=cluster-admin",
            "--serviceaccount=plumbline:plumbline-controller")
        .orThrow();
    stage.startController("--webhook");
    awaitRefusal();
    assertThat(cluster.get(CONFIGURATION).orThrow().at("/webhooks/0/failurePolicy").asString())
        .isEqualTo("Ignore");
  }

  @Test
  @Order(3)
  void lintSaysSoWhenItsClusterIsDown() {
    stage.controller().kill();
    cluster.stopApiServer();
    Command.Result result =
        LintProcess.withInput(
                manifest("Workflow", "a", FAULTY).toString(),
                "--kubeconfig",
                cluster.kubeconfig(),
                "-")
            .result();
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.output().lines())
        .singleElement()
        .asString()
        .endsWith("use --offline to lint without it");
  }

  /** Stores all but the last document, and gives the server's answer to that. */
  private static Response applyCase(Path file) throws IOException {
    List<Document> documents = YamlReader.read(file).documents();
    for (Document document : documents.subList(0, documents.size() - 1)) {
      if (document.kind().equals("ConfigMap")) {
        stage.configure(
            Map.of("workflowDefaults", document.root().at("/data/workflowDefaults").asString()));
      } else {
        create(document.root(), "").orThrow();
      }
    }
    return dryRun(documents.get(documents.size() - 1).root());
  }

  private static void awaitRefusal() {
    Await.until(
        "the webhook's first refusal",
        () -> dryRun(manifest("Workflow", "a", FAULTY)).message().contains("denied the request"));
  }

  private static JsonNode manifest(String kind, String name, String spec) {
    return YamlReader.parse(
        "{apiVersion: argoproj.io/v1alpha1, kind: %s, metadata: {name: %s}, spec: %s}"
            .formatted(kind, name, spec));
  }

  private static Response dryRun(JsonNode manifest) {
    return create(manifest, "&dryRun=All");
  }

  private static Response create(JsonNode manifest, String options) {
    String kind = manifest.path("kind").asString().toLowerCase(Locale.ROOT);
    String scope = kind.startsWith("cluster") ? "" : "namespaces/default/";
    return cluster.request(
        "POST",
        "/apis/argoproj.io/v1alpha1/" + scope + kind + "s?fieldValidation=Strict" + options,
        CustomResources.withoutNamespace(manifest));
  }
}
