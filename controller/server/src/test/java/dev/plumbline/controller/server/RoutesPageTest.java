package dev.plumbline.controller.server;

import dev.plumbline.controller.server.config.ServerContext;
import dev.plumbline.controller.server.http.Requirement;
import dev.plumbline.controller.server.http.Route;
import dev.plumbline.testing.GeneratedPage;
import java.io.IOException;
import java.util.Comparator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RoutesPageTest {
  private static final String INTRODUCTION =
      """
      # REST routes

      These are the routes of [the REST API](../rest-api.md), each with the permission that the server
      checks first. A verb is one of Kubernetes' RBAC, in the namespace that the request concerns.
      Some routes [need further permissions](../rest-api.md#permissions) for their work.

      The server describes the parameters and bodies at `/openapi.json`. The routes below
      `/api/plumbline/` are Plumbline's additions to Argo's API. The routes for
      [logging in](../access.md) and [the web pages](../ui.md) are not listed.

      """;

  @Test
  void thePageListsEveryRoute() throws IOException {
    try (ServerContext server = ServerContext.withoutCluster()) {
      GeneratedPage.check(
          "routes.md",
          INTRODUCTION
              + GeneratedPage.header("Method", "Path", "The caller needs")
              + RouteTable.of(server).stream()
                  .sorted(Comparator.comparing(Route::path).thenComparing(Route::method))
                  .map(RoutesPageTest::row)
                  .collect(Collectors.joining()));
    }
  }

  private static String row(Route route) {
    return GeneratedPage.row(route.method(), "`" + route.path() + "`", needs(route.requirement()));
  }

  private static String needs(Requirement requirement) {
    if (requirement instanceof Requirement.Verb needed) {
      return "`%s` on %s".formatted(needed.verb(), needed.resource().plural());
    }
    if (requirement instanceof Requirement.VerbOnFound needed) {
      return "`%s` on %s".formatted(needed.verb(), needed.resource().plural());
    }
    return requirement instanceof Requirement.Public ? "no login" : "a login";
  }
}
