package dev.plumbline.it.benchmark;

import dev.plumbline.it.policy.TestPolicies;
import dev.plumbline.schema.yaml.YamlReader;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testing.Repository;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What Argo's policy adds to the time of a dry-run create. One server gets each request in turns in
 * two namespaces, and the policy is bound to only one of them.
 */
final class PolicyBenchmarks {
  private static final int ROUNDS = 7;
  private static final String CONTAINER =
      "container: {image: busybox, command: [echo, hello], env: [{name: A, value: b}]}";

  private PolicyBenchmarks() {}

  static void run(Table table) {
    try (TestCluster cluster = TestCluster.start()) {
      String file = "/workflows.argoproj.io.yaml";
      cluster.installCrds(Repository.path("generated/crds" + file));
      cluster
          .kubectl("apply", "-f", Repository.path("generated/policies" + file).toString())
          .orThrow();
      cluster.createNamespace("with");
      cluster.createNamespace("without");
      cluster
          .request(
              "PATCH",
              "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies"
                  + file.replace(".yaml", ""),
              YamlReader.parse(
                  "{spec: {matchConstraints: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: with}}}}}"))
          .orThrow();
      TestPolicies.awaitInForce(cluster);
      for (int templates : new int[] {1, 200, 1000}) {
        Samples[] times = inTurns(cluster, workflow(templates, false), 2 + 300 / templates);
        table.compare(
            "Creating a workflow of " + templates + " tasks that uses no unchecked part",
            times[0],
            "without the policy",
            times[1],
            1.1);
      }
      for (int templates : new int[] {1, 50}) {
        Samples[] times = inTurns(cluster, workflow(templates, true), 2 + 100 / templates);
        table.beside(
            "Creating a workflow of " + templates + " inline tasks",
            times[0],
            "without the policy",
            times[1]);
      }
    }
  }

  /** The mean times with and without the policy, for each round after one of warming up. */
  private static Samples[] inTurns(TestCluster cluster, String workflow, int requests) {
    Samples[] samples = {new Samples("ms"), new Samples("ms")};
    for (int round = 0; round <= ROUNDS; round++) {
      double with = 0;
      double without = 0;
      for (int i = 0; i < requests; i++) {
        with += milliseconds(cluster, "with", workflow);
        without += milliseconds(cluster, "without", workflow);
      }
      if (round > 0) {
        samples[0].add(with / requests);
        samples[1].add(without / requests);
      }
    }
    return samples;
  }

  private static double milliseconds(TestCluster cluster, String namespace, String workflow) {
    String path = "/apis/argoproj.io/v1alpha1/namespaces/" + namespace + "/workflows?dryRun=All";
    long start = System.nanoTime();
    cluster.request("POST", path, workflow).orThrow();
    return (System.nanoTime() - start) / 1e6;
  }

  private static String workflow(int size, boolean inline) {
    String tasks =
        repeated(
            size,
            inline ? "{name: t#, inline: {" + CONTAINER + "}}," : "{name: t#, template: t#},");
    String templates = inline ? "" : repeated(size, "{name: t#, " + CONTAINER + "},");
    return YamlReader.parse(
            """
            apiVersion: argoproj.io/v1alpha1
            kind: Workflow
            metadata: {name: timed}
            spec: {entrypoint: main, templates: [%s {name: main, dag: {tasks: [%s]}}]}
            """
                .formatted(templates, tasks))
        .toString();
  }

  private static String repeated(int times, String text) {
    return IntStream.range(0, times)
        .mapToObj(i -> text.replace("#", Integer.toString(i)))
        .collect(Collectors.joining());
  }
}
