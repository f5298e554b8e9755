package dev.plumbline.controller.webhook;

import static java.util.Objects.requireNonNull;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.client.ClusterLint;
import dev.plumbline.controller.config.ControllerConfig;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.ApiServer;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.runtime.webhook.AdmissionReviews;
import dev.plumbline.runtime.webhook.WebhookEndpoint;
import dev.plumbline.runtime.webhook.WebhookListener;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The admission webhook that refuses what the linter finds errors in. */
public final class LintWebhook {
  private static final String CONFIGURATION = "configuration.yaml";

  private LintWebhook() {}

  /**
   * Serves and registers the webhook.
   *
   * @param config gives the current configuration, or throws while there is none yet
   */
  public static WebhookListener start(
      ApiServer api, WebhookEndpoint endpoint, Supplier<ControllerConfig> config)
      throws IOException {
    AdmissionReviews reviews =
        new AdmissionReviews(
            LintWebhook::checkedPart, request -> lint(request.path("object"), api, config.get()));
    return WebhookListener.start(api, endpoint, List.of(reviews.route(configuration())));
  }

  static ObjectNode configuration() throws IOException {
    try (InputStream in = requireNonNull(LintWebhook.class.getResourceAsStream(CONFIGURATION))) {
      return YamlReader.read(CONFIGURATION, in).documents().get(0).root().asObject();
    }
  }

  private static List<Finding> lint(JsonNode object, ApiServer api, ControllerConfig config) {
    String instance = ArgoLabels.instanceOf(object);
    if (!instance.isEmpty() && !instance.equals(config.instanceId())) {
      return List.of(); // It belongs to another controller, whose defaults we do not know.
    }
    ClusterLint cluster = new ClusterLint(api, Key.of(object).namespace());
    // Objects are applied in any order, so a missing template draws only a warning.
    LintContext context =
        new LintContext(config.workflowDefaults(), cluster::template, LintContext.Purpose.OFFLINE);
    return Linter.argo().lint(Document.of(object), context);
  }

  /** A faulty workflow that is already stored can still be suspended and stopped. */
  private static JsonNode checkedPart(JsonNode object) {
    WorkflowView workflow = WorkflowView.of(object).removeMetadata();
    return workflow.setSpec(workflow.spec().shallowCopy().removeSuspend().removeShutdown()).json();
  }
}
