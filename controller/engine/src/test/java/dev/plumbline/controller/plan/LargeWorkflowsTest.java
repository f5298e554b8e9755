package dev.plumbline.controller.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.plan.action.Action;
import dev.plumbline.controller.plan.status.NodeIds;
import dev.plumbline.schema.yaml.YamlReader;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class LargeWorkflowsTest {
  @Test
  void aLoopOf5000PodsFinishes() {
    Simulation simulation =
        run(
            """
            spec:
              parallelism: 2500
              templates:
              - {name: main, steps: [[{name: each, template: ok, withSequence: {count: 5000}}]]}
            """);

    assertThat(simulation.workflow.at("/status/progress").asString()).isEqualTo("5000/5000");
    assertThat(simulation.phase()).isEqualTo("Succeeded");
    assertThat(simulation.mostPodsAtOnce).isEqualTo(2500);
  }

  @Test
  void aChainOf8000TasksNeedsNoStack() {
    ObjectNode text =
        (ObjectNode)
            YamlReader.parse(
                "spec: {templates: [{name: main, dag: {tasks: [{name: t0, template: fail}]}}]}");
    ArrayNode tasks = text.withArray("/spec/templates/0/dag/tasks");
    for (int i = 1; i < 8_000; i++) {
      tasks.addObject().put("name", "t" + i).put("template", "ok").put("depends", "t" + (i - 1));
    }

    Simulation simulation = new Scenario(text).prepare().run();

    assertThat(simulation.phase()).isEqualTo("Failed");
    assertThat(simulation.workflow.at("/status/nodes")).hasSize(8_001);
  }

  @Test
  void aSuspendWith2000SuppliedOutputsGivesTheirDefaultsToALaterStep() {
    String outputs =
        IntStream.range(0, 2_000)
            .mapToObj(i -> "{name: p%d, valueFrom: {supplied: {}, default: v%d}}".formatted(i, i))
            .collect(Collectors.joining(", "));

    Simulation simulation =
        run(
            """
            spec:
              templates:
              - name: main
                steps:
                - [{name: a, template: ask}]
                - [{name: b, template: ok, when: "{{steps.a.outputs.parameters.p1999}} == v1999"}]
              - {name: ask, suspend: {duration: 1s}, outputs: {parameters: [%s]}}
            """
                .formatted(outputs));

    assertThat(simulation.phase()).isEqualTo("Succeeded");
    assertThat(simulation.createdPods()).hasSize(1);
  }

  @Test
  void namesWithTheSameHashGetNodesAndPodsOfTheirOwn() {
    Map<String, String> byHash = new HashMap<>();
    String first = null;
    String second = null;
    for (int i = 0; first == null; i++) {
      second = "s" + Integer.toString(i, 36);
      first = byHash.put(NodeIds.hash("wf[0]." + second), second);
    }

    Simulation simulation =
        run(
            "spec: {templates: [{name: main, steps: [[{name: %s, template: ok}, {name: %s, template: ok}]]}]}"
                .formatted(first, second));

    assertThat(simulation.createdPods()).hasSize(2);
    assertThat(simulation.workflow.at("/status/progress").asString()).isEqualTo("2/2");
  }

  @Test
  void aOneStepWorkflowWhosePodEndsAtOnceTakesFourWritesBesideItsEvents() {
    Simulation simulation = new Scenario(YamlReader.parse("spec: {entrypoint: ok}")).prepare();
    simulation.runUntil(Simulation.START.minusSeconds(1));
    SimulatedPod pod = simulation.world.pods.get("wf");
    pod.change(Simulation.START, simulation.world);
    pod.change(Simulation.START, simulation.world);

    simulation.run();

    assertThat(simulation.phase()).isEqualTo("Succeeded");
    assertThat(simulation.saves).isEqualTo(2);
    assertThat(simulation.created).hasSize(1);
    assertThat(simulation.done)
        .filteredOn(action -> !(action instanceof Action.Event))
        .containsExactly(new Action.MarkPodCompleted("wf"));
    assertThat(simulation.done).filteredOn(Action.Event.class::isInstance).hasSize(4);
  }

  private static Simulation run(String scenario) {
    return new Scenario(YamlReader.parse(scenario)).prepare().run();
  }
}
