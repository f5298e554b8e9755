package dev.plumbline.controller.cli;

import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.client.NewWorkflows;
import dev.plumbline.controller.client.SubmitOverrides;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.schema.yaml.Document;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** {@code plumbline submit}. */
@Command(
    name = "submit",
    description = "Lint workflows with the cluster's defaults, and start them.")
final class SubmitCommand extends ClientVerb {
  @Parameters(paramLabel = "FILE", description = "The files of Workflows, or - for standard input.")
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "KIND/NAME",
      description =
          "Submit from a workflowtemplate, clusterworkflowtemplate or cronwf in the cluster, such as workflowtemplate/build.")
  private @Nullable String from;

  @Option(
      names = "--scheduled-time",
      paramLabel = "TIME",
      converter = Converters.Moment.class,
      description = "Set the variable workflow.scheduledTime, such as 2026-01-31T09:00:00Z.")
  private @Nullable Instant scheduledTime;

  @Option(names = "--dry-run", description = "Lint and print the workflow without sending it.")
  private boolean dryRun;

  @Option(
      names = "--server-dry-run",
      description = "Have the API server validate the workflow without creating it.")
  private boolean serverDryRun;

  @Mixin private final OverrideOptions changes = new OverrideOptions();
  @Mixin private final LintOptions lint = new LintOptions();
  @Mixin private final FollowOptions follow = new FollowOptions();
  @Mixin private final TreeOptions tree = new TreeOptions();
  @Mixin private final OutputOption output = new OutputOption();

  @Override
  void run() {
    SubmitOverrides overrides = changes.overrides();
    List<Document> documents =
        from == null ? ManifestFiles.read(files, Resource.WORKFLOW, err()) : List.of(stored(from));
    List<ObjectNode> workflows = documents.stream().map(each -> each.root().asObject()).toList();
    workflows.forEach(workflow -> complete(workflow, overrides.withoutParameters()));
    lint.requireParameters(this, documents, overrides.parameters());
    workflows.forEach(SubmitOverrides.ofParameters(overrides.parameters())::applyTo);
    lint.require(this, documents);
    List<ObjectNode> sent = new ArrayList<>();
    forEach(
        workflows,
        each -> sent.add(dryRun ? each : backend().create(Resource.WORKFLOW, each, serverDryRun)));
    follow.follow(this, sent, output, tree);
  }

  @Override
  void checkOptions() {
    if (files.isEmpty() == (from == null)) {
      throw misuse("give either files or --from");
    }
    if (dryRun && serverDryRun) {
      throw misuse("give either --dry-run or --server-dry-run");
    }
    if ((dryRun || serverDryRun) && follow.areGiven()) {
      throw misuse("a dry run starts nothing to wait for");
    }
    follow.check(this);
  }

  private void complete(ObjectNode workflow, SubmitOverrides overrides) {
    overrides.applyTo(workflow);
    if (scheduledTime != null) {
      SubmitOverrides.metadata(workflow, ObjectMetaView.ANNOTATIONS)
          .put(ArgoAnnotations.SCHEDULED_TIME, scheduledTime.toString());
    }
    backend().withNamespaceAndInstance(Resource.WORKFLOW, workflow);
  }

  private Document stored(String reference) {
    String[] kindAndName = reference.split("/", 2);
    if (kindAndName.length < 2) {
      throw misuse("--from takes KIND/NAME, such as workflowtemplate/build");
    }
    Resource resource =
        NewWorkflows.sourceKind(kindAndName[0])
            .orElseThrow(
                () -> misuse("--from takes a workflowtemplate, clusterworkflowtemplate or cronwf"));
    Instant time =
        Objects.requireNonNullElse(scheduledTime, Instant.now().truncatedTo(ChronoUnit.SECONDS));
    return Document.of(
        NewWorkflows.from(resource, backend().require(resource, kindAndName[1]), time));
  }
}
