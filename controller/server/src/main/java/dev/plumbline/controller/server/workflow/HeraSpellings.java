package dev.plumbline.controller.server.workflow;

import dev.plumbline.controller.convert.Conversion;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.server.http.RouteCall;
import dev.plumbline.controller.server.http.ServerError;
import dev.plumbline.controller.view.CronWorkflowView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.schema.yaml.Document;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Hera 5 knows {@code schedule}, {@code mutex} and {@code semaphore} only as Argo 3 spelled them.
 * Any client may send those. Hera also rejects a CronWorkflow without the first, and it alone is
 * sent one, since other clients may save an answer as a manifest.
 */
public final class HeraSpellings {
  /** Hera sends no name of its own. */
  private static final String USER_AGENT = "python-requests/";

  private static final String SCHEDULE = "schedule";

  private HeraSpellings() {}

  /** The manifest with the lists of Argo 4. */
  public static ObjectNode read(Resource resource, ObjectNode manifest) {
    CronWorkflowView cron = CronWorkflowView.of(manifest);
    if (cron.specJson() instanceof ObjectNode spec
        && spec.has(SCHEDULE)
        && !cron.spec().schedulesJson().isEmpty()) {
      // Some releases know both, and send back what they were given.
      if (!Trees.text(spec.remove(SCHEDULE)).equals(joinedSchedules(cron))) {
        throw ServerError.badRequest("spec.schedule: differs from spec.schedules; give only one");
      }
    }
    manifest.putIfAbsent("kind", StringNode.valueOf(resource.kind()));
    return Conversion.converted(Document.of(manifest.put("apiVersion", resource.apiVersion())))
        .asObject();
  }

  /** Adds {@code schedule} to a CronWorkflow that is about to be sent. */
  public static void write(RouteCall call, ObjectNode object) {
    CronWorkflowView cron = CronWorkflowView.of(object);
    if (isHera(call) && cron.specJson() instanceof ObjectNode spec) {
      spec.put(SCHEDULE, joinedSchedules(cron));
    }
  }

  /** Several make no valid schedule, so that an update cannot drop all but one. */
  private static String joinedSchedules(CronWorkflowView cron) {
    return String.join(",", Trees.texts(cron.spec().schedulesJson()));
  }

  private static boolean isHera(RouteCall call) {
    return Objects.toString(call.http().userAgent(), "").startsWith(USER_AGENT);
  }
}
