package dev.plumbline.it.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Everything that one run of a container needs, ready on disk.
 *
 * @param enter the command line that runs what follows it inside the container
 */
record ContainerSandbox(
    Path folder, List<String> enter, List<String> command, Path messageFile, ContainerLog log) {
  private static final int MESSAGE_LIMIT = 4096;

  SandboxProcess process(List<String> toRun) {
    List<String> commandLine = Stream.concat(enter.stream(), toRun.stream()).toList();
    if (!Files.isDirectory(folder)) {
      throw new IllegalStateException("the pod has ended");
    }
    return new SandboxProcess(commandLine, folder.resolve("run-" + UUID.randomUUID()));
  }

  String terminationMessage() {
    try {
      byte[] written = Files.readAllBytes(messageFile);
      int length = Math.min(written.length, MESSAGE_LIMIT);
      return new String(written, written.length - length, length, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
