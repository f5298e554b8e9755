package dev.plumbline.it.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.api.CustomResources;
import dev.plumbline.it.policy.TestPolicies;
import dev.plumbline.schema.check.CrdCheck;
import dev.plumbline.schema.crd.CrdReader;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.Response;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * A policy, in place of a CRD's schema, against the validator, which other tests tie to the server.
 */
class PoliciesIT {
  @StartedCluster private static TestCluster cluster;

  private static final String WIDGET =
      """
      type: object
      properties:
        size: {type: integer}
        "it's \\\\ é": {type: string, enum: ["a'b"]}
        min-size: {type: integer, default: 2}
        share: {type: number}
        start: {type: string, format: date-time}
        end: {type: string, format: date-time}
        parts: {type: array, items: {type: string}}
      x-kubernetes-validations:
      - {rule: '!has(self.size) || self.size >= self.min__dash__size', message: is too small}
      - {rule: '!has(self.share) || self.share / 2.0 >= 0.5', message: has too little}
      - {rule: '!has(self.end) || self.start < self.end', message: ends too soon}
      - {rule: 'self.size == oldSelf.size'}
      """;

  @Test
  void eachKeywordIsCheckedAsInACrd() {
    JsonNode cases = YamlReader.parse(Cases.resource("values.yaml")).get("values");
    ObjectNode spec = JsonNodeFactory.instance.objectNode().put("type", "object");
    for (Map.Entry<String, JsonNode> each : cases.properties()) {
      spec.withObjectProperty("properties").set(each.getKey(), each.getValue().get("schema"));
    }
    TypeGraph graph = CrdReader.read(Cases.crd("Value", spec)).graph();
    TestPolicies.installInPlaceOfSchemas(cluster, graph);

    Validator validator = new Validator(graph);
    Set<String> missed = new TreeSet<>();
    List<String> wronglyRefused = new ArrayList<>();
    for (Map.Entry<String, JsonNode> each : cases.properties()) {
      for (JsonNode value : each.getValue().get("try")) {
        JsonNode object = Cases.object("Value", "a", spec.objectNode().set(each.getKey(), value));
        Response response = create(graph, object);
        boolean valid = validator.validate(object).isValid();
        if (valid && !response.ok()) {
          wronglyRefused.add(value + ": " + response.message());
        } else if (!valid && response.ok()) {
          missed.add(each.getKey());
        }
      }
    }
    assertThat(wronglyRefused).isEmpty();
    missed.removeIf(name -> cases.get(name).at("/schema/format").asString("").equals(name));
    assertThat(missed)
        .as("besides formats, the manual lists these")
        .containsExactly("embedded", "enumWithNull", "halves", "nullableEnum", "tenths");
  }

  @Test
  @Tag("exhaustive")
  void noRuleThatHoldsIsTakenToFail() {
    JsonNode subject = YamlReader.parse(Cases.resource("rules-subject.yaml"));
    JsonNode object = Cases.object("Holding", "a", subject.get("value"));
    List<String> holding = new ArrayList<>();
    for (String rule : Cases.resource("rules.txt").lines().toList()) {
      if (!rule.isBlank() && !rule.startsWith("#")) {
        TypeGraph graph = withRules("Holding", subject, List.of(rule));
        if (CrdCheck.check(graph.kinds().get(0)).isEmpty()
            && new Validator(graph).validate(object).isValid()) {
          holding.add(rule);
        }
      }
    }
    TypeGraph graph = withRules("Holding", subject, holding);

    List<Finding> leftOut = TestPolicies.installInPlaceOfSchemas(cluster, graph);

    assertThat(holding.size() - leftOut.size()).as("left out: %s", leftOut).isGreaterThan(80);
    assertThat(create(graph, object).message()).isEmpty();
  }

