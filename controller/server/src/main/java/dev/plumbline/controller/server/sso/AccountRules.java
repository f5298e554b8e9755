package dev.plumbline.controller.server.sso;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.expr.Expression;
import dev.plumbline.controller.expr.ExpressionException;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.RecentAnswers;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.view.ServiceAccountView;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.kube.Selection;
import dev.plumbline.schema.format.NameSyntax;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Chooses the service account that a signed-on user acts as, by the accounts' annotations. */
final class AccountRules {
  private static final Logger LOG = LoggerFactory.getLogger(AccountRules.class);
  private static final String RULE = ArgoLabels.PREFIX + "rbac-rule";
  private static final String PRECEDENCE = RULE + "-precedence";

  private record AccountRule(Key account, String expression, int precedence) {}

  private final ApiServer api;
  private final String home;
  private final boolean delegates;
  private final RecentAnswers<String, List<AccountRule>> byNamespace = new RecentAnswers<>();

  AccountRules(ServerContext server) {
    boolean namespaced = server.options().namespaced();
    api = server.api();
    home = namespaced ? server.managedNamespace() : server.namespace();
    delegates =
        !namespaced
            && "true".equals(server.options().environment().get("SSO_DELEGATE_RBAC_TO_NAMESPACE"));
  }

  /** The account for a request in a namespace, which may be empty. */
  Key accountOf(UserClaims user, String namespace) {
    Optional<AccountRule> usual = firstMatch(user, home);
    return delegated(user, namespace)
        .filter(local -> usual.isEmpty() || local.precedence() > usual.get().precedence())
        .or(() -> usual)
        .orElseThrow(
            () ->
                ServerError.forbidden(
                    "you are logged in, but no ServiceAccount's " + RULE + " matches you"))
        .account();
  }

  /** What is wrong in one team's namespace must not lock the user out of it. */
  private Optional<AccountRule> delegated(UserClaims user, String namespace) {
    if (!delegates || namespace.equals(home) || !NameSyntax.DNS_LABEL.accepts(namespace)) {
      return Optional.empty();
    }
    try {
      return firstMatch(user, namespace);
    } catch (ServerError | ApiException e) {
      LOG.warn("the rules of namespace {} are not used: {}", namespace, e.getMessage());
      return Optional.empty();
    }
  }

  private Optional<AccountRule> firstMatch(UserClaims user, String namespace) {
    Scope scope = Scope.EMPTY.withValues(user.byName());
    return byNamespace.get(namespace, () -> read(namespace)).stream()
        .filter(rule -> matches(rule, scope))
        .findFirst();
  }

  /** A faulty rule is not passed over, since it may be there to hold some users back. */
  private static boolean matches(AccountRule rule, Scope scope) {
    try {
      return Expression.parse(rule.expression()).test(scope);
    } catch (ExpressionException e) {
      throw ServerError.forbidden(
          "the %s of the ServiceAccount %s fails: %s"
              .formatted(RULE, rule.account(), e.getMessage()));
    }
  }

  private List<AccountRule> read(String namespace) {
    List<AccountRule> rules = new ArrayList<>();
    api.list(
        Selection.labelled(Resource.SERVICE_ACCOUNT, namespace, ""),
        account -> {
          Map<String, String> annotations = ServiceAccountView.of(account).metadata().annotations();
          String expression = annotations.get(RULE);
          Integer precedence = Ints.tryParse(annotations.getOrDefault(PRECEDENCE, "").strip());
          if (expression != null) {
            rules.add(
                new AccountRule(Key.of(account), expression, requireNonNullElse(precedence, 0)));
          }
        });
    rules.sort(Comparator.comparingInt(AccountRule::precedence).reversed());
    return rules;
  }
}
