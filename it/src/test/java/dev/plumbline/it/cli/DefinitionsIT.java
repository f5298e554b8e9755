package dev.plumbline.it.cli;

import static dev.plumbline.it.cli.Manifests.SAY;
import static dev.plumbline.it.cli.Manifests.save;
import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.e2e.Namespace;
import dev.plumbline.it.e2e.Run;
import dev.plumbline.it.e2e.Stage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verbs below {@code template}, {@code cluster-template} and {@code cron}. */
class DefinitionsIT {
  private static final String CRON =
      Manifests.of(
          "CronWorkflow",
          "tide",
          "schedules: ['0 0 29 2 *']\ntimezone: Europe/Oslo\nworkflowSpec:\n" + SAY.indent(2));

  private final Namespace namespace = Stage.shared().newNamespace();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"template, WorkflowTemplate", "cluster-template, ClusterWorkflowTemplate"})
  void managesAndSubmitsTemplates(String verb, String kind) {
    String file = save(folder, Manifests.of(kind, "knot", SAY));
    String changed =
        save(folder, Manifests.of(kind, "knot", SAY.replace("value: ok", "value: okay")));
    String faulty =
        save(
            folder,
            Manifests.of(kind, "knot", SAY.replace("entrypoint: main", "entrypoint: mian")));

    assertThat(namespace.plumbline(verb, "update", file).stderr()).contains("'knot' not found");
    assertThat(namespace.plumbline(verb, "lint", faulty).exitCode()).isEqualTo(1);
    assertThat(namespace.plumbline(verb, "create", faulty).exitCode()).isEqualTo(1);
    namespace.plumbline(verb, "create", file).orThrow();
    assertThat(namespace.plumbline(verb, "create", file).stderr()).contains("already exists");
    namespace.plumbline(verb, "update", changed).orThrow();
    assertThat(namespace.plumbline(verb, "get", "knot").orThrow()).containsPattern("word: +okay");
    assertThat(namespace.plumbline(verb, "list").orThrow().lines())
        .startsWith("NAME")
        .contains("knot");

    assertThat(submit("--from=" + kind + "/knot").log("second")).isEqualTo("okay\n");

    assertThat(namespace.plumbline(verb, "delete", "knot").orThrow())
        .isEqualTo(kind + " 'knot' deleted\n");
    assertThat(namespace.plumbline(verb, "get", "knot").exitCode()).isEqualTo(1);
  }

  @Test
  void templatesOfOneFileReferToEachOtherOnlyWithinANamespace() {
    String caller =
        Manifests.of(
                "WorkflowTemplate",
                "caller",
                "templates: [{name: a, steps: [[{name: a, templateRef: {name: knot, template: say}}]]}]")
            + "---\n";
    String knot = Manifests.of("WorkflowTemplate", "knot", SAY);
    String apart =
        save(folder, caller + knot.replace("metadata:", "metadata:\n  namespace: other"));

    assertThat(namespace.plumbline("template", "create", apart).stderr())
        .contains("\"knot\" does not exist");
    namespace.plumbline("template", "create", save(folder, caller + knot)).orThrow();
  }

  @Test
  void aBackfillBelongsToTheGivenInstance() {
    namespace.create(CRON);
    String made =
        namespace
            .plumbline(
                "cron",
                "backfill",
                "tide",
                "--start=2024-01-01",
                "--end=2025-01-01",
                "--instanceid=blue")
            .orThrow();
    assertThat(namespace.plumbline("list", "--instanceid=blue", "-o", "name").orThrow())
        .hasLineCount(1)
        .isEqualTo(made);
  }

  @Test
  void managesAndSubmitsCronWorkflows() {
    String file = save(folder, CRON);
    namespace.plumbline("cron", "lint", file).orThrow();
    assertThat(namespace.plumbline("cron", "create", file, "--schedule=soon").exitCode())
        .isEqualTo(1);
    namespace.plumbline("cron", "create", file).orThrow();
    namespace.plumbline("cron", "update", file, "-p", "word=ok then").orThrow();

    namespace.plumbline("cron", "suspend", "tide").orThrow();
    assertThat(namespace.plumbline("cron", "list").orThrow())
        .containsPattern("tide +\\d+[sm] +N/A +N/A +0 0 29 2 \\* +Europe/Oslo +true");
    namespace.plumbline("cron", "resume", "tide").orThrow();
    assertThat(namespace.plumbline("cron", "get", "tide").orThrow())
        .containsPattern("NextScheduledTime: +\\d+-02-28T23:00:00Z");

    assertThat(submit("--from=cronwf/tide").log("second")).isEqualTo("ok then\n");
    assertThat(namespace.plumbline("cron", "delete", "--all").orThrow())
        .isEqualTo("CronWorkflow 'tide' deleted\n");
  }

  @Test
  void backfillsOneRunAtATime() {
    namespace.create(CRON);
    String[] stretch = {
      "cron",
      "backfill",
      "tide",
      "--start=2019-01-01",
      "--end=2024-02-28T23:00:00Z",
      "--maxworkflowcount=1"
    };
    assertThat(namespace.plumbline(stretch).stderr()).contains("more than 1 workflows");

    stretch[stretch.length - 1] = "--argname=day";
    List<Run> runs =
        namespace.plumbline(stretch).orThrow().lines().map(namespace::awaitEnd).toList();

    assertThat(runs)
        .map(
            run ->
                run.assertPhase("Succeeded")
                    .json()
                    .at("/spec/arguments/parameters/1/value")
                    .asString())
        .containsExactly("2020-02-28T23:00:00Z", "2024-02-28T23:00:00Z");
    List<String> startsAndEnds =
        runs.stream()
            .map(
                run ->
                    List.of(
                        run.node("first").path("startedAt").asString(),
                        run.node("second").path("finishedAt").asString()))
            .sorted(comparing(times -> times.get(0) + times.get(1)))
            .flatMap(List::stream)
            .toList();
    assertThat(startsAndEnds).isSorted();
  }

  private Run submit(String from) {
    return namespace.workflow(
        namespace.plumbline("submit", from, "-w", "-o", "name").orThrow().strip());
  }
}
