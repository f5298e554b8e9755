package dev.plumbline.controller.server.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.server.http.GrpcCode;
import dev.plumbline.controller.server.http.MessageStream;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.runtime.kube.Selection;
import dev.plumbline.runtime.kube.WatchLine;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import org.eclipse.jetty.util.IO;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/**
 * A watch of Kubernetes, passed on to one client. It takes a thread while it waits for Kubernetes,
 * and none while it waits for the client.
 */
final class RelayedWatch {

  private final BufferedReader lines;
  private final MessageStream stream;
  private final BiConsumer<String, ObjectNode> each;

  private RelayedWatch(
      InputStream events, MessageStream stream, BiConsumer<String, ObjectNode> each) {
    this.lines = new BufferedReader(new InputStreamReader(events, UTF_8));
    this.stream = stream;
    this.each = each;
  }

  /** {@code each} is given the type and the object of each event, and sends what it likes. */
  static void start(
      RouteCall call, Selection selection, Executor workers, BiConsumer<String, ObjectNode> each) {
    Map<String, String> options = new HashMap<>();
    options.put("resourceVersion", call.query("listOptions.resourceVersion"));
    call.number("listOptions.timeoutSeconds")
        .ifPresent(seconds -> options.put("timeoutSeconds", String.valueOf(seconds)));
    InputStream events = call.caller().api().watch(selection, options);
    call.stream().body().onClose(() -> workers.execute(() -> IO.close(events)));
    workers.execute(new RelayedWatch(events, call.stream(), each)::relay);
  }

  /** Argo's clients watch again when they are sent this code. */
  static ServerError ended() {
    return new ServerError(GrpcCode.RESOURCE_EXHAUSTED, "the watch has ended; watch again");
  }

  private void relay() {
    try {
      while (!stream.body().isFull()) {
        String line = lines.readLine();
        if (line == null) {
          throw ended();
        }
        WatchLine event = WatchLine.parse(line);
        each.accept(event.type(), event.object());
      }
      stream.body().whenDrained(this::relay);
    } catch (IOException | JacksonException brokenOff) {
      stream.fail(ended());
    } catch (RuntimeException e) {
      stream.fail(e);
    }
  }
}
