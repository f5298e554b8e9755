package dev.plumbline.controller.operator.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.ObjectCache;
import dev.plumbline.runtime.kube.Stored;
import dev.plumbline.runtime.kube.connection.Connection;
import dev.plumbline.runtime.kube.connection.ConnectionSettings;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class AbridgedCacheTest {
  private static ObjectNode workflow(String name) {
    return YamlReader.parse(
            """
        metadata: {namespace: ns, name: %s, resourceVersion: '1'}
        spec: {priority: 3, entrypoint: %s}
        status: {phase: Running, synchronization: {mutex: {holding: [{mutex: m, holder: h}]}}}
        """
                .formatted(name, "x".repeat(100_000)))
        .asObject();
  }

  @Test
  void anAbridgedPodIsStillKnownToBeApplied() {
    ObjectNode pod = workflow("a");
    pod.withObject("/metadata").putArray("managedFields").addObject().put("operation", "Apply");
    ObjectCache pods = AbridgedCache.ofChildren("group", tree -> tree.without("spec"));
    pods.offer(new Stored(pod));

    assertThat(pods.all()).singleElement().matches(kept -> kept.size() < 500 && kept.isApplied());
  }

  @Test
  void onlyTheLastUsedAreKeptWholeAndTheOthersAreReadAgain() throws IOException {
    List<String> reads = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String name = exchange.getRequestURI().getPath().replaceAll(".*/", "");
          reads.add(name);
          try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(workflow(name).toString().getBytes(UTF_8));
          }
        });
    server.start();
    try {
      String address = "http://127.0.0.1:" + server.getAddress().getPort();
      AbridgedCache cache =
          new AbridgedCache(
              ApiServer.over(new Connection(ConnectionSettings.ofServer(address), Duration.ZERO)),
              Resource.WORKFLOW,
              "group",
              250_000);
      List.of("a", "b", "c").forEach(name -> cache.objects().offer(new Stored(workflow(name))));

      assertThat(cache.objects().all())
          .hasSize(3)
          .allSatisfy(
              kept -> {
                assertThat(kept.size()).isLessThan(500);
                assertThat(kept.phase()).isEqualTo("Running");
                assertThat(kept.tree().at("/spec/priority").asInt()).isEqualTo(3);
                assertThat(kept.tree().at("/status/synchronization/mutex/holding")).hasSize(1);
              });
      for (String name : List.of("b", "c", "a", "a", "c")) {
        assertThat(cache.whole(new Key("ns", name)).map(Stored::tree)).contains(workflow(name));
      }
      assertThat(reads).containsExactly("a");
    } finally {
      server.stop(0);
    }
  }
}
