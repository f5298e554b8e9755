package dev.plumbline.controller.server.auth;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.controller.server.config.ServerOptions;
import dev.plumbline.controller.server.http.BodyType;
import dev.plumbline.controller.server.http.Caller;
import dev.plumbline.controller.server.http.CrossSiteRules;
import dev.plumbline.controller.server.http.GrpcCode;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.Requirement;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.server.sso.SingleSignOn;
import dev.plumbline.controller.view.Trees;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** How a browser learns the ways to log in, logs in, and logs out. */
final class LoginRoutes {
  /** The enabled values of {@code --auth-mode}. */
  public record AuthModesResponse(List<String> modes) {}

  /** A token as a user pastes it, with or without {@code Bearer}. */
  public record TokenLoginRequest(@Nullable String token) {}

  private static final String STATE_COOKIE = "oauth-state-";
  private static final int MOST_LOGIN_BYTES = 16 << 10;

  /** Browsers take {@code //host} and {@code /\host} for another site. */
  private static final Pattern LOCAL_PATH = Pattern.compile("/(?!/)[!-~&&[^\\\\]]{0,2000}");

  private final ServerOptions options;
  private final LoginCookie cookie;
  private final BiFunction<String, RouteCall, Optional<Caller>> callers;
  private final @Nullable SingleSignOn sso;

  LoginRoutes(
      ServerOptions options,
      BiFunction<String, RouteCall, Optional<Caller>> callers,
      @Nullable SingleSignOn sso) {
    this.options = options;
    this.cookie = new LoginCookie(options);
    this.callers = callers;
    this.sso = sso;
  }

  List<Route> all() {
    List<String> modes =
        options.authModes().stream()
            .map(mode -> mode.name().toLowerCase(Locale.ROOT))
            .sorted()
            .toList();
    BodyType text = new BodyType.Media("text/plain");
    return List.of(
        Route.get("/auth/modes", "")
            .returns(AuthModesResponse.class)
            .needs(Requirement.PUBLIC)
            .answers(call -> new AuthModesResponse(modes)),
        Route.post("/auth/login", "")
            .takes(TokenLoginRequest.class)
            .needs(Requirement.PUBLIC)
            .answers(this::logIn),
        Route.post("/auth/logout", "").needs(Requirement.PUBLIC).answers(this::logOut),
        Route.get("/oauth2/redirect", "")
            .query(QueryParameter.text("redirect"))
            .returns(text)
            .needs(Requirement.PUBLIC)
            .handledBy(this::toProvider),
        Route.get("/oauth2/callback", "")
            .returns(text)
            .needs(Requirement.PUBLIC)
            .handledBy(this::fromProvider));
  }

  private JsonNode logIn(RouteCall call) {
    call.bytes(MOST_LOGIN_BYTES);
    String pasted = requireNonNullElse(call.body(TokenLoginRequest.class).token(), "");
    String credential =
        "Bearer " + pasted.replaceFirst("(?i)^\\s*Bearer\\s", "").replaceAll("\\s", "");
    if (callers.apply(credential, call).isEmpty()) {
      throw ServerError.unauthenticated(
          "this server takes no Kubernetes tokens; that needs --auth-mode client");
    }
    cookie.setCredential(call.http(), credential, null);
    return Trees.object();
  }

  private JsonNode logOut(RouteCall call) {
    cookie.clear(call.http(), LoginCookie.CREDENTIAL);
    return Trees.object();
  }

  private void toProvider(RouteCall call) {
    Context http = call.http();
    String wanted = call.query("redirect");
    String ownCallback =
        (cookie.isSecure(http) ? "https://" : "http://")
            + CrossSiteRules.publicHost(http)
            + options.baseHref()
            + "oauth2/callback";
    SingleSignOn.Begun begun =
        enabled()
            .begin(ownCallback, LOCAL_PATH.matcher(wanted).matches() ? wanted : options.baseHref());
    cookie.setState(
        http, STATE_COOKIE + begun.state(), begun.pending(), SingleSignOn.TIME_TO_LOG_IN);
    http.status(302).header("Location", begun.provider().toString());
  }

  private void fromProvider(RouteCall call) {
    SingleSignOn enabled = enabled();
    Context http = call.http();
    String name = STATE_COOKIE + call.query("state");
    List<String> pending = LoginCookie.values(http, name);
    if (pending.isEmpty()) {
      throw ServerError.badRequest(
          "this login was not begun in this browser, or took too long; log in again");
    }
    cookie.clear(http, name);
    if (call.query("code").isEmpty()) {
      throw ServerError.unauthenticated(
          "the provider refused the login: %s %s"
              .formatted(call.query("error"), call.query("error_description")));
    }
    SingleSignOn.Finished finished = enabled.finish(pending.get(0), call.query("code"));
    cookie.setCredential(http, finished.credential(), finished.lifetime());
    http.status(302).header("Location", finished.page());
  }

  private SingleSignOn enabled() {
    if (sso == null) {
      throw new ServerError(
          GrpcCode.UNIMPLEMENTED, "single sign-on is off; it needs --auth-mode sso");
    }
    return sso;
  }
}
