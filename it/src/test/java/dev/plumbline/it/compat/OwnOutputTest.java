package dev.plumbline.it.compat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.generator.compat.AllowList;
import dev.plumbline.generator.compat.Break;
import dev.plumbline.generator.compat.Compatibility;
import dev.plumbline.generator.from.ApiFiles;
import dev.plumbline.it.faults.ArgoManifests;
import dev.plumbline.schema.graph.Constraint;
import dev.plumbline.schema.graph.Schema;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Argo's model against its own CRDs, which check less and spell its rules in other ways. */
class OwnOutputTest {
  private static final TypeGraph MODEL = ArgoManifests.graph();

  @ParameterizedTest
  @ValueSource(strings = {"crds", "crds-full", "crds-minimal"})
  void theModelBreaksNothingOfItsOwnOutput(String set) throws IOException {
    assertThat(breaks(output(set), MODEL)).isEmpty();
  }

  @Test
  void aFullerSetKeepsEveryFieldAndTypeOfASmallerOne() throws IOException {
    // A CRD does not say which types are built in, so the limits that it adds count as new.
    assertThat(breaks(output("crds"), output("crds-full")))
        .extracting(Break::sort)
        .doesNotContain(
            Break.Sort.FIELD_REMOVED,
            Break.Sort.TYPE_CHANGED,
            Break.Sort.DEFAULT_CHANGED,
            Break.Sort.NULL_REFUSED);
  }

  @Test
  void aSetBreaksNothingOfItself() throws IOException {
    assertThat(breaks(output("crds"), output("crds"))).isEmpty();
  }

  @Test
  void aChangeToTheModelIsFoundAtEachUse() throws IOException {
    Map<String, Schema> types = new HashMap<>(MODEL.types());
    types.replaceAll(
        (name, type) ->
            name.endsWith(".Backoff")
                ? type.with(new Constraint.Required(List.of("duration")))
                : type);
    List<Break> breaks = breaks(output("crds"), new TypeGraph(MODEL.kinds(), types));

    assertThat(breaks)
        .allMatch(
            each ->
                each.id().endsWith(".backoff.duration:field-required")
                    && each.witness().isPresent())
        .extracting(Break::id)
        .contains(
            "Workflow/v1alpha1:spec.retryStrategy.backoff.duration:field-required",
            "CronWorkflow/v1alpha1:spec.workflowSpec.templates[*].retryStrategy.backoff.duration:field-required");
  }

  private static TypeGraph output(String set) throws IOException {
    TypeGraph graph =
        ApiFiles.read(List.of(Repository.path("generated/" + set)), List.of()).graph();
    assertThat(graph.kinds()).hasSameSizeAs(MODEL.kinds());
    return graph;
  }

  private static List<Break> breaks(TypeGraph before, TypeGraph after) {
    return Compatibility.compare(before, after, new AllowList(List.of())).breaks();
  }
}
