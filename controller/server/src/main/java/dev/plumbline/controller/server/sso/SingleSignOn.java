package dev.plumbline.controller.server.sso;

import dev.plumbline.controller.config.ConfigException;
import dev.plumbline.controller.executor.web.Secrets;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.server.sso.OidcProvider.LoginAttempt;
import dev.plumbline.runtime.kube.ApiException;
import dev.plumbline.runtime.kube.Key;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;

/** Logs users in at a provider, and knows them afterwards by a token of the server's own. */
public final class SingleSignOn {
  /** The start of such a token as a credential. */
  public static final String PREFIX = "Bearer v2:";

  public static final Duration TIME_TO_LOG_IN = Duration.ofMinutes(3);

  /**
   * A login that has begun.
   *
   * @param provider where to send the browser
   * @param state what the provider sends back with it
   * @param pending what the browser must keep until then
   */
  public record Begun(URI provider, String state, String pending) {}

  /** A new session, and the page that its user wanted to see. */
  public record Finished(String credential, Duration lifetime, String page) {}

  private final SsoSettings settings;
  private final OidcProvider provider;
  private final EncryptedTokens tokens;
  private final AccountRules rules;

  /**
   * Reads the settings and their Secrets.
   *
   * @throws ConfigException if they cannot be used
   */
  public SingleSignOn(ServerContext server) {
    settings = SsoSettings.read(server.config().setting("sso"));
    try {
      provider = new OidcProvider(settings, Secrets.in(server.api(), server.namespace()));
      tokens = new EncryptedTokens(server.api(), server.namespace());
    } catch (IOException | ApiException e) {
      throw new ConfigException("sso: " + e.getMessage());
    }
    rules = new AccountRules(server);
  }

  /** {@code ownCallback} serves unless a {@code redirectUrl} is configured. */
  public Begun begin(String ownCallback, String page) {
    String callback = settings.redirectUrl().isEmpty() ? ownCallback : settings.redirectUrl();
    LoginAttempt attempt = LoginAttempt.of(callback, page);
    String state = UUID.randomUUID().toString();
    return new Begun(
        provider.loginPage(attempt, state), state, tokens.encrypt(attempt, TIME_TO_LOG_IN));
  }

  public Finished finish(String pending, String code) {
    LoginAttempt attempt =
        tokens
            .decrypt(pending, LoginAttempt.class)
            .orElseThrow(() -> ServerError.badRequest("the login took too long; log in again"));
    Duration lifetime = settings.sessionExpiry();
    String token = tokens.encrypt(provider.claims(attempt, code), lifetime);
    return new Finished(PREFIX + token, lifetime, attempt.page());
  }

  /**
   * The user of a session.
   *
   * @throws ServerError with 401 if it is not valid
   */
  public UserClaims claimsOf(String credential) {
    return tokens
        .decrypt(credential.substring(PREFIX.length()), UserClaims.class)
        .orElseThrow(
            () ->
                ServerError.unauthenticated(
                    "the session has expired or is not valid; log in again"));
  }

  /** Whether users act as service accounts, and not as the server. */
  public boolean hasRbac() {
    return settings.rbac();
  }

  /**
   * The service account that a user acts as in a namespace, which may be empty.
   *
   * @throws ServerError with 403 if there is none
   */
  public Key accountOf(UserClaims user, String namespace) {
    return rules.accountOf(user, namespace);
  }
}
