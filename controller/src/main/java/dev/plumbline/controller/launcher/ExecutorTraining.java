package dev.plumbline.controller.launcher;

import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.controller.executor.archive.Tree;
import dev.plumbline.controller.executor.artifact.ArtifactTransfers;
import dev.plumbline.controller.executor.web.InClusterApi;
import dev.plumbline.controller.executor.web.Secrets;
import dev.plumbline.controller.task.Task;
import dev.plumbline.controller.task.TaskEnvironment;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import tools.jackson.databind.JsonNode;

/** Does a helper container's usual work once, so that the class archive holds what that loads. */
final class ExecutorTraining {
  private static final String ARTIFACT =
      """
      s3:
        endpoint: %s
        bucket: bucket
        key: key
        accessKeySecret: {name: keys, key: key}
        secretKeySecret: {name: keys, key: key}
      """;

  private ExecutorTraining() {}

  /** Adds a bucket of one object to a server on loopback, which also answers as an API server. */
  static void run(HttpServer server) throws IOException {
    AtomicReference<byte[]> object = new AtomicReference<>();
    server.createContext(
        "/bucket/",
        exchange -> {
          try (exchange) {
            object.compareAndSet(null, exchange.getRequestBody().readAllBytes());
            byte[] body =
                exchange.getRequestMethod().equals("GET")
                    ? requireNonNull(object.get())
                    : new byte[0];
            exchange.sendResponseHeaders(200, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
          }
        });
    String address = "http://localhost:" + server.getAddress().getPort();
    Path folder = Files.createTempDirectory("plumbline");
    try {
      Path key =
          Files.writeString(Files.createDirectory(folder.resolve("keys")).resolve("key"), "k");
      JsonNode artifact = YamlReader.parse(ARTIFACT.formatted(address));
      ArtifactTransfers transfers = new ArtifactTransfers(new Secrets(folder));
      transfers.save(artifact, Tree.at(key), "key", folder);
      Task.Load task = new Task.Load(List.of(new Task.Input(artifact, "")));
      TaskEnvironment.read(TaskEnvironment.write(task), Task.Load.class);
      transfers.load(artifact, folder.resolve("input"));
      new InClusterApi(address).send("PATCH", "/", InClusterApi.JSON, artifact);
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
