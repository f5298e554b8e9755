package dev.plumbline.it.controller;

import dev.plumbline.it.e2e.ControllerProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Reads a controller's HTTP endpoints. */
final class Probes {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private Probes() {}

  static HttpResponse<String> get(ControllerProcess controller, String path) {
    try {
      return HTTP.send(
          HttpRequest.newBuilder(controller.url(path)).build(),
          HttpResponse.BodyHandlers.ofString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  static String metrics(ControllerProcess controller) {
    return get(controller, "/metrics").body();
  }
}
