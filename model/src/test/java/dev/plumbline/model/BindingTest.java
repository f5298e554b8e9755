package dev.plumbline.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.model.artifact.Artifact;
import dev.plumbline.model.artifact.ArtifactPaths;
import dev.plumbline.model.cron.CronWorkflowStatus;
import dev.plumbline.model.metrics.Histogram;
import dev.plumbline.model.parameter.Parameter;
import dev.plumbline.model.pod.ContainerNode;
import dev.plumbline.model.pod.ScriptTemplate;
import dev.plumbline.model.pod.UserContainer;
import dev.plumbline.model.retry.RetryPolicy;
import dev.plumbline.model.status.NodePhase;
import dev.plumbline.model.status.NodeStatus;
import dev.plumbline.model.status.NodeType;
import dev.plumbline.model.task.WorkflowTaskResult;
import dev.plumbline.model.template.Template;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/**
 * The parts of the model that are more than plain records, through both mappers that users have.
 */
class BindingTest {
  private static final KubernetesSerialization FABRIC8 = new KubernetesSerialization();
  private static final JsonMapper JACKSON = new JsonMapper();

  @Test
  void scriptKeepsItsOwnFieldsOutOfTheContainer() {
    ScriptTemplate script =
        roundTrip(
            ScriptTemplate.class, "{'image':'python','command':['python'],'source':'print(1)'}");
    assertThat(script.source()).isEqualTo("print(1)");
    assertThat(script.container().getImage()).isEqualTo("python");
    assertThat(script.container().getAdditionalProperties()).isEmpty();
  }

  @Test
  void sidecarsAndSetContainersAreFlat() {
    UserContainer sidecar =
        roundTrip(
            UserContainer.class,
            "{'mirrorVolumeMounts':true,'name':'a','ports':[{'containerPort':80}]}");
    ContainerNode node =
        roundTrip(
            ContainerNode.class,
            "{'name':'b','dependencies':['a'],'resources':{'limits':{'cpu':'1'}}}");
    assertThat(sidecar.container().getAdditionalProperties()).isEmpty();
    assertThat(node.container().getAdditionalProperties()).isEmpty();
    assertThat(node.dependencies()).containsExactly("a");
  }

  @Test
  void artifactHasALocationEvenIfItNamesNone() {
    assertThat(roundTrip(Artifact.class, "{'name':'a','path':'/a'}").location().s3()).isNull();
    assertThat(
            roundTrip(Artifact.class, "{'s3':{'key':'k'},'name':'a','archive':{'none':{}}}")
                .location()
                .s3()
                .key())
        .isEqualTo("k");
  }

  @Test
  void artifactPathsAreAFlatArtifact() {
    ArtifactPaths paths = roundTrip(ArtifactPaths.class, "{'name':'a','s3':{'key':'k'},'mode':1}");
    assertThat(paths.artifact().location().s3().key()).isEqualTo("k");
  }

  @Test
  void stepsItemsAndPluginsHaveNoWrapper() {
    Template template =
        roundTrip(
            Template.class,
            "{'steps':[[{'name':'a','withItems':[1,'x',true,[2],{'k':null}],'inline':{'plugin':{'p':{'n':1}}}}],[]]}");
    assertThat(template.steps().get(0).steps().get(0).withItems()).hasSize(5);
    assertThat(roundTrip(Histogram.class, "{'value':'1','buckets':[1,2.5]}").buckets()).hasSize(2);
  }

  @Test
  void scalarsAreReadAsText() {
    Parameter parameter =
        FABRIC8.unmarshal(
            json("{'name':'p','value':3,'default':true,'enum':[3,1.5]}"), Parameter.class);
    assertThat(FABRIC8.asJson(parameter))
        .isEqualTo(json("{'name':'p','value':'3','default':'true','enum':['3','1.5']}"));
  }

  @Test
  void statusUsesArgosSpelling() {
    NodeStatus node =
        roundTrip(
            NodeStatus.class,
            "{'id':'a','name':'a','type':'StepGroup','phase':'Error','podIP':'::1','startedAt':'2026-01-02T03:04:00Z'}");
    assertThat(node.type()).isEqualTo(NodeType.STEP_GROUP);
    assertThat(node.phase()).isEqualTo(NodePhase.ERROR);
  }

  @Test
  void timesAreWholeSeconds() {
    var status =
        new CronWorkflowStatus(
            null, null, Instant.parse("2026-01-02T03:04:05.999Z"), null, null, null);
    assertThat(FABRIC8.asJson(status))
        .isEqualTo(json("{'lastScheduledTime':'2026-01-02T03:04:05Z'}"));
    assertThat(FABRIC8.clone(status)).isEqualTo(status);
  }

  @Test
  void taskResultHasTopLevelFields() {
    WorkflowTaskResult result =
        roundTrip(
            WorkflowTaskResult.class,
            "{'apiVersion':'argoproj.io/v1alpha1','kind':'WorkflowTaskResult','metadata':{'name':'n'},'outputs':{'result':'r'},'progress':'1/2'}");
    WorkflowTaskResult changed = FABRIC8.clone(result);
    changed.setProgress("2/2");
    assertThat(result).isEqualTo(FABRIC8.clone(result)).isNotEqualTo(changed);
  }

  @Test
  void choiceIsParsedFromItsSpelling() {
    assertThat(Choice.parse(RetryPolicy.class, "OnError")).contains(RetryPolicy.ON_ERROR);
    assertThat(Choice.parse(RetryPolicy.class, "{{inputs.parameters.policy}}")).isEmpty();
    assertThat(Choice.parse(RetryPolicy.class, null)).isEmpty();
  }

  private static <T> T roundTrip(Class<T> type, String singleQuoted) {
    String text = json(singleQuoted);
    T bound = FABRIC8.unmarshal(text, type);
    assertThat(JACKSON.readTree(FABRIC8.asJson(bound))).isEqualTo(JACKSON.readTree(text));
    assertThat(JACKSON.readTree(JACKSON.writeValueAsString(JACKSON.readValue(text, type))))
        .isEqualTo(JACKSON.readTree(text));
    return bound;
  }

  private static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }
}
