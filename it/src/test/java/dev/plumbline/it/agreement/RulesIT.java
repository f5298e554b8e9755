package dev.plumbline.it.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.schema.cel.Costs;
import dev.plumbline.schema.check.CrdCheck;
import dev.plumbline.schema.crd.CrdReader;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** CEL rules compile, cost and evaluate here as they do on the server. */
class RulesIT {
  @StartedCluster private static TestCluster cluster;

  @RegisterExtension final ServerComparison comparison = new ServerComparison(cluster);

  private static final JsonNode SUBJECT = YamlReader.parse(Cases.resource("rules-subject.yaml"));
  private static final List<String> RULES =
      Cases.resource("rules.txt")
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();

  @Test
  void eachRuleCompilesAndEvaluatesAlike() {
    List<String> accepted = new ArrayList<>();
    for (String rule : RULES) {
      if (comparison.compareCrd(rule, Cases.crd("Rule", withRules(List.of(rule))))) {
        accepted.add(rule);
      }
    }
    comparison.expectAtLeast(150, 25);

    TypeGraph graph = comparison.install(Cases.crd("Subject", withRules(accepted)));
    JsonNode object = Cases.object("Subject", "a", SUBJECT.get("value"));
    JsonNode refusal = comparison.create(graph, object).body();
    List<String> theirs =
        refusal
            .at("/details/causes")
            .valueStream()
            .map(cause -> cause.get("message").stringValue())
            .toList();
    List<String> ours =
        new Validator(graph).validate(object).errors().stream().map(Finding::message).toList();
    assertThat(theirs).hasSizeGreaterThan(20);
    for (int i = 0; i < accepted.size(); i++) {
      comparison.expectSame(accepted.get(i), outcome(theirs, i), outcome(ours, i));
    }
  }

  /** Each rule is put on the items of the longest list that we allow, and of one just longer. */
  @Test
  void eachEstimateIsExact() {
    Random random = new Random(Long.getLong("agreement.seed", 1));
    for (String rule : RULES) {
      ObjectNode item = withRules(List.of(rule));
      resize(item, random);
      long cost = cost(item);
      if (cost > 0) {
        long most = Costs.RULE_LIMIT / cost;
        comparison.compareCrd(
            "cost " + cost + ", within the limit: " + rule,
            Cases.crd("Rule", list(item).put("maxItems", most)));
        comparison.compareCrd(
            "cost " + cost + ", past the limit: " + rule,
            Cases.crd("Rule", list(item).put("maxItems", most + 1)));
      }
    }
    comparison.expectAtLeast(150, 150);
  }

  @Test
  void anUnboundedListIsAssumedToFillARequest() {
    for (String required :
        List.of("[]", "[s]", "[s, i, b]", "[time, day, wait]", "[object, ints]", "[defaulted]")) {
      for (int terms = 2; terms < 130; terms += 1 + terms / 6) {
        ObjectNode item = withRules(List.of("(has(self.s) ? 1 : 0) + ".repeat(terms) + "0 == 1"));
        item.set("required", YamlReader.parse(required));
        comparison.compareCrd(
            terms + " terms, required " + required, Cases.crd("Rule", list(item)));
      }
    }
    comparison.expectAtLeast(30, 30);
  }

  @Test
  void allRulesOfAVersionShareOneLimit() {
    for (int rules = 10; rules < 14; rules++) {
      List<String> sums =
          Collections.nCopies(
              rules, "(has(self.s) ? 1 : 0) + ".repeat(3) + "(has(self.i) ? 1 : 0) == 1");
      comparison.compareCrd(rules + " rules", Cases.crd("Rule", list(withRules(sums))));
    }
    comparison.expectAtLeast(2, 2);
  }

  @Test
  @Tag("exhaustive")
  void aRunEndsAtTheSameCost() {
    List<String> rules =
        List.of(
            "self.all(a, self.all(b, a == b))",
            "self.all(a, !self.exists(b, b.matches(a + '$x')))",
            "self.all(a, self.filter(b, b.contains(a)).size() > 0)");
    for (String rule : rules) {
      JsonNode schema = list(YamlReader.parse("{type: string, maxLength: 2}")).put("maxItems", 550);
      schema.withArrayProperty("x-kubernetes-validations").addObject().put("rule", rule);
      String kind = "Run" + rules.indexOf(rule);
      TypeGraph graph = comparison.install(Cases.crd(kind, schema));
      Validator validator = new Validator(graph);
      int most = 200;
      for (int step = 128; step > 0; step /= 2) {
        most += validator.validate(texts(kind, most + step)).isValid() ? step : 0;
      }
      for (int size : List.of(most, most + 1)) {
        JsonNode object = texts(kind, size);

        comparison.compareObject(
            size + " items: " + rule, comparison.create(graph, object), validator.validate(object));
      }
    }
    comparison.expectAtLeast(3, 3);
  }

  private static JsonNode texts(String kind, int size) {
    return Cases.object(kind, "a", YamlReader.parse("[" + "a,".repeat(size) + "]"));
  }

  private static String outcome(List<String> messages, int index) {
    String mark = "<" + index + ">";
    return messages.stream()
        .filter(message -> message.contains(mark))
        .map(
            message ->
                message.equals(mark)
                        || message.endsWith("\": " + mark)
                        || message.equals("Invalid value: " + mark)
                    ? "false"
                    : "error")
        .findFirst()
        .orElse("true");
  }

  private static long cost(JsonNode spec) {
    Kind kind = CrdReader.read(Cases.crd("Rule", spec)).graph().kinds().get(0);
    return CrdCheck.ruleCost(kind, kind.versions().get(0));
  }

  private static void resize(JsonNode schema, Random random) {
    for (String keyword : List.of("maxLength", "maxItems", "maxProperties")) {
      if (schema.path(keyword).isNumber()) {
        ((ObjectNode) schema).put(keyword, 5 + random.nextInt(60));
      }
    }
    schema.forEach(part -> resize(part, random));
  }

  private static ObjectNode withRules(List<String> rules) {
    ObjectNode schema = (ObjectNode) SUBJECT.get("schema").deepCopy();
    ArrayNode validations = schema.putArray("x-kubernetes-validations");
    for (String rule : rules) {
      validations
          .addObject()
          .put("rule", rule)
          .put("message", "<" + (validations.size() - 1) + ">");
    }
    return schema;
  }

  private static ObjectNode list(JsonNode item) {
    return JsonNodeFactory.instance.objectNode().put("type", "array").set("items", item);
  }
}