  @Test
  void rulesSeeWhatTheySeeInACrd() {
    TypeGraph graph = CrdReader.read(Cases.crd("Widget", YamlReader.parse(WIDGET))).graph();

    assertThat(TestPolicies.installInPlaceOfSchemas(cluster, graph))
        .singleElement()
        .satisfies(warning -> assertThat(warning.message()).endsWith("it compares with oldSelf"));
    assertThat(refusal(graph, "{size: 2, share: 1, min-size: null, end: null}")).isEmpty();
    assertThat(refusal(graph, "{size: 1}")).endsWith("spec: is too small");
    assertThat(refusal(graph, "{start: noon}")).endsWith("spec.start: must be a valid date-time");
    assertThat(refusal(graph, "{share: 0}")).endsWith("spec: has too little");
    String noon = "'2030-01-01T12:00:00Z'";
    String earlier = "'2030-01-01T13:00:00+02:00'";
    assertThat(refusal(graph, "{start: " + earlier + ", end: " + noon + "}")).isEmpty();
    assertThat(refusal(graph, "{start: " + noon + ", end: " + earlier + "}"))
        .endsWith("spec: ends too soon");
    assertThat(refusal(graph, "{\"it's \\\\ é\": \"a'b\"}")).isEmpty();
    assertThat(refusal(graph, "{\"it's \\\\ é\": c}"))
        .endsWith("spec.it's \\ é: must be one of \"a'b\"");
  }

  /** The object is stored under a version without a schema, and updated under one that has one. */
  @Test
  void aStoredFaultStopsOnlyAChangeOfTheSpec() {
    ObjectNode crd = Cases.crd("Gadget", YamlReader.parse(WIDGET));
    crd.withObject("/spec/versions/0/subresources").putObject("status");
    JsonNode anything =
        YamlReader.parse("{type: object, x-kubernetes-preserve-unknown-fields: true}");
    ObjectNode lax = (ObjectNode) Cases.crd("Gadget", anything).at("/spec/versions/0");
    crd.withArray("/spec/versions").add(lax.put("name", "v0").put("storage", false));
    TypeGraph graph = CrdReader.read(crd).graph();
    TestPolicies.installInPlaceOfSchemas(cluster, graph);
    ObjectNode faulty = Cases.object("Gadget", "a", YamlReader.parse("{sise: 1}"));
    String path = CustomResources.collection(graph, faulty) + "/a";
    faulty.put("apiVersion", "example.com/v0");
    cluster.request("POST", CustomResources.collection(graph, faulty), faulty).orThrow();

    assertThat(patch(path + "/status", "{status: {any: thing}}")).isEmpty();
    assertThat(patch(path, "{metadata: {labels: {a: b}, finalizers: [example.com/a]}}")).isEmpty();
    assertThat(patch(path, "{spec: {size: 3}}")).endsWith("spec.sise: unknown field");
    assertThat(cluster.request("DELETE", path, "").message()).isEmpty();
    assertThat(patch(path, "{metadata: {finalizers: null}}")).isEmpty();
    assertThat(cluster.get(path).status()).isEqualTo(404);

    ObjectNode large = Cases.object("Gadget", "b", YamlReader.parse("{parts: [1]}"));
    assertThat(create(graph, large).message()).endsWith("spec.parts[0]: must be a string");
    for (int i = 0; i < 30_000; i++) {
      large.withArray("/spec/parts").add("part");
    }
    assertThat(create(graph, large).message()).as("too large to be checked").isEmpty();
  }

  private static TypeGraph withRules(String kind, JsonNode subject, List<String> rules) {
    ObjectNode schema = (ObjectNode) subject.get("schema").deepCopy();
    rules.forEach(
        rule -> schema.withArrayProperty("x-kubernetes-validations").addObject().put("rule", rule));
    return CrdReader.read(Cases.crd(kind, schema)).graph();
  }

  private static String patch(String path, String change) {
    return cluster.request("PATCH", path, YamlReader.parse(change)).message();
  }

  private static String refusal(TypeGraph graph, String spec) {
    return create(graph, Cases.object("Widget", "a", YamlReader.parse(spec))).message();
  }

  private static Response create(TypeGraph graph, JsonNode object) {
    return CustomResources.dryRun(cluster, graph, object);
  }
}
