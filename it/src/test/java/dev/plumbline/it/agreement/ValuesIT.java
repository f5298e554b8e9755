package dev.plumbline.it.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.api.CustomResources;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.schema.yaml.YamlWriter;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Command;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Types, formats, metadata, updates and YAML scalars, against the server and kubectl. */
class ValuesIT {
  @StartedCluster private static TestCluster cluster;

  @RegisterExtension final ServerComparison comparison = new ServerComparison(cluster);

  private static final JsonNode CASES = YamlReader.parse(Cases.resource("values.yaml"));
  private static final JsonNode ANYTHING =
      YamlReader.parse("x-kubernetes-preserve-unknown-fields: true");

  @Test
  void values() {
    TypeGraph graph = install("Value", CASES.get("values"));
    Validator validator = new Validator(graph);
    for (Map.Entry<String, JsonNode> each : CASES.get("values").properties()) {
      for (JsonNode value : each.getValue().get("try")) {
        JsonNode object = object("Value", "a", each.getKey(), value);
        comparison.compareObject(
            each.getKey() + " " + value,
            comparison.create(graph, object),
            validator.validate(object));
      }
    }
    comparison.expectAtLeast(150, 150);
  }

  /** The manual lists these. */
  @Test
  void knownDifferences() {
    TypeGraph graph = install("Difference", CASES.get("differences"));
    for (Map.Entry<String, JsonNode> each : CASES.get("differences").properties()) {
      JsonNode object = object("Difference", "a", each.getKey(), each.getValue().get("value"));
      boolean serverTakes = each.getValue().get("serverTakes").booleanValue();
      comparison.expectSame(
          each.getKey() + " on the server", comparison.create(graph, object).ok(), serverTakes);
      comparison.expectSame(
          each.getKey() + " here", !serverTakes, new Validator(graph).validate(object).isValid());
    }
  }

  @Test
  void metadata() {
    TypeGraph graph = comparison.install(Cases.crd("Named", ANYTHING));
    for (JsonNode given : CASES.get("metadata")) {
      String expanded =
          given.toString().replace("X60", "x".repeat(60)).replace("X256K", "x".repeat(256 << 10));
      JsonNode object =
          Cases.object("Named", "a", ANYTHING).set("metadata", YamlReader.parse(expanded));
      comparison.compareObject(
          given.toString(),
          comparison.create(graph, object),
          new Validator(graph).validate(object));
    }
    comparison.expectAtLeast(15, 30);
  }

  @Test
  void subresourcesAndGeneratedNames() {
    JsonNode section = CASES.get("subresources");
    ObjectNode crd = Cases.crd("Scaled", ANYTHING);
    crd.withObject("/spec/versions/0").setAll((ObjectNode) section.get("version"));
    TypeGraph graph = comparison.install(crd);
    for (JsonNode change : section.get("try")) {
      JsonNode object = Cases.object("Scaled", "a", ANYTHING).setAll((ObjectNode) change);
      comparison.compareObject(
          change.toString(),
          comparison.create(graph, object),
          new Validator(graph).validate(object));
    }
    comparison.expectAtLeast(4, 6);
  }

  /** Objects are stored under a version that checks nothing, and updated under one that does. */
  @Test
  void updates() {
    ObjectNode crd = Cases.crd("Update", schemas(CASES.get("updates")));
    ObjectNode lax = (ObjectNode) Cases.crd("Update", ANYTHING).at("/spec/versions/0");
    crd.withArray("/spec/versions").add(lax.put("name", "v0").put("storage", false));
    TypeGraph graph = comparison.install(crd);
    int count = 0;
    for (Map.Entry<String, JsonNode> each : CASES.get("updates").properties()) {
      for (JsonNode change : each.getValue().get("try")) {
        String name = "u" + count++;
        ObjectNode first =
            object("Update", name, each.getKey(), change.get(0))
                .put("apiVersion", "example.com/v0");
        cluster.request("POST", CustomResources.collection(graph, first), first).orThrow();
        ObjectNode changed = object("Update", name, each.getKey(), change.get(1));
        String path = CustomResources.collection(graph, changed) + "/" + name;
        JsonNode old = cluster.get(path).orThrow();
        changed.set("metadata", old.get("metadata"));
        comparison.compareObject(
            each.getKey() + " " + change,
            cluster.request("PUT", path + CustomResources.STRICT_DRY_RUN, changed),
            new Validator(graph).validate(changed, Options.DEFAULT.updating(old)));
      }
    }
    comparison.expectAtLeast(10, 10);
  }

  @Test
  void yamlAsKubectlReadsIt() {
    List<String> texts = texts("yaml");
    Map<Boolean, List<String>> byFault =
        texts.stream()
            .collect(Collectors.partitioningBy(text -> YamlReader.read("f", text).hasErrors()));
    assertThat(byFault.get(true)).hasSizeGreaterThan(10);
    for (String text : byFault.get(true)) {
      comparison.expectSame(text, kubectl(text).ok(), false);
    }
    List<String> readable = byFault.get(false);
    List<String> rewritten = readable.stream().map(text -> YamlWriter.write(root(text))).toList();
    for (List<String> batch : List.of(readable, rewritten)) {
      Command.Result result = kubectl(String.join("---\n", batch));
      assertThat(result.stderr()).isEmpty();
      List<Document> theirs = YamlReader.read("kubectl", result.stdout()).documents();
      assertThat(theirs).hasSameSizeAs(batch);
      for (int i = 0; i < batch.size(); i++) {
        comparison.expectSame(
            batch.get(i), theirs.get(i).root().path("spec"), root(readable.get(i)).path("spec"));
      }
    }
  }

  /** The manual lists these. */
  @Test
  void knownDifferencesFromKubectl() {
    String aliases = "kind: Text\na: &a [" + "1,".repeat(500) + "]\nb: [" + "*a,".repeat(500) + "]";
    assertThat(kubectl(aliases).stderr()).contains("excessive aliasing");
    assertThat(YamlReader.read("f", aliases).findings()).isEmpty();
    for (String text : texts("yamlDifferences")) {
      JsonNode theirs = root(kubectl(text).orThrow()).get("spec");
      assertThat(YamlReader.read("f", text).documents())
          .noneMatch(ours -> ours.root().get("spec").equals(theirs));
    }
  }

  private static List<String> texts(String section) {
    String head = "apiVersion: example.com/v1\nkind: Text\nmetadata: {name: a}\nspec: ";
    return CASES.get(section).valueStream().map(text -> head + text.stringValue() + "\n").toList();
  }

  private static JsonNode root(String text) {
    return YamlReader.read("f", text).documents().get(0).root();
  }

  private static Command.Result kubectl(String yaml) {
    return cluster.kubectlWithInput(yaml, "label", "--local", "-f", "-", "-o", "json", "read=yes");
  }

  private TypeGraph install(String kind, JsonNode cases) {
    return comparison.install(Cases.crd(kind, schemas(cases)));
  }

  private static JsonNode schemas(JsonNode cases) {
    ObjectNode spec = JsonNodeFactory.instance.objectNode().put("type", "object");
    cases
        .properties()
        .forEach(
            each ->
                spec.withObjectProperty("properties")
                    .set(each.getKey(), each.getValue().get("schema")));
    return spec;
  }

  private static ObjectNode object(String kind, String name, String field, JsonNode value) {
    return Cases.object(kind, name, JsonNodeFactory.instance.objectNode().set(field, value));
  }
}
