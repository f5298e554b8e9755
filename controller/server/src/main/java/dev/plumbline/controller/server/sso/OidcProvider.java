package dev.plumbline.controller.server.sso;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.ImmutableJWKSet;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.ErrorObject;
import com.nimbusds.oauth2.sdk.OAuth2Error;
import com.nimbusds.oauth2.sdk.ParseException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientAuthentication;
import com.nimbusds.oauth2.sdk.auth.ClientAuthenticationMethod;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.ClientSecretPost;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.token.OIDCTokens;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import dev.plumbline.controller.executor.web.Secrets;
import dev.plumbline.controller.executor.web.Trust;
import dev.plumbline.controller.executor.web.WebRequest;
import dev.plumbline.controller.server.http.GrpcCode;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.runtime.kube.ApiJson;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The provider's side of the authorization code flow. It is first contacted at the first login. */
final class OidcProvider {
  private static final int TIMEOUT_MILLIS = 10_000;
  private static final long METADATA_MINUTES = 10;

  /** What ties the provider's answer to the browser that asked. */
  record LoginAttempt(String callback, String nonce, String verifier, String page) {
    static LoginAttempt of(String callback, String page) {
      return new LoginAttempt(
          callback, new Nonce().getValue(), new CodeVerifier().getValue(), page);
    }
  }

  private final SsoSettings settings;
  private final ClientID client;
  private final Secret secret;
  private final @Nullable SSLContext tls;
  private final Supplier<OIDCProviderMetadata> metadata =
      Suppliers.memoizeWithExpiration(this::discover, Duration.ofMinutes(METADATA_MINUTES));

  OidcProvider(SsoSettings settings, Secrets secrets) throws IOException {
    this.settings = settings;
    String id = secrets.text(settings.clientId());
    if (id.isEmpty()) {
      throw new IOException("the clientId is empty");
    }
    client = new ClientID(id);
    secret = new Secret(secrets.text(settings.clientSecret()));
    if (settings.insecureSkipVerify()) {
      tls = Trust.anyone();
    } else {
      String pem = settings.rootCa();
      tls = pem.isEmpty() ? null : Trust.authoritiesIn(pem.getBytes(UTF_8), "rootCA");
    }
  }

  URI loginPage(LoginAttempt attempt, String state) {
    Scope scope = new Scope("openid");
    settings.scopes().forEach(scope::add);
    return new AuthenticationRequest.Builder(
            ResponseType.CODE, scope, client, URI.create(attempt.callback()))
        .endpointURI(metadata.get().getAuthorizationEndpointURI())
        .state(new State(state))
        .nonce(new Nonce(attempt.nonce()))
        .codeChallenge(new CodeVerifier(attempt.verifier()), CodeChallengeMethod.S256)
        .build()
        .toURI();
  }

  /** Redeems a code for what the provider says of the user. */
  UserClaims claims(LoginAttempt attempt, String code) {
    try {
      OIDCTokens tokens = redeem(attempt, code);
      ObjectNode claims =
          Trees.copy(
              ApiJson.MAPPER.readTree(
                  validator()
                      .validate(tokens.getIDToken(), new Nonce(attempt.nonce()))
                      .toJSONString()));
      JsonNode source = settings.userInfoPath().isEmpty() ? claims : userInfo(tokens);
      List<String> groups = UserClaims.texts(source.path(settings.groupsClaim()));
      claims.set(
          UserClaims.GROUPS, Trees.array(groups.stream().filter(settings::keepsGroup).toList()));
      return UserClaims.of(claims);
    } catch (BadJOSEException | JOSEException e) {
      throw ServerError.unauthenticated("the provider's ID token is not valid: " + e.getMessage());
    } catch (IOException | ParseException | java.text.ParseException | JacksonException e) {
      throw unusable(e);
    }
  }

