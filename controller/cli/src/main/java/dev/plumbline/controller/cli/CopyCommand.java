package dev.plumbline.controller.cli;

import static dev.plumbline.controller.backend.ServerDownloads.oneName;

import dev.plumbline.controller.api.NodeStorage;
import dev.plumbline.controller.backend.DirectBackend;
import dev.plumbline.controller.backend.ServerBackend;
import dev.plumbline.controller.client.RequestRefused;
import dev.plumbline.controller.executor.artifact.ArtifactTransfers;
import dev.plumbline.controller.executor.web.Secrets;
import dev.plumbline.controller.feature.ArtifactSupport;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.pod.PodRefusal;
import dev.plumbline.controller.pod.StoredArtifact;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.NodeStatusView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plumbline cp}. */
@Command(name = "cp", description = "Copy a workflow's output artifacts to a folder.")
final class CopyCommand extends ClientVerb {
  @Parameters(
      index = "0",
      paramLabel = "WORKFLOW",
      description = "The name of a workflow, or @latest for the newest.")
  private String name = "";

  @Parameters(
      index = "1",
      paramLabel = "FOLDER",
      description = "The folder to copy the artifacts to.")
  private Path folder = Path.of("");

  @Option(
      names = "--node-id",
      paramLabel = "ID",
      description = "Copy only the artifacts of the node with this ID.")
  private @Nullable String nodeId;

  @Option(
      names = "--template-name",
      paramLabel = "NAME",
      description = "Copy only the artifacts of the nodes that ran this template.")
  private @Nullable String templateName;

  @Option(
      names = "--artifact-name",
      paramLabel = "NAME",
      description = "Copy only the artifacts with this name.")
  private @Nullable String artifactName;

  @Option(
      names = "--path",
      paramLabel = "PATTERN",
      description =
          "The subfolder for each artifact. The default is ${DEFAULT-VALUE}, and {templateName} may be used too.")
  private String pattern = "{namespace}/{workflowName}/{nodeId}/outputs/{artifactName}";

  private record Output(NodeStatusView node, ArtifactView artifact) {
    String template() {
      return node.hasTemplateRef() ? node.templateRef().template() : node.templateName();
    }
  }

  @Override
  void run() {
    WorkflowView workflow = WorkflowView.of(backend().require(Resource.WORKFLOW, name));
    if (NodeStorage.isOffloaded(workflow.json())) {
      throw new RequestRefused(whyNodesAreMissing(workflow.json()));
    }
    List<Output> outputs =
        workflow
            .status()
            .nodesJson()
            .valueStream()
            .map(NodeStatusView::of)
            .flatMap(
                node -> node.outputs().artifacts().stream().map(each -> new Output(node, each)))
            .filter(this::isWanted)
            .toList();
    if (outputs.isEmpty()) {
      note("Workflow '" + workflow.metadata().name() + "' has no such output artifact");
    }
    forEach(outputs, output -> copy(workflow, output));
  }

  private boolean isWanted(Output output) {
    return ArtifactSupport.locationType(output.artifact().json()).isPresent()
        && (nodeId == null || nodeId.equals(output.node().id()))
        && (templateName == null || templateName.equals(output.template()))
        && (artifactName == null || artifactName.equals(output.artifact().name()));
  }

  private void copy(WorkflowView workflow, Output output) {
    String subject = "artifact '" + output.artifact().name() + "' of node " + output.node().id();
    if (output.artifact().deleted()) {
      note(subject + " has been deleted by artifact GC");
      return;
    }
    try {
      StoredArtifact stored =
          StoredArtifact.of(
              output.artifact(), workflow.status().artifactRepositoryRef().artifactRepository());
      Path target = folderOf(workflow, output).resolve(oneName(stored.fileName()));
      if (backend() instanceof ServerBackend server) {
        server
            .downloads()
            .copy(workflow.json(), output.node().id(), output.artifact().name(), target);
      } else if (backend() instanceof DirectBackend direct) {
        fetch(direct.session().api(), stored, workflow.metadata().namespace(), target);
      }
      out().println("Created " + target);
    } catch (IOException | PodRefusal e) {
      throw new RequestRefused("cannot copy " + subject + ": " + e.getMessage());
    }
  }

  private Path folderOf(WorkflowView workflow, Output output) throws IOException {
    return Path.of(
        folder.toString(),
        pattern
            .replace("{namespace}", workflow.metadata().namespace())
            .replace("{workflowName}", workflow.metadata().name())
            .replace("{nodeId}", oneName(output.node().id()))
            .replace("{templateName}", oneName(output.template()))
            .replace("{artifactName}", oneName(output.artifact().name())));
  }

  private static void fetch(ApiServer api, StoredArtifact stored, String namespace, Path target)
      throws IOException {
    ArtifactView asStored = stored.artifact().removeMode().removeOptional().removeArchive();
    asStored.editArchive().editNone();
    new ArtifactTransfers(Secrets.in(api, namespace))
        .load(asStored.json(), target.toAbsolutePath());
  }
}
