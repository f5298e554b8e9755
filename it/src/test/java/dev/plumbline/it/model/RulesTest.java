package dev.plumbline.it.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.faults.ArgoManifests;
import dev.plumbline.it.faults.EditorSchema;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testing.Repository;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The rules that no table shows, as the validator and an editor apply them. */
class RulesTest {
  private static final Validator VALIDATOR = new Validator(ArgoManifests.graph());
  private static final EditorSchema EDITOR =
      EditorSchema.of(Repository.path("generated/jsonschema/schema.json"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | templateDefaults: {container: {}, script: {source: ""}}
          false | templates: [{suspend: {}}]
          true  | podDisruptionBudget: {minAvailable: 9999, maxUnavailable: "50%"}
          false | podDisruptionBudget: {minAvailable: "9999"}
          false | podDisruptionBudget: {maxUnavailable: "1"}
          true  | podDisruptionBudget: {minAvailable: "{{workflow.parameters.share}}"}
          true  | shutdown: "", dnsPolicy: None, podGC: {strategy: "{{workflow.parameters.gc}}"}
          false | shutdown: Halt
          false | shutdown: "{{workflow.parameters.how}}"
          true  | arguments: {parameters: [{name: a, value: 3, enum: [3, true]}]}
          false | arguments: {parameters: [{name: "{{a}}"}]}
          false | arguments: {parameters: [{name: a, value: [3]}]}
          false | arguments: {artifacts: [{name: a, s3: {}, raw: {data: x}}]}
          true  | volumeClaimTemplates: [{metadata: {name: a}, spec: {resources: {requests: {storage: 1Gi}}}}]
          """)
  void spec(boolean valid, String fields) {
    JsonNode workflow =
        YamlReader.parse(
            "{apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: a}, spec: {"
                + fields
                + "}}");
    assertThat(VALIDATOR.validate(workflow).isValid()).as("the validator").isEqualTo(valid);
    assertThat(EDITOR.accepts(workflow)).as("the JSON Schema").isEqualTo(valid);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | container: {imagePullPolicy: "{{inputs.parameters.pull}}"}
          false | container: {}, suspend: {}
          false | script: {source: a, sorce: b}
          false | sidecars: [{image: a}]
          false | containerSet: {containers: [{image: a}]}
          true  | timeout: 1s, container: {}
          false | timeout: 1s, steps: [[]]
          false | activeDeadlineSeconds: 1, dag: {tasks: [{name: a}]}
          true  | steps: [[{name: a, inline: {suspend: {}}, withItems: [1, {a: [b]}]}]]
          false | steps: [[{template: a}]]
          false | steps: [[{name: "a-{{item}}"}]]
          false | steps: [[{name: a, inline: {suspend: {}, container: {}}}]]
          false | dag: {tasks: [{name: a, inline: {suspend: {}, container: {}}}]}
          false | steps: [[{name: a, withSequence: {count: 1, end: 2}}]]
          true  | dag: {tasks: [{name: 1a}, {name: b, dependencies: [1a], continueOn: {}}]}
          false | dag: {tasks: [{name: 1a, depends: b}]}
          false | dag: {tasks: [{name: 1a, dependencies: [b]}]}
          false | dag: {tasks: [{name: a, depends: b, dependencies: [b]}]}
          false | dag: {tasks: [{name: a, depends: b, continueOn: {}}]}
          false | resource: {action: create, manifest: a, manifestFrom: {artifact: {name: a}}}
          false | archiveLocation: {s3: {}, raw: {data: x}}
          false | data: {transformation: [], source: {artifactPaths: {name: a, s3: {}, raw: {data: x}}}}
          true  | plugin: {hello: {any: [thing]}}
          false | plugin: {a: {}, b: {}}
          true  | metrics: {prometheus: [{name: a, help: b, gauge: {realtime: false, value: "{{resourcesDuration.cpu}}"}}]}
          false | metrics: {prometheus: [{name: a, help: b, gauge: {realtime: true, value: "{{resourcesDuration.cpu}}"}}]}
          """)
  void template(boolean valid, String fields) {
    spec(valid, "templates: [{name: main, " + fields + "}]");
  }
}