  private OIDCTokens redeem(LoginAttempt attempt, String code) throws IOException, ParseException {
    AuthorizationCodeGrant grant =
        new AuthorizationCodeGrant(
            new AuthorizationCode(code),
            URI.create(attempt.callback()),
            new CodeVerifier(attempt.verifier()));
    List<ClientAuthenticationMethod> offered =
        requireNonNullElse(metadata.get().getTokenEndpointAuthMethods(), List.of());
    TokenResponse response = exchange(new ClientSecretBasic(client, secret), grant);
    // A provider may offer both ways, and yet insist on the one that the client was registered
    // with.
    if (!response.indicatesSuccess()
        && !OAuth2Error.INVALID_GRANT.equals(response.toErrorResponse().getErrorObject())
        && offered.contains(ClientAuthenticationMethod.CLIENT_SECRET_POST)) {
      TokenResponse second = exchange(new ClientSecretPost(client, secret), grant);
      response = second.indicatesSuccess() ? second : response;
    }
    if (!response.indicatesSuccess()) {
      ErrorObject error = response.toErrorResponse().getErrorObject();
      throw ServerError.unauthenticated(
          "the provider refused the code: %s %s"
              .formatted(error.getCode(), requireNonNullElse(error.getDescription(), "")));
    }
    if (!(response.toSuccessResponse().getTokens() instanceof OIDCTokens tokens)
        || tokens.getIDToken() == null) {
      throw new IOException("it gave no ID token");
    }
    return tokens;
  }

  private TokenResponse exchange(ClientAuthentication login, AuthorizationCodeGrant grant)
      throws IOException, ParseException {
    TokenRequest request =
        new TokenRequest.Builder(metadata.get().getTokenEndpointURI(), login, grant).build();
    return OIDCTokenResponseParser.parse(send(request.toHTTPRequest()));
  }

  /** The keys are fetched for each login, so a new one is known at once. */
  private IDTokenValidator validator() throws IOException, java.text.ParseException {
    JWKSet keys = JWKSet.parse(get(metadata.get().getJWKSetURI(), null));
    return new IDTokenValidator(
        new Issuer(settings.issuerAlias().isEmpty() ? settings.issuer() : settings.issuerAlias()),
        client,
        new JWSVerificationKeySelector<SecurityContext>(
            JWSAlgorithm.Family.SIGNATURE, new ImmutableJWKSet<>(keys)),
        null);
  }

  private JsonNode userInfo(OIDCTokens tokens) throws IOException {
    URI address = WebRequest.address(settings.issuer() + settings.userInfoPath());
    return ApiJson.MAPPER.readTree(get(address, tokens.getAccessToken().toAuthorizationHeader()));
  }

  private OIDCProviderMetadata discover() {
    String issuer = settings.issuer();
    try {
      URI address =
          WebRequest.address(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration");
      OIDCProviderMetadata found = OIDCProviderMetadata.parse(get(address, null));
      if (settings.issuerAlias().isEmpty() && !found.getIssuer().getValue().equals(issuer)) {
        throw new IOException(
            "it calls itself "
                + found.getIssuer()
                + "; give that as sso.issuer or sso.issuerAlias");
      }
      return found;
    } catch (IOException | ParseException e) {
      throw unusable(e);
    }
  }

  private String get(URI address, @Nullable String authorization) throws IOException {
    HTTPRequest request = new HTTPRequest(HTTPRequest.Method.GET, address);
    request.setAuthorization(authorization);
    HTTPResponse response = send(request);
    if (!response.indicatesSuccess() || response.getBody() == null) {
      throw new IOException(address + " answered " + response.getStatusCode());
    }
    return response.getBody();
  }

  private HTTPResponse send(HTTPRequest request) throws IOException {
    request.setAccept("application/json");
    request.setConnectTimeout(TIMEOUT_MILLIS);
    request.setReadTimeout(TIMEOUT_MILLIS);
    if (tls != null) {
      request.setSSLSocketFactory(tls.getSocketFactory());
    }
    if (settings.insecureSkipVerify()) {
      request.setHostnameVerifier((host, session) -> true);
    }
    return request.send();
  }

  private ServerError unusable(Exception cause) {
    return new ServerError(
        GrpcCode.UNAVAILABLE,
        "cannot use the provider " + settings.issuer() + ": " + cause.getMessage());
  }
}
