package dev.plumbline.controller.executor;

import dev.plumbline.controller.executor.artifact.Artifacts;
import dev.plumbline.controller.executor.web.ApiServer;
import dev.plumbline.controller.executor.web.Secrets;
import dev.plumbline.controller.task.PodFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** What the executor finds around it in a container. */
record Surroundings(Path run, Path mainVolumes, Secrets secrets, Connector connector) {
  /** Connects to the API server, which only some jobs need. */
  interface Connector {
    ApiServer connect() throws IOException;
  }

  static Surroundings ofPod(Map<String, String> environment) {
    return new Surroundings(
        Path.of(PodFiles.RUN),
        Path.of(PodFiles.MAIN_VOLUMES),
        new Secrets(Path.of(PodFiles.SECRETS)),
        () -> ApiServer.ofPod(environment, Path.of(PodFiles.SERVICE_ACCOUNT)));
  }

  Artifacts artifacts() {
    return new Artifacts(secrets);
  }
}
