package dev.plumbline.controller.pod;

import dev.plumbline.controller.view.ArtifactView;
import java.util.List;

/** Why no pod can be built. The message is for the node, which ends in Error. */
public final class PodRefusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  PodRefusal(String message) {
    super(message);
  }

  PodRefusal(String message, Throwable cause) {
    super(message, cause);
  }

  /** For a feature that needs the wrapper, which must be told what these containers run. */
  static PodRefusal needsCommand(String feature, List<String> containers) {
    return new PodRefusal(
        "for %s, give a command to %s, or list the image under `images` in the controller's ConfigMap"
            .formatted(feature, String.join(", ", containers)));
  }

  static PodRefusal of(ArtifactView artifact, String reason) {
    return new PodRefusal("artifact \"" + artifact.name() + "\": " + reason);
  }
}
