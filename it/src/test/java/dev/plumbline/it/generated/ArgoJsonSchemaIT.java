package dev.plumbline.it.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.faults.ArgoManifests;
import dev.plumbline.it.faults.EditorSchema;
import dev.plumbline.it.faults.Manifest;
import dev.plumbline.it.faults.Mutant;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Repository;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ArgoJsonSchemaIT {
  private static final EditorSchema ALL_KINDS =
      EditorSchema.of(Repository.path("generated/jsonschema/schema.json"));
  private final Map<String, EditorSchema> byKind = new HashMap<>();

  private EditorSchema ofItsKind(Manifest manifest) {
    return byKind.computeIfAbsent(
        manifest.kind(),
        kind ->
            EditorSchema.of(
                Repository.path(
                    "generated/jsonschema/argoproj.io/"
                        + kind.toLowerCase(Locale.ROOT)
                        + "_v1alpha1.json")));
  }

  @Test
  void takesEveryValidManifestAndNeitherBrokenOne() {
    assertThat(ArgoManifests.valid())
        .hasSizeGreaterThan(230)
        .allSatisfy(
            manifest -> {
              assertThat(ALL_KINDS.errors(manifest.root())).isEmpty();
              assertThat(ofItsKind(manifest).errors(manifest.root())).isEmpty();
            });
    assertThat(ArgoManifests.broken())
        .hasSize(2)
        .noneMatch(manifest -> ALL_KINDS.accepts(manifest.root()));
  }

  @Test
  void catchesEveryFault() {
    List<Mutant> mutants = Mutant.seeded(600);
    assertThat(mutants)
        .hasSizeGreaterThan(2500)
        .noneMatch(
            mutant ->
                ALL_KINDS.accepts(mutant.root())
                    || ofItsKind(mutant.manifest()).accepts(mutant.root()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{templates: [{name: a, container: {image: x}, script: null, steps: null, timeout: 1s}]}",
        "{retryStrategy: {retryPolicy: null}, podGC: null, nodeSelector: {a: null}}",
        "{retryStrategy: {retryPolicy: '{{workflow.parameters.policy}}'}}",
        "{podDisruptionBudget: {minAvailable: 9999, maxUnavailable: null}}"
      })
  void takesNullsAndPlaceholdersAsTheServerDoes(String spec) {
    assertThat(errors(spec)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "null",
        "{templates: [null]}",
        "{templates: [{name: null, suspend: {}}]}",
        "{templates: [{name: a, timeout: 1s, steps: [[]]}]}",
        "{templates: [{name: a, dag: {tasks: [{name: 1st, depends: b}]}}]}",
        "{templates: [{name: a, steps: [[{name: b, inline: {steps: [[{name: c, inline: {contaner: {}}}]]}}]]}]}",
        "{podDisruptionBudget: {minAvailable: '9999'}}",
        "{priority: 2147483648}"
      })
  void refuses(String spec) {
    assertThat(errors(spec)).isNotEmpty();
  }

  @Test
  void checksOnlyItsOwnGroup() {
    assertThat(
            ALL_KINDS.accepts(YamlReader.parse("{apiVersion: v1, kind: ConfigMap, data: {a: b}}")))
        .isTrue();
    assertThat(
            ALL_KINDS.accepts(
                YamlReader.parse("{apiVersion: argoproj.io/v1alpha1, kind: Worklfow}")))
        .isFalse();
    assertThat(ALL_KINDS.accepts(YamlReader.parse("{apiVersion: argoproj.io/v1, kind: Workflow}")))
        .isFalse();
    assertThat(
            ALL_KINDS.accepts(
                YamlReader.parse(
                    "{apiVersion: v1, kind: List, items: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow}]}")))
        .isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{services: {web: {image: x}}}",
        "[{hosts: all}]",
        "{apiVersion: 1, datasources: []}",
        "{kind: pipeline, steps: []}",
        "{kind: {of: thing}}",
        "{apiVersion: v2, name: chart}",
        "{apiVersion: example.com/v1, kind: Workflow, spec: 1}",
        "plain text"
      })
  void takesYamlThatIsNotOurs(String text) {
    assertThat(ALL_KINDS.errors(YamlReader.parse(text))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{kind: Workflow}",
        "{apiVersion: 1, kind: Workflow}",
        "{apiVersion: argoproj.io/v1alpha1}"
      })
  void refusesHalfOfOurHead(String text) {
    assertThat(ALL_KINDS.errors(YamlReader.parse(text))).isNotEmpty();
  }

  /** IntelliJ expands one combinator of a schema, and puts an if's branch in place of the rest. */
  @Test
  void noCombinatorStandsWhereIntelliJWouldSkipIt() {
    JsonNode schema =
        YamlReader.parse(Folders.read(Repository.path("generated/jsonschema/schema.json")));
    List<JsonNode> conditionals = withKeyword(schema.get("definitions"), "if");

    assertThat(conditionals)
        .hasSizeGreaterThan(15)
        .allSatisfy(
            node ->
                assertThat(node.propertyNames()).contains("then").isSubsetOf("if", "then", "else"));
    assertThat(withKeyword(schema, "allOf"))
        .isNotEmpty()
        .noneMatch(node -> node.has("anyOf") || node.has("oneOf"));
    assertThat(withKeyword(schema, "anyOf")).noneMatch(node -> node.has("oneOf"));
    assertThat(schema.has("allOf")).as("IntelliJ would merge the kinds").isFalse();
  }

  private static List<JsonNode> withKeyword(JsonNode node, String keyword) {
    return Stream.concat(
            Stream.of(node).filter(each -> each.has(keyword)),
            node.valueStream().flatMap(child -> withKeyword(child, keyword).stream()))
        .toList();
  }

  private static List<String> errors(String spec) {
    return ALL_KINDS.errors(
        YamlReader.parse(
            "{apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a}, spec: "
                + spec
                + "}"));
  }
}
