package dev.plumbline.controller.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.model.status.NodePhase;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ViewTest {
  private static JsonNode json(String text) {
    return ArgoJson.mapper().readTree(text.replace('\'', '"'));
  }

  @Test
  void anIndexFindsWhatASearchByNameFinds() {
    ListView<ParameterView> list =
        ParameterView.listOf(json("[{'name': 'a', 'value': 1}, {'name': 'a', 'value': 2}, {}]"));
    for (String name : List.of("a", "b", "")) {
      assertThat(list.byName().apply(name)).isEqualTo(list.named(name));
    }
  }

  @Test
  void entriesReplaceTheirNamesakesAndTheOthersComeLast() {
    JsonNode list = json("[{'name': 'a'}, {'name': 'b'}]");
    List<JsonNode> entries = List.of(json("{'name': 'c'}"), json("{'name': 'a', 'value': 1}"));
    assertThat((JsonNode) Trees.withNamed(list, entries))
        .isEqualTo(json("[{'name': 'a', 'value': 1}, {'name': 'b'}, {'name': 'c'}]"));
    assertThat(list).hasSize(2);
  }

  @Test
  void readsInheritedUnwrappedAndRenamedFields() {
    WorkflowView workflow =
        WorkflowView.of(
            json(
                """
                {'metadata': {'name': 'w', 'labels': {'a': 'b'}},
                 'spec': {'parallelism': 3, 'templates': [
                   {'name': 'main', 'steps': [[{'name': 'one', 'withItems': [7]}]]},
                   {'name': 'py', 'script': {'image': 'python'},
                    'inputs': {'parameters': [{'name': 'p', 'default': 1}]}}]},
                 'status': {'nodes': {'n': {'phase': 'Failed', 'podIP': '10.0.0.1'}}}}
                """));
    assertThat(workflow.metadata().labels()).isEqualTo(Map.of("a", "b"));
    assertThat(workflow.spec().parallelism()).hasValue(3);
    ListView<TemplateView> templates = workflow.spec().templates();
    assertThat(templates.get(0).steps().get(0).get(0).withItems().get(0).asInt()).isEqualTo(7);
    TemplateView script = templates.named("py");
    assertThat(script.script().image()).isEqualTo("python");
    assertThat(script.script().container().image()).isEqualTo("python");
    assertThat(script.inputs().parameters().named("p").defaultValue()).isEqualTo("1");
    assertThat(workflow.status().nodes().at("n").phase()).contains(NodePhase.FAILED);
    assertThat(ParameterView.DEFAULT_VALUE).isEqualTo("default");
    assertThat(NodeStatusView.POD_IP).isEqualTo("podIP");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "{}", "[]", "{'x': null}"})
  void readsWhatIsAbsentOrMistypedAsEmpty(String value) {
    TemplateView template =
        TemplateView.of(
            json(
                "{'name': X, 'daemon': X, 'parallelism': X, 'dag': {'tasks': X}}"
                    .replace("X", value)));
    assertThat(template.name()).isEmpty();
    assertThat(template.daemon()).isFalse();
    assertThat(template.parallelism()).isEmpty();
    assertThat(template.dag().tasks()).isEmpty();
    assertThat(template.dag().tasks().named("a").isSet()).isFalse();
    assertThat(template.inputs().parameters()).isEmpty();
    assertThat(template.nodeSelector().at("a")).isEmpty();
  }

  @Test
  void writesWhatParsingWouldGive() {
    NodeStatusView node =
        NodeStatusView.create()
            .setPhase(NodePhase.RUNNING)
            .setMessage("gone")
            .setStartedAt(Instant.parse("2026-01-01T00:00:00.5Z"))
            .setFailedPodRestarts(2)
            .removeMessage();
    node.editOutputs().editParameters().add(ParameterView.create().setName("p").json());
    assertThat(node.json())
        .isEqualTo(
            json(
                """
                {'phase': 'Running', 'startedAt': '2026-01-01T00:00:00Z', 'failedPodRestarts': 2,
                 'outputs': {'parameters': [{'name': 'p'}]}}
                """));
  }
}
