package dev.plumbline.controller.server.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.plumbline.controller.config.ConfigException;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.Permission;
import dev.plumbline.controller.server.http.RecentAnswers;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiJson;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.ResourceType;
import dev.plumbline.runtime.kube.connection.Channel;
import dev.plumbline.runtime.kube.connection.Connection;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The callers that Kubernetes knows: the holders of its tokens, and the server itself. */
final class KubernetesUsers {
  private static final ResourceType REVIEW =
      ResourceType.of("authentication.k8s.io/v1", "SelfSubjectReview", "selfsubjectreviews");
  private static final Pattern CREDENTIAL = Pattern.compile("(?i)(Bearer|Basic) [!-~]+");
  private static final Pattern ACCOUNT = Pattern.compile("system:serviceaccount:([^:]+):([^:]+)");

  private record Question(HashCode user, Permission permission) {}

  private final ServerContext server;
  private final Function<String, Channel> channels;
  private final RecentAnswers<HashCode, Caller> callers = new RecentAnswers<>();
  private final RecentAnswers<Question, Boolean> grants = new RecentAnswers<>();
  private final Caller own;

  KubernetesUsers(ServerContext server) throws IOException {
    this.server = server;
    channels = new Connection(server.connectionSettings(), Duration.ZERO).forOtherUsers();
    // On a laptop the kubeconfig's user is nobody that workflows should be labelled with.
    UserClaims claims =
        userOf(server.api())
            .filter(ACCOUNT.asMatchPredicate())
            .map(account -> claims(account, ""))
            .orElse(UserClaims.NONE);
    own = caller(claims, server.api(), digest(""));
  }

  Caller server() {
    return own;
  }

  /**
   * The holder of an {@code Authorization} header.
   *
   * @throws ServerError with 401 unless Kubernetes accepts it
   */
  Caller of(String credential) {
    if (!CREDENTIAL.matcher(credential).matches()) {
      throw ServerError.unauthenticated("the token is empty, or has characters that no token has");
    }
    HashCode digest = digest(credential);
    return callers.get(
        digest,
        () -> {
          ApiServer api = ApiServer.over(channels.apply(credential));
          String user =
              userOf(api)
                  .orElseThrow(
                      () ->
                          ServerError.unauthenticated(
                              "Kubernetes does not accept the token; it may have expired"));
          return caller(claims(user, credential), api, digest);
        });
  }

  /** A proxy such as kubectl's may log every request in as its own user, whatever its token. */
  void requireThatTokensCount() {
    userOf(ApiServer.over(channels.apply("Bearer " + UUID.randomUUID())))
        .ifPresent(
            user -> {
              throw new ConfigException(
                  "--auth-mode: the kubeconfig's server takes any token for the user "
                      + user
                      + ", so callers' rights cannot be checked; name the API server itself, not a"
                      + " proxy");
            });
  }

  private Caller caller(UserClaims claims, ApiServer api, HashCode user) {
    return new Caller(claims, api, permission -> isGranted(api, new Question(user, permission)));
  }

  /** A refusal is not remembered, so that a new right works at once. */
  private boolean isGranted(ApiServer api, Question question) {
    Permission permission = question.permission();
    if (!server.serves(permission.namespace())) {
      return false;
    }
    boolean granted = grants.get(question, () -> permission.isGrantedTo(api));
    if (!granted) {
      grants.forget(question);
    }
    return granted;
  }

  /** Kubernetes takes a credential of a form that it does not know for none at all. */
  private static Optional<String> userOf(ApiServer api) {
    ObjectNode review =
        Trees.object().put("apiVersion", REVIEW.apiVersion()).put("kind", REVIEW.kind());
    try {
      JsonNode status = api.create(REVIEW, "", review).path(WorkflowView.STATUS);
      return Optional.of(Trees.text(status.path("userInfo").path("username")))
          .filter(user -> !user.isEmpty() && !user.equals("system:anonymous"));
    } catch (ApiException e) {
      if (e.code() == 401 || e.code() == 403) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** Kubernetes has accepted the token, so if it is a JWT, its payload is true. */
  private static UserClaims claims(String user, String credential) {
    ObjectNode payload = payload(credential);
    payload.putIfAbsent(UserClaims.SUBJECT, payload.stringNode(user));
    Matcher account = ACCOUNT.matcher(user);
    UserClaims claims = UserClaims.of(payload);
    return account.matches() ? claims.withAccount(account.group(1), account.group(2)) : claims;
  }

  private static ObjectNode payload(String credential) {
    String[] parts = credential.split("\\.", -1);
    try {
      return parts.length == 3
          ? Trees.copy(ApiJson.MAPPER.readTree(Base64.getUrlDecoder().decode(parts[1])))
          : Trees.object();
    } catch (IllegalArgumentException | JacksonException notJwt) {
      return Trees.object();
    }
  }

  private static HashCode digest(String credential) {
    return Hashing.sha256().hashString(credential, UTF_8);
  }
}
