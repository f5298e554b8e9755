package dev.plumbline.it.node;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A network that has only a loopback of its own, shared by the containers of one pod. */
final class PodNetwork implements AutoCloseable {
  // The port setting belongs to the new namespace alone. The holder ends when its input closes.
  private static final String HOLD =
      """
      "$0" ip link set lo up || exit
      { echo 0 >/proc/sys/net/ipv4/ip_unprivileged_port_start; } 2>/dev/null
      echo ready
      read -r _
      """;

  private final String busybox;
  private @Nullable Process holder;

  PodNetwork(Path busybox) {
    this.busybox = busybox.toString();
  }

  /** The command line that runs what follows it in this network. */
  List<String> enter() {
    if (holder == null) {
      holder = hold();
    }
    return List.of(
        busybox, "nsenter", "-t", "" + holder.pid(), "-U", "-n", "--preserve-credentials", "--");
  }

  @Override
  public void close() {
    if (holder != null) {
      holder.destroyForcibly();
    }
  }

  private Process hold() {
    try {
      Process process =
          new ProcessBuilder(busybox, "unshare", "-r", "-n", "/bin/sh", "-c", HOLD, busybox)
              .redirectErrorStream(true)
              .start();
      try (BufferedReader printed = process.inputReader()) {
        String line = printed.readLine();
        if (!"ready".equals(line)) {
          process.destroyForcibly();
          throw new IllegalStateException("the stand-in node needs user namespaces: " + line);
        }
      }
      return process;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
