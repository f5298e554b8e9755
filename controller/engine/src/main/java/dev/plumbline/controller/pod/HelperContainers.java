package dev.plumbline.controller.pod;

import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.task.PodFiles;
import dev.plumbline.controller.task.Task;
import dev.plumbline.controller.task.TaskEnvironment;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import io.fabric8.kubernetes.api.model.Quantity;
import java.util.List;
import java.util.regex.Pattern;

/** The containers that run our own image. */
final class HelperContainers {
  private static final String TOKEN_VOLUME = "exec-sa-token";

  /** Java alone takes about this much, so with less the kernel would kill the helper midway. */
  private static final String LEAST_MEMORY = "96Mi";

  /** Any other limit is left to the API server to check. */
  private static final Pattern QUANTITY = Pattern.compile("[1-9][0-9]{0,17}(k|M|Ki|Mi)?");

  private HelperContainers() {}

  /** The controller's settings for a container that runs the executor. */
  static ContainerView defaults(ControllerConfig config, String name) {
    ContainerView container = ContainerView.of(config.executor()).deepCopy().setName(name);
    return container.image().isEmpty()
        ? container.setImage(ControllerConfig.EXECUTOR_IMAGE)
        : container;
  }

  /** Makes a container run the executor. */
  static void run(ContainerView container, Task task) {
    container.removeArgs().setCommand(Trees.array(assign(container, task)));
  }

  /** Puts a task in a container's environment, and gives the command that carries it out. */
  static List<String> assign(ContainerView container, Task task) {
    requireMemory(container);
    // Java takes the encoding of file names from the locale.
    PodDraft.setVariableIfAbsent(container, "LC_ALL", "C.UTF-8");
    TaskEnvironment.write(task)
        .forEach((name, value) -> PodDraft.setVariableIfAbsent(container, name, value));
    return List.of("/usr/local/bin/plumbline", "executor", task.verb());
  }

  private static void requireMemory(ContainerView container) {
    String limit = Trees.text(container.resources().limitsJson().path("memory"));
    if (QUANTITY.matcher(limit).matches()
        && new Quantity(limit).compareTo(new Quantity(LEAST_MEMORY)) < 0) {
      throw new PodRefusal(
          "container \"%s\" is limited to %s, below the least of %s: %s"
              .formatted(container.name(), limit, LEAST_MEMORY, Task.MEMORY_ADVICE));
    }
  }

  /** Sees that a container which reports has a token: the pod's, or that of {@code executor}. */
  static void provideToken(PodRequest request, PodDraft draft, ContainerView container) {
    String account = request.template().executor().serviceAccountName();
    if (account.isEmpty()) {
      account = request.spec().executor().serviceAccountName();
    }
    if (!account.isEmpty()) {
      draft.addVolume(TOKEN_VOLUME).editSecret().setSecretName(account + ".service-account-token");
      Mounts.add(container, TOKEN_VOLUME, PodFiles.SERVICE_ACCOUNT).setReadOnly(true);
    } else if (!draft.spec().automountServiceAccountTokenJson().asBoolean(true)) {
      throw new PodRefusal(
          "executor.serviceAccountName must not be empty if automountServiceAccountToken is false:"
              + " the pod needs a token to report its outputs");
    }
  }

  static Task.Node node(PodRequest request) {
    ObjectMetaView workflow = request.workflow();
    return new Task.Node(
        request.attempt().nodeId(),
        request.attempt().podName(),
        workflow.namespace(),
        workflow.name(),
        workflow.uid(),
        request.config().instanceId());
  }
}
