package dev.plumbline.it.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.faults.ArgoManifests;
import dev.plumbline.it.faults.Manifest;
import dev.plumbline.model.cron.CronWorkflow;
import dev.plumbline.model.event.WorkflowEventBinding;
import dev.plumbline.model.workflow.ClusterWorkflowTemplate;
import dev.plumbline.model.workflow.Workflow;
import dev.plumbline.model.workflow.WorkflowTemplate;
import dev.plumbline.schema.finding.FieldPath;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RoundTripTest {
  private static final KubernetesSerialization SERIALIZATION = new KubernetesSerialization();
  private static final Map<String, Class<?>> KINDS =
      Map.of(
          "Workflow", Workflow.class,
          "WorkflowTemplate", WorkflowTemplate.class,
          "ClusterWorkflowTemplate", ClusterWorkflowTemplate.class,
          "CronWorkflow", CronWorkflow.class,
          "WorkflowEventBinding", WorkflowEventBinding.class);

  @Test
  void everyExampleIsWrittenBackAsItWasRead() {
    List<Manifest> manifests = ArgoManifests.valid();
    List<String> differences = new ArrayList<>();
    for (Manifest manifest : manifests) {
      JsonNode read = manifest.root();
      Object bound =
          SERIALIZATION.unmarshal(read.toString(), KINDS.get(read.path("kind").asString()));
      JsonNode written = JsonMapper.shared().readTree(SERIALIZATION.asJson(bound));
      differences(read, written, FieldPath.ROOT)
          .forEach(path -> differences.add(manifest.file() + " " + path));
    }
    assertThat(manifests).hasSizeGreaterThan(220);
    assertThat(differences).isEmpty();
  }

  /** Scalars are compared as text, since parameters and quantities are read that way. */
  private static Stream<FieldPath> differences(JsonNode read, JsonNode written, FieldPath path) {
    if (read.isObject() && written.isObject()) {
      return Stream.concat(read.propertyNames().stream(), written.propertyNames().stream())
          .distinct()
          .flatMap(name -> differences(read.path(name), written.path(name), path.field(name)));
    }
    if (read.isArray() && written.isArray() && read.size() == written.size()) {
      return Stream.iterate(0, i -> i + 1)
          .limit(read.size())
          .flatMap(i -> differences(read.get(i), written.get(i), path.index(i)));
    }
    boolean bothUnset = read.isNull() && written.isMissingNode();
    boolean sameScalar =
        read.isValueNode() && written.isValueNode() && read.asString().equals(written.asString());
    // fabric8's claim class always states its own type.
    boolean typeOfClaim =
        read.isMissingNode()
            && path.toString().matches(".*volumeClaimTemplates\\[\\d+]\\.(apiVersion|kind)");
    return bothUnset || sameScalar || typeOfClaim ? Stream.empty() : Stream.of(path);
  }
}
