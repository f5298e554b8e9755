package dev.plumbline.controller.server.auth;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.controller.config.ConfigException;
import dev.plumbline.controller.server.config.AuthMode;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.Authenticator;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.CrossSiteRules;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.server.sso.SingleSignOn;
import dev.plumbline.runtime.kube.Key;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides who a request comes from, by the first enabled mode that fits its credential. */
public final class Logins implements Authenticator {
  private static final Logger LOG = LoggerFactory.getLogger(Logins.class);

  private final ServerContext server;
  private final KubernetesUsers users;
  private final AccountTokens accounts;
  private final WebhookClients webhooks;
  private final @Nullable SingleSignOn sso;

  /**
   * Prepares the server's modes.
   *
   * @throws ConfigException if one of them cannot work
   */
  public Logins(ServerContext server) throws IOException {
    this.server = server;
    if (server.options().authModes().isEmpty()) {
      throw new ConfigException("--auth-mode: give at least one of client, server and sso");
    }
    users = new KubernetesUsers(server);
    accounts = new AccountTokens(server.api());
    webhooks = new WebhookClients(server.api());
    sso = has(AuthMode.SSO) ? new SingleSignOn(server) : null;
    if (has(AuthMode.CLIENT) || (sso != null && sso.hasRbac())) {
      users.requireThatTokensCount();
    }
  }

  /** The routes by which a browser logs in and out. */
  public List<Route> routes() {
    return new LoginRoutes(server.options(), this::forCredential, sso).all();
  }

  @Override
  public Caller authenticate(RouteCall call) {
    String header = requireNonNullElse(call.http().header("Authorization"), "").strip();
    if (header.isEmpty()) {
      Optional<Key> account = webhooks.accountOf(call);
      if (account.isPresent()) {
        return lentBy(account.get());
      }
    }
    List<String> credentials = header.isEmpty() ? LoginCookie.values(call.http()) : List.of(header);
    for (String credential : credentials) {
      Optional<Caller> caller = forCredential(credential, call);
      if (caller.isPresent()) {
        return caller.get();
      }
    }
    if (!has(AuthMode.SERVER)) {
      throw ServerError.unauthenticated(
          has(AuthMode.CLIENT)
              ? "log in, or send a Kubernetes token in the header \"Authorization: Bearer TOKEN\""
              : "log in with single sign-on, at "
                  + server.options().baseHref()
                  + "oauth2/redirect");
    }
    CrossSiteRules.requireLocalName(call.http(), server.options().allowedHosts());
    return users.server();
  }

  /** Empty if the credential fits neither the mode sso nor client. */
  private Optional<Caller> forCredential(String credential, RouteCall call) {
    if (sso != null && credential.startsWith(SingleSignOn.PREFIX)) {
      return Optional.of(signedOn(sso, credential, call));
    }
    return has(AuthMode.CLIENT) && credential.matches("(?is)(Bearer|Basic)( .*)?")
        ? Optional.of(users.of(credential))
        : Optional.empty();
  }

  private Caller signedOn(SingleSignOn sessions, String credential, RouteCall call) {
    UserClaims claims = sessions.claimsOf(credential);
    Caller acting =
        sessions.hasRbac() ? lentBy(sessions.accountOf(claims, call.namespace())) : users.server();
    UserClaims account = acting.claims();
    if (!call.route().method().equals("GET")) {
      // Kubernetes' audit log shows only the account.
      LOG.info("{} by {} as {}", call.route(), claims.subject(), account.subject());
    }
    return new Caller(
        claims.withAccount(account.serviceAccountNamespace(), account.serviceAccountName()),
        acting.api(),
        permission -> {
          // A stream asks again and again, and so ends with the session.
          sessions.claimsOf(credential);
          return acting.can(permission);
        });
  }

  private Caller lentBy(Key account) {
    return users.of("Bearer " + accounts.tokenOf(account));
  }

  private boolean has(AuthMode mode) {
    return server.options().authModes().contains(mode);
  }
}
