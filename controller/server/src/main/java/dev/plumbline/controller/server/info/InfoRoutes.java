package dev.plumbline.controller.server.info;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.config.ConfigException;
import dev.plumbline.controller.server.config.ServerConfig;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.Requirement;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerVersion;
import dev.plumbline.controller.server.http.UserClaims;
import dev.plumbline.controller.view.ConfigMapView;
import dev.plumbline.controller.view.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** What the server says about itself and about the caller. */
public final class InfoRoutes {
  /** The settings of the web pages. */
  public record InfoResponse(
      String managedNamespace,
      List<InfoLink> links,
      Map<String, Boolean> modals,
      String navColor,
      List<InfoColumn> columns) {}

  /** A link that the pages show in the place that {@code scope} names. */
  public record InfoLink(String name, String scope, String url, @Nullable String target) {}

  /** A column of the list of workflows; its {@code type} is label or annotation. */
  public record InfoColumn(String name, String type, String key) {}

  /** The caller. */
  public record GetUserInfoResponse(
      String issuer,
      String subject,
      List<String> groups,
      String email,
      @Nullable Boolean emailVerified,
      String name,
      String serviceAccountName,
      String serviceAccountNamespace) {}

  /** Clients require every component. */
  public record VersionResponse(
      String version,
      String buildDate,
      String gitCommit,
      String gitTag,
      String gitTreeState,
      String goVersion,
      String compiler,
      String platform) {}

  /** Something that a user did in Argo's pages. */
  public record CollectEventRequest(@Nullable String name) {}

  private static final Logger LOG = LoggerFactory.getLogger(InfoRoutes.class);
  private static final String UNKNOWN = "unknown";

  private InfoRoutes() {}

  public static List<Route> of(ServerContext server) {
    InfoResponse info = info(server);
    return List.of(
        Route.get("/api/v1/info", "InfoService_GetInfo")
            .returns(InfoResponse.class)
            .needs(Requirement.LOGGED_IN)
            .answers(call -> info),
        Route.get("/api/v1/userinfo", "InfoService_GetUserInfo")
            .returns(GetUserInfoResponse.class)
            .needs(Requirement.LOGGED_IN)
            .answers(call -> userInfo(call.caller().claims())),
        Route.get("/api/v1/version", "InfoService_GetVersion")
            .returns(VersionResponse.class)
            .needs(Requirement.LOGGED_IN)
            .answers(call -> version()),
        Route.post("/api/v1/tracking/event", "InfoService_CollectEvent")
            .takes(CollectEventRequest.class)
            .needs(Requirement.LOGGED_IN)
            .answers(InfoRoutes::track));
  }

  private static InfoResponse info(ServerContext server) {
    ServerConfig config = server.config();
    List<InfoLink> links = entries(config, "links", InfoLink.class, "name", "scope", "url");
    for (InfoLink link : links) {
      // The pages put the URL into an href, where javascript: would run as the user.
      if (!link.url().matches("(?is)https?://.*|[^:]*([/?#].*)?")) {
        throw new ConfigException("links: the url of '" + link.name() + "' must be http or https");
      }
    }
    return new InfoResponse(
        server.managedNamespace(),
        links.stream()
            .map(
                link ->
                    new InfoLink(
                        link.name(),
                        link.scope(),
                        link.url(),
                        Objects.requireNonNullElse(link.target(), "_blank")))
            .toList(),
        Map.of("feedback", false, "firstTimeUser", false, "newVersion", false),
        navColor(config),
        entries(config, "columns", InfoColumn.class, "name", "type", "key"));
  }

  /** As YAML, a colour such as #f00 would be a comment. */
  private static String navColor(ServerConfig config) {
    String key = "navColor";
    String raw = config.configMap().path(ConfigMapView.DATA).path(key).asString("").strip();
    return raw.startsWith("#") ? raw : Trees.text(config.setting(key));
  }

  private static <T> List<T> entries(
      ServerConfig config, String key, Class<T> type, String... required) {
    JsonNode list = config.setting(key);
    if (!list.isArray() && !list.isMissingNode() && !list.isNull()) {
      throw new ConfigException(key + ": must be a list");
    }
    List<T> entries = new ArrayList<>();
    for (JsonNode entry : list) {
      for (String field : required) {
        if (Trees.text(entry.path(field)).isEmpty()) {
          throw new ConfigException(
              "%s[%d].%s: must be text".formatted(key, entries.size(), field));
        }
      }
      entries.add(ArgoJson.bind(entry, type));
    }
    return entries;
  }

  private static GetUserInfoResponse userInfo(UserClaims claims) {
    return new GetUserInfoResponse(
        claims.issuer(),
        claims.subject(),
        claims.groups(),
        claims.email(),
        claims.emailVerified() ? Boolean.TRUE : null,
        claims.name(),
        claims.serviceAccountName(),
        claims.serviceAccountNamespace());
  }

  private static VersionResponse version() {
    return new VersionResponse(
        ServerVersion.ARGO,
        UNKNOWN,
        UNKNOWN,
        ServerVersion.ARGO,
        UNKNOWN,
        "java" + Runtime.version(),
        "plumbline",
        (System.getProperty("os.name") + "/" + System.getProperty("os.arch"))
            .toLowerCase(Locale.ROOT));
  }

  private static JsonNode track(RouteCall call) {
    LOG.debug("a page reported {}", call.body(CollectEventRequest.class));
    return Trees.object();
  }
}
