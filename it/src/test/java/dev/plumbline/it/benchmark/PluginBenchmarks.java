package dev.plumbline.it.benchmark;

import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Repository;
import dev.plumbline.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times the plugin's step in a fresh Maven process, in turns with that of fabric8's plugin. */
final class PluginBenchmarks {
  private static final int RUNS = 7;
  private static final String OURS =
      "dev.plumbline:crd-maven-plugin:" + System.getProperty("plumbline.version") + ":generate";
  private static final String PEER = "io.fabric8:crd-generator-maven-plugin:8.0.0:generate";

  private static final String ONLY_CRDS = "-Dcrd.outputs=crds";

  /** From Maven's heading for the step, so with the plugin's loading, to the closing rule. */
  private static final Pattern STEP =
      Pattern.compile(
          "^(\\d+) \\S+ --- \\S+:generate .*?^(\\d+) \\S+ -{70}",
          Pattern.MULTILINE | Pattern.DOTALL);

  private static final String KIND =
      """
      package model;
      import io.fabric8.generator.annotation.*;
      import io.fabric8.kubernetes.api.model.*;
      import io.fabric8.kubernetes.model.annotation.*;
      import java.util.*;
      @Group("example.com") @Version("v1")
      public class Kind%1$d extends io.fabric8.kubernetes.client.CustomResource<Kind%1$d.Spec, Kind%1$d.Status> implements Namespaced {
        public static class Spec {
          /** The image to run. */ @Required @Pattern("^[a-z]") public String image;
          /** How many to run. */ @Min(0) @Default("1") public Integer replicas;
          /** Where to listen. */ public List<Port> ports;
          /** Further settings. */ public Map<String, String> settings;
          /** What each may use. */ public ResourceRequirements resources;
          /** Its variables. */ public List<EnvVar> env;
        }
        public static class Port { public String name; @Max(65535) public Integer number; public Mode mode; }
        public enum Mode { PLAIN, TLS }
        public static class Status { public Long observedGeneration; public List<Condition> conditions; }
      }
      """;

  private final Path project = Folders.temporary("benchmark");

  private PluginBenchmarks() {
    Folders.write(
        project.resolve("pom.xml"), Folders.read(Shared.path("cases/generator/pom-peer.xml")));
  }

  static void run(Table table) throws IOException, InterruptedException {
    PluginBenchmarks podTemplate = new PluginBenchmarks();
    podTemplate.source(
        "Runner", Folders.read(Shared.path("cases/generator/pod-template/Runner.java")));
    podTemplate.besidePeer(table, "pod-template");
    PluginBenchmarks fifty = ofKinds(50);
    fifty.besidePeer(table, "50 kinds");

    PluginBenchmarks fiveHundred = ofKinds(500);
    fiveHundred.maven("compile");
    Timed large = fiveHundred.alone(OURS);
    Timed small = fifty.alone(OURS);
    table.growth(
        "The default outputs, 500 kinds: time",
        new Samples("s").add(step(large)),
        new Samples("s").add(step(small)));
    table.growth(
        "The default outputs, 500 kinds: memory",
        new Samples("MiB").add(large.peakMebibytes()),
        new Samples("MiB").add(small.peakMebibytes()));
    List.of(podTemplate, fifty, fiveHundred).forEach(each -> Folders.delete(each.project));
  }

  private static PluginBenchmarks ofKinds(int kinds) {
    PluginBenchmarks benchmark = new PluginBenchmarks();
    for (int i = 0; i < kinds; i++) {
      benchmark.source("model/Kind" + i, KIND.formatted(i));
    }
    return benchmark;
  }

  private void source(String name, String text) {
    Folders.write(project.resolve("src/main/java/" + name + ".java"), text);
  }

  private void besidePeer(Table table, String model) throws IOException, InterruptedException {
    // Also downloads both plugins, which is not to be timed.
    maven("compile", PEER, OURS);
    Samples peer = new Samples("s");
    Samples crds = new Samples("s");
    Samples all = new Samples("s");
    Samples unchanged = new Samples("s");
    Samples peerAlone = new Samples("s");
    Samples crdsAlone = new Samples("s");
    for (int run = 0; run < RUNS; run++) {
      peer.add(step(clean(PEER)));
      crds.add(step(clean(OURS, ONLY_CRDS)));
      all.add(step(clean(OURS)));
      unchanged.add(step(maven("--offline", "compile", OURS)));
      peerAlone.add(step(alone(PEER)));
      crdsAlone.add(step(alone(OURS, ONLY_CRDS)));
    }
    table.compare("`crds/` only, cold, " + model, crds, "fabric8", peer, 0.45);
    table.compare("`crds/` only, goal run alone, " + model, crdsAlone, "fabric8", peerAlone, 0.7);
    table.compare("The default outputs, cold, " + model, all, "fabric8", peer, 0.6);
    table.compare("Nothing changed, " + model, unchanged, "fabric8", peer, 0.2);
  }

  /** As in a clean build, where the goal follows the compiler in one process. */
  private Timed clean(String goal, String... settings) throws IOException, InterruptedException {
    Folders.delete(project.resolve("target"));
    return maven(
        Stream.concat(Stream.of("--offline", "compile", goal), Stream.of(settings))
            .toArray(String[]::new));
  }

  /** On classes compiled earlier, so that the goal has to load javac's parser itself. */
  private Timed alone(String goal, String... settings) throws IOException, InterruptedException {
    List.of("crd", "crd-state", "classes/META-INF")
        .forEach(output -> Folders.delete(project.resolve("target/" + output)));
    return maven(
        Stream.concat(Stream.of("--offline", goal), Stream.of(settings)).toArray(String[]::new));
  }

  private Timed maven(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "mvn",
                "--batch-mode",
                "-Dorg.slf4j.simpleLogger.showDateTime=true",
                "-Dout=" + project.resolve("target"),
                "-Dmaven.repo.local=" + Repository.path("it/target/invoker-repository")));
    command.addAll(List.of(arguments));
    ProcessBuilder maven = new ProcessBuilder(command).directory(project.toFile());
    maven.environment().remove("MAVEN_OPTS");
    return Timed.run(maven);
  }

  private static double step(Timed run) {
    Matcher step = STEP.matcher(run.output());
    if (!step.find()) {
      throw new IllegalStateException("found no generate step in:\n" + run.output());
    }
    return (Long.parseLong(step.group(2)) - Long.parseLong(step.group(1))) / 1000.0;
  }
}
