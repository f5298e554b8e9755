package dev.plumbline.controller.server.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.Accounts;
import dev.plumbline.controller.server.Api;
import dev.plumbline.controller.server.ArgoServer;
import dev.plumbline.controller.server.ServerFixture;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerOptionsBuilder;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.testcluster.TestCluster;
import dev.plumbline.testcluster.host.Await;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Runs the server under the account that controller/deploy gives it. */
class DeployedRightsIT {
  private static final String HOME = "plumbline";
  private static final Key ACCOUNT = new Key(HOME, "plumbline-server");

  private final TestCluster cluster = ServerFixture.cluster();

  @Test
  void itsRightsSufficeForTheWholeClusterAndForOneNamespace() throws IOException {
    apply("controller/deploy");
    String team = ServerFixture.namespace();
    awaitListing(team);
    String user = Accounts.create(team, "user", Accounts.ALL);
    try (ArgoServer server = ServerFixture.start(options())) {
      use(server, team, user);
      assertThat(Api.of(server).get("/api/v1/workflows/" + team).status()).isEqualTo(401);
      admitsWebhooksOnceBound(server, team);
    }
    for (String request : List.of("create workflows", "get pods", "list secrets", "get secrets")) {
      assertThat(may(request, "default")).as(request).isFalse();
      assertThat(may(request, HOME)).as(request).isFalse();
    }

    cluster.kubectl("delete", "clusterrolebinding", ACCOUNT.name()).orThrow();
    apply("controller/deploy/namespaced");
    Await.until("the wider right to end", () -> !may("list workflows", team));
    awaitListing(HOME);
    try (ArgoServer server = ServerFixture.start(options().namespaced(true))) {
      use(server, HOME, Accounts.create(HOME, "user", Accounts.ALL));
    }
  }

  private ServerOptionsBuilder options() {
    return ServerFixture.options()
        .authModes(Set.of(AuthMode.CLIENT))
        .kubeconfig(cluster.kubeconfigOf(HOME, ACCOUNT.name()));
  }

  private void apply(String folder) {
    cluster
        .kubectl("apply", "--validate=false", "-k", Repository.path(folder).toString())
        .orThrow();
  }

  private static void awaitListing(String namespace) {
    Accounts.awaitRight(
        ACCOUNT,
        "{namespace: " + namespace + ", group: argoproj.io, resource: workflows, verb: list}");
  }

  private boolean may(String request, String namespace) {
    String[] words = request.split(" ", 2);
    String user = "--as=system:serviceaccount:" + HOME + ":" + ACCOUNT.name();
    return cluster.kubectl("auth", "can-i", words[0], words[1], "-n", namespace, user).ok();
  }

  /** Does all for which the server uses its own account. */
  private void use(ArgoServer server, String namespace, String user) throws IOException {
    Api api = Api.of(server).with("Authorization", user);
    ServerFixture.create(
        namespace, ServerFixture.workflow("build").put("kind", "WorkflowTemplate"));
    String submitter =
        Accounts.create(
            namespace,
            "submitter",
            "{apiGroups: [argoproj.io], resources: [workflows], verbs: [create]}");
    Await.until("the cache", () -> api.get("/readyz").status() == 200);
    try (Api.Messages watch = api.stream("/api/v1/workflow-events/" + namespace)) {
      api.with("Authorization", submitter)
          .post(
              "/api/v1/workflows/" + namespace + "/submit",
              "{\"resourceKind\": \"WorkflowTemplate\", \"resourceName\": \"build\"}")
          .ok();
      assertThat(watch.next().path("type").asString()).isEqualTo("ADDED");
    }
    assertThat(api.get("/api/v1/workflows/" + namespace).ok().path("items")).hasSize(1);
    assertThat(api.get("/api/plumbline/v1/namespaces").ok().toString()).contains(namespace);

    ServerFixture.create(
        namespace,
        ServerFixture.yaml(
            """
            apiVersion: argoproj.io/v1alpha1
            kind: WorkflowEventBinding
            metadata: {name: picky}
            spec: {event: {selector: payload.wanted}}
            """));
    assertThat(api.post("/api/v1/events/" + namespace + "/", "{}").status()).isEqualTo(500);
    assertThat(cluster.get("/" + Resource.EVENT.path(namespace)).orThrow().toString())
        .contains("WorkflowEventBindingError");
  }

  private void admitsWebhooksOnceBound(ArgoServer server, String namespace) {
    Accounts.storeToken(namespace, "user");
    Accounts.secret(
        namespace, "argo-workflows-webhook-clients", Map.of("user", "{type: gitlab, secret: s}"));
    cluster
        .kubectl(
            "create",
            "rolebinding",
            "accounts",
            "-n",
            namespace,
            "--clusterrole=plumbline-server-accounts",
            "--serviceaccount=" + HOME + ":" + ACCOUNT.name())
        .orThrow();
    Accounts.awaitRight(ACCOUNT, "{namespace: " + namespace + ", resource: secrets, verb: get}");
    Api gitlab = Api.of(server).with("X-Gitlab-Event", "Push Hook").with("X-Gitlab-Token", "s");
    gitlab.post("/api/v1/events/" + namespace + "/", "{\"wanted\": true}").ok();
  }
}
