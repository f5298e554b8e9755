package dev.plumbline.controller.server.sync;

import dev.plumbline.controller.archive.lock.LockTables;
import dev.plumbline.controller.archive.lock.SemaphoreLimits;
import dev.plumbline.controller.config.LockDatabase;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.GrpcCode;
import dev.plumbline.controller.server.http.Permission;
import dev.plumbline.controller.server.http.QueryParameter;
import dev.plumbline.controller.server.http.Requirement;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.schema.format.NameSyntax;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A ConfigMap is read and written as the caller. The database has no rights of its own, so there
 * the caller needs the route's verb on the namespace's workflows.
 */
public final class SyncRoutes {
  private static final String ALL = "/api/v1/sync/{namespace}";
  private static final String ONE = ALL + "/{key}";
  private static final String KEY = "key";
  private static final String TYPE = "type";
  private static final String CONFIG_MAP_NAME = "cmName";
  private static final String LIMIT = "limit";
  private static final int CONFIG_MAP = 0;
  private static final int DATABASE = 1;

  /** The semaphore that a request is about. */
  private record Target(
      LimitStore store, String configMap, String namespace, String key, int type) {
    SyncLimit withSize(int size) {
      return new SyncLimit(configMap, namespace, key, size, type == CONFIG_MAP ? null : type);
    }

    ServerError notFound() {
      return ServerError.notFound("there is no limit '" + key + "' in " + store);
    }
  }

  private final ServerContext server;
  private final @Nullable SemaphoreLimits database;

  private SyncRoutes(ServerContext server) {
    this.server = server;
    LockDatabase settings = server.config().controller().lockDatabase();
    this.database =
        settings == null || !settings.enableApi()
            ? null
            : server.closing(LockTables.open(settings, server::secret, Clock.systemUTC())).limits();
  }

  public static List<Route> of(ServerContext server) {
    SyncRoutes routes = new SyncRoutes(server);
    List<QueryParameter> query =
        List.of(QueryParameter.number(TYPE), QueryParameter.text(CONFIG_MAP_NAME));
    return List.of(
        Route.post(ALL, "SyncService_CreateSyncLimit")
            .takes(SyncLimit.class)
            .returns(SyncLimit.class)
            .needs(needed("create"))
            .answers(routes::create),
        Route.get(ONE, "SyncService_GetSyncLimit")
            .query(query)
            .returns(SyncLimit.class)
            .needs(needed("get"))
            .answers(routes::get),
        Route.put(ONE, "SyncService_UpdateSyncLimit")
            .takes(SyncLimit.class)
            .returns(SyncLimit.class)
            .needs(needed("update"))
            .answers(routes::update),
        Route.delete(ONE, "SyncService_DeleteSyncLimit")
            .query(query)
            .needs(needed("delete"))
            .answers(routes::delete));
  }

  /** The resource depends on the request's type, so the handler checks it. */
  private static Requirement needed(String verb) {
    return new Requirement.VerbOnFound(verb, Resource.CONFIG_MAP);
  }

  private SyncLimit create(RouteCall call) {
    Target target = target(call, "create", inBody(call));
    int size = size(call);
    if (!target.store().create(target.key(), size)) {
      throw new ServerError(
          GrpcCode.ALREADY_EXISTS, "'" + target.key() + "' already exists in " + target.store());
    }
    return target.withSize(size);
  }

  private SyncLimit get(RouteCall call) {
    Target target = target(call, "get", call::query);
    return target.withSize(target.store().get(target.key()).orElseThrow(target::notFound));
  }

  private SyncLimit update(RouteCall call) {
    Target target = target(call, "update", inBody(call));
    int size = size(call);
    if (!target.store().update(target.key(), size)) {
      throw target.notFound();
    }
    return target.withSize(size);
  }

  private Object delete(RouteCall call) {
    Target target = target(call, "delete", call::query);
    target.store().delete(target.key());
    return Trees.object();
  }

  private Target target(RouteCall call, String verb, Function<String, String> fields) {
    String namespace = call.namespace();
    int type = type(fields.apply(TYPE));
    String configMap = type == CONFIG_MAP ? fields.apply(CONFIG_MAP_NAME) : "";
    call.caller()
        .require(
            type == CONFIG_MAP
                ? Permission.of("get", Resource.CONFIG_MAP, new Key(namespace, configMap))
                : Permission.of(verb, Resource.WORKFLOW, namespace));
    if (!NameSyntax.DNS_LABEL.accepts(namespace)) {
      throw ServerError.badRequest("the path must name a namespace");
    }
    String key = verb.equals("create") ? fields.apply(KEY) : call.path(KEY);
    if (key.isEmpty()) {
      throw ServerError.badRequest(KEY + ": must not be empty");
    }
    LimitStore store =
        type == CONFIG_MAP
            ? inConfigMap(call, new Key(namespace, configMap))
            : inDatabase(namespace);
    return new Target(store, configMap, namespace, key, type);
  }

  private LimitStore inConfigMap(RouteCall call, Key configMap) {
    if (!NameSyntax.DNS_SUBDOMAIN.accepts(configMap.name())) {
      throw ServerError.badRequest(CONFIG_MAP_NAME + ": must be the name of a ConfigMap");
    }
    // A caller who acts as the server could otherwise change settings such as parallelism.
    if (configMap.equals(new Key(server.namespace(), server.options().configMap()))) {
      throw ServerError.forbidden("the controller's own ConfigMap holds no semaphores");
    }
    return new ConfigMapLimits(call.caller().api(), configMap);
  }

  private LimitStore inDatabase(String namespace) {
    if (database == null) {
      throw ServerError.badRequest(
          "limits in the database need a database and 'enableAPI: true' under the key"
              + " 'synchronization' of the controller's ConfigMap");
    }
    return new DatabaseLimits(database, namespace);
  }

  private static Function<String, String> inBody(RouteCall call) {
    return field -> Trees.text(call.json().path(field));
  }

  /** Argo sends and takes the number, though its OpenAPI document shows the names. */
  private static int type(String given) {
    return switch (given) {
      case "", "0", "CONFIGMAP" -> CONFIG_MAP;
      case "1", "DATABASE" -> DATABASE;
      default ->
          throw ServerError.badRequest(TYPE + ": must be 0 for a ConfigMap or 1 for the database");
    };
  }

  private static int size(RouteCall call) {
    String given = inBody(call).apply(LIMIT);
    if (!given.matches("[1-9]\\d{0,9}") || Long.parseLong(given) > Integer.MAX_VALUE) {
      throw ServerError.badRequest(LIMIT + ": must be a whole number greater than zero");
    }
    return Integer.parseInt(given);
  }
}
