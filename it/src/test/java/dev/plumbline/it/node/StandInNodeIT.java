package dev.plumbline.it.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.it.workflows.WorkflowCluster;
import dev.plumbline.testcluster.StartedCluster;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testcluster.host.Folders;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class StandInNodeIT {
  @StartedCluster private static TestCluster cluster;
  private static Pods pods;

  @BeforeAll
  static void start() {
    StandInNode.start(cluster, WorkflowCluster.launcher());
    pods = new Pods(cluster);
    pods.add("configmaps", "{metadata: {name: chart}, data: {port: Hull, depth: '12'}}");
    pods.add("secrets", "{metadata: {name: safe}, stringData: {code: sesame}}");
  }

  @Test
  void reportsExitCodesMessagesAndCommandsThatCannotStart() {
    JsonNode containers =
        pods.run(
                "exits",
                """
                containers:
                - {name: good, command: [python, -c, "print(6 * 7)"]}
                - {name: bad, command: [bash, -c, "printf aground >/dev/termination-log; exit 3"]}
                - {name: absent, command: [no-such-program]}
                - name: logged
                  terminationMessagePolicy: FallbackToLogsOnError
                  args: [sh, -c, "echo adrift >&2; exit 1"]
                """)
            .path("containerStatuses");

    assertThat(containers.findValuesAsString("exitCode")).containsExactly("0", "3", "128", "1");
    assertThat(containers.findValuesAsString("reason"))
        .containsExactly("Completed", "Error", "StartError", "Error");
    assertThat(containers.at("/1/state/terminated/message").asString()).isEqualTo("aground");
    assertThat(containers.at("/2/state/terminated/message").asString()).contains("no-such-program");
    assertThat(containers.at("/3/state/terminated/message").asString()).isEqualTo("adrift\n");
    assertThat(pods.log("exits", "container=good")).isEqualTo("42\n");
  }

  @Test
  void givesArgumentsAndVariablesExactly() {
    pods.run(
        "variables",
        """
        containers:
        - name: main
          workingDir: /new/folder
          command: [sh, -c, 'printf "%s|" "$@" "$C_port" "$CODE" "$TIDE" "$MB" "$PWD" "$NONE"', sh]
          args: ["$(WHO)", "$$(WHO)", "it's \\"å\\" \\\\n", ""]
          resources: {limits: {memory: 64Mi}}
          envFrom: [{prefix: C_, configMapRef: {name: chart}}]
          env:
          - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
          - {name: WHO, value: "$(POD) at $(C_depth)"}
          - {name: TIDE, valueFrom: {fieldRef: {fieldPath: "metadata.labels['tide']"}}}
          - {name: MB, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
          - {name: CODE, valueFrom: {secretKeyRef: {name: safe, key: code}}}
          - {name: NONE, valueFrom: {secretKeyRef: {name: lost, key: code, optional: true}}}
        """);

    assertThat(pods.log("variables", ""))
        .isEqualTo("variables at 12|$(WHO)|it's \"å\" \\n||Hull|sesame|high|64|/new/folder||");
  }

  @Test
  void mountsVolumesAtAnyPath() {
    pods.run(
        "volumes",
        """
        volumes:
        - {name: work, emptyDir: {}}
        - {name: chart, configMap: {name: chart}}
        - {name: safe, secret: {secretName: safe, items: [{key: code, path: a/b, mode: 0400}]}}
        - name: self
          projected:
            sources: [{downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}]
        initContainers:
        - name: fill
          command: [sh, -c, "printf '#!/bin/sh\\\\necho tool' >/w/tool; chmod +x /w/tool; touch /own"]
          volumeMounts: [{name: work, mountPath: /w}]
        containers:
        - name: main
          command:
          - sh
          - -c
          - |
            tool; /usr/bin/tool2; cat /usr/share/chart/port /etc/depth /s/a/b /s/a/b /self/labels; echo
            stat -c %a /s/a/b; ls /own 2>/dev/null; touch /s/new 2>/dev/null || echo read-only
            cat /var/run/secrets/kubernetes.io/serviceaccount/namespace
          volumeMounts:
          - {name: work, mountPath: /bin/tool, subPath: tool}
          - {name: work, mountPath: /usr/bin/tool2, subPath: tool}
          - {name: work, mountPath: /s/nested, subPath: made/on/demand}
          - {name: chart, mountPath: /usr/share/chart}
          - {name: chart, mountPath: /etc/depth, subPath: depth}
          - {name: safe, mountPath: /s}
          - {name: self, mountPath: /self}
        """);

    assertThat(pods.log("volumes", "container=main"))
        .isEqualTo("tool\ntool\nHull12sesamesesametide=\"high\"\n400\nread-only\ndefault");
  }

  @Test
  void keepsClaimsAndHostPathsBetweenPodsButOffTheHost(@TempDir Path host) {
    Folders.write(host.resolve("real"), "the host's");
    pods.add(
        "persistentvolumeclaims",
        """
        metadata: {name: hold}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        """);
    String spec =
        """
        volumes:
        - {name: claim, persistentVolumeClaim: {claimName: hold}}
        - {name: host, hostPath: {path: "%s"}}
        containers:
        - name: main
          command: [sh, -c, "ls /c /h; touch /c/cargo /h/ballast"]
          volumeMounts: [{name: claim, mountPath: /c}, {name: host, mountPath: /h}]
        """
            .formatted(host);

    pods.run("loader", spec);
    pods.run("unloader", spec);

    assertThat(pods.log("unloader", "")).isEqualTo("/c:\ncargo\n\n/h:\nballast\n");
    assertThat(Folders.list(host)).containsExactly(host.resolve("real"));
  }

  @Test
  void startsContainersInOrderOnOneNetworkAndStopsTheSidecar() {
    JsonNode status =
        pods.run(
            "sidecar",
            """
            shareProcessNamespace: true
            initContainers:
            - name: server
              restartPolicy: Always
              command: [nc, -lk, -p, "80", -e, echo, ahoy]
              startupProbe: {tcpSocket: {port: 80}, periodSeconds: 1, failureThreshold: 100}
            - {name: first, command: [nc, localhost, "80"]}
            containers:
            - {name: main, command: [sh, -c, "grep -c : /proc/net/route; nc localhost 80"]}
            """);

    assertThat(status.path("phase").asString()).isEqualTo("Succeeded");
    assertThat(status.path("initContainerStatuses").findValuesAsString("exitCode"))
        .containsExactly("143", "0");
    assertThat(pods.log("sidecar", "container=first")).isEqualTo("ahoy\n");
    assertThat(pods.log("sidecar", "container=main")).isEqualTo("0\nahoy\n");
  }

  @Test
  void aFailedInitContainerFailsThePod() {
    JsonNode status =
        pods.run(
            "bad-init",
            """
            initContainers: [{name: first, command: ["false"]}, {name: second, command: ["true"]}]
            containers: [{name: main, command: ["true"]}]
            """);

    assertThat(status.path("phase").asString()).isEqualTo("Failed");
    assertThat(status.findValuesAsString("reason"))
        .containsExactly("Error", "PodInitializing", "PodInitializing");
  }

  @Test
  void waitsForWhatIsMissingAndRestartsOnFailure() {
    pods.create(
        "patient",
        """
        restartPolicy: OnFailure
        volumes: [{name: work, emptyDir: {}}]
        containers:
        - name: main
          command: [sh, -c, "! mkdir /w/tried"]
          envFrom: [{secretRef: {name: late}}]
          volumeMounts: [{name: work, mountPath: /w}]
        """);
    pods.await("patient", status -> status.toString().contains("CreateContainerConfigError"));
    pods.add("secrets", "metadata: {name: late}");

    JsonNode status = pods.awaitEnd("patient");

    assertThat(status.path("phase").asString()).isEqualTo("Succeeded");
    assertThat(status.at("/containerStatuses/0/restartCount").asInt()).isEqualTo(1);
  }

  @Test
  void isReadyOnceTheProbePassesAndStopsAtAShortenedDeadline() {
    pods.create(
        "deadline",
        """
        terminationGracePeriodSeconds: 3
        containers:
        - name: polite
          command: [sh, -c, "trap 'exit 7' TERM; touch /up; sleep 600 & wait"]
          readinessProbe: {exec: {command: [test, -e, /up]}}
        - name: stubborn
          command: [sh, -c, "trap '' TERM; exec busybox httpd -f -p 8080 -h /etc"]
          ports: [{name: web, containerPort: 8080}]
          readinessProbe: {httpGet: {port: web, path: /hostname}}
        """);
    pods.await("deadline", status -> status.at("/conditions/1/status").asString("").equals("True"));

    String shorten = "{\"spec\": {\"activeDeadlineSeconds\": 1}}";
    cluster.request("PATCH", Pods.PATH + "deadline", shorten).orThrow();

    JsonNode status = pods.awaitEnd("deadline");
    assertThat(status.path("reason").asString()).isEqualTo("DeadlineExceeded");
    assertThat(status.findValuesAsString("exitCode")).containsExactly("7", "137");
  }

  @Test
  void theCommandIsProcess1AndNoStatusShowsWhileThePodIsKilled() {
    pods.create(
        "killed",
        """
        terminationGracePeriodSeconds: 3
        containers:
        - {name: main, command: [sh, -c, "trap exit TERM; echo $$$$; sleep 600 & wait"]}
        - {name: deaf, command: [sleep, "600"]}
        """);
    Await.until(
        "main",
        () ->
            cluster.get(Pods.PATH + "killed/log?container=main").body().asString("").equals("1\n"));

    cluster
        .request("PATCH", Pods.PATH + "killed", "{\"spec\": {\"activeDeadlineSeconds\": 1}}")
        .orThrow();

    JsonNode status = pods.await("killed", current -> current.findValue("terminated") != null);
    assertThat(status.path("phase").asString()).isEqualTo("Failed");
    assertThat(status.at("/containerStatuses/1/state/terminated/exitCode").asInt()).isEqualTo(137);
  }

  @Test
  void followsALogThroughAGracefulDeletion() {
    pods.create(
        "deleted",
        """
        containers:
        - name: main
          command: [sh, -c, "trap 'cat /hook; exit' TERM; echo afloat; sleep 600 & wait"]
          lifecycle: {preStop: {exec: {command: [sh, -c, "echo warned >/hook"]}}}
        """);
    pods.awaitLog("deleted", "afloat");

    try (Stream<String> log = cluster.lines(Pods.PATH + "deleted/log?follow=true")) {
      Iterator<String> lines = log.iterator();
      assertThat(lines.next()).isEqualTo("afloat");
      cluster.request("DELETE", Pods.PATH + "deleted", "").orThrow();
      assertThat(lines).toIterable().containsExactly("warned");
    }
    Await.until("the pod to go", () -> cluster.get(Pods.PATH + "deleted").status() == 404);
  }

  @Test
  void servesPartsOfALog() {
    pods.run("lines", "containers: [{name: main, command: [printf, 'one\\ntwo\\nthree']}]");

    assertThat(pods.log("lines", "tailLines=2")).isEqualTo("two\nthree");
    assertThat(pods.log("lines", "tailLines=0")).isEmpty();
    assertThat(pods.log("lines", "limitBytes=5")).isEqualTo("one\nt");
    assertThat(pods.log("lines", "sinceSeconds=3600")).isEqualTo("one\ntwo\nthree");
    assertThat(pods.log("lines", "sinceTime=2999-01-01T00:00:00Z")).isEmpty();
    assertThat(pods.log("lines", "timestamps=true&tailLines=1"))
        .matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{9}Z three");
  }

  @Test
  void knowsTheArgosayImage() {
    JsonNode status =
        pods.run(
            "argosay",
            """
            volumes: [{name: work, emptyDir: {}}]
            initContainers:
            - {name: greet, image: "argoproj/argosay:v2"}
            - name: write
              image: argoproj/argosay:v2
              args: [echo, hi there, /w/new/file]
              volumeMounts: &work [{name: work, mountPath: /w}]
            containers:
            - {name: a, image: argosay, args: [assert_contains, /w/new/file, hi], volumeMounts: *work}
            - {name: b, image: argosay, args: [exit, "9"]}
            """);

    assertThat(status.findValuesAsString("exitCode")).containsExactly("0", "0", "0", "9");
    assertThat(pods.log("argosay", "container=greet")).isEqualTo("hello argo\n");
  }

  @Test
  void leavesAPodForAnotherNodeUnscheduled() {
    pods.create("choosy", "{nodeSelector: {disk: ssd}, containers: [{name: main}]}");

    JsonNode status = pods.await("choosy", current -> current.has("conditions"));

    assertThat(status.at("/conditions/0/reason").asString()).isEqualTo("Unschedulable");
  }

  @Test
  void carriesOnWhenTheApiServerRestarts() {
    pods.create("across", "containers: [{name: main, command: [sh, -c, 'echo once; sleep 1']}]");
    pods.awaitLog("across", "once");

    cluster.restartApiServer();

    assertThat(pods.awaitEnd("across").path("phase").asString()).isEqualTo("Succeeded");
    assertThat(pods.log("across", "")).isEqualTo("once\n");
    JsonNode later = pods.run("after", "containers: [{name: main, command: ['true']}]");
    assertThat(later.path("phase").asString()).isEqualTo("Succeeded");
  }
}
