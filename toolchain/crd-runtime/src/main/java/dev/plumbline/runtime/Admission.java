package dev.plumbline.runtime;

import dev.plumbline.runtime.kube.ApiJson;
import dev.plumbline.runtime.webhook.AdmissionReviews;
import dev.plumbline.runtime.webhook.WebhookListener;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.validate.Verdict;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Validates a write against the graph, and then against the operator's rules. */
final class Admission {
  record Rule<T extends HasMetadata>(ModelClass<T> model, AdmissionRule<T> check) {}

  private final TypeGraph graph;
  private final Validator validator;
  private final List<Rule<?>> rules;
  private final Conversions conversions;
  private final Binder binder;

  Admission(TypeGraph graph, List<Rule<?>> rules, Conversions conversions, Binder binder) {
    this.graph = graph;
    this.validator = new Validator(graph);
    this.rules = List.copyOf(rules);
    this.conversions = conversions;
    this.binder = binder;
  }

  WebhookListener.Route route(String name, String failurePolicy) {
    ObjectNode configuration = ApiJson.MAPPER.createObjectNode();
    configuration
        .put("apiVersion", "admissionregistration.k8s.io/v1")
        .put("kind", "ValidatingWebhookConfiguration")
        .putObject("metadata")
        .put("name", name);
    ArrayNode webhooks = configuration.putArray("webhooks");
    for (Kind kind : graph.kinds()) {
      ObjectNode webhook = webhooks.addObject().put("name", kind.crdName());
      webhook.put("sideEffects", "None").put("failurePolicy", failurePolicy);
      webhook.putArray("admissionReviewVersions").add("v1");
      ObjectNode rule = webhook.putArray("rules").addObject();
      rule.putArray("operations").add("CREATE").add("UPDATE");
      rule.putArray("apiGroups").add(kind.group());
      rule.putArray("apiVersions").add("*");
      rule.putArray("resources").add(kind.names().plural());
    }
    return new AdmissionReviews(object -> object.asObject().without("metadata"), this::validate)
        .route(configuration);
  }

  private List<Finding> validate(JsonNode request) {
    Optional<JsonNode> old = Optional.of(request.path("oldObject")).filter(JsonNode::isObject);
    Verdict verdict =
        validator.validate(
            request.path("object"), old.map(Options.DEFAULT::updating).orElse(Options.DEFAULT));
    List<Finding> findings = new ArrayList<>(verdict.findings());
    if (verdict.isValid()) {
      try {
        requireStorable(verdict.object());
        for (Rule<?> rule : rules) {
          if (rule.model().isKindOf(verdict.object())) {
            findings.addAll(check(rule, verdict.object(), old));
          }
        }
      } catch (MalformedObjectException e) {
        findings.addAll(e.object().errors());
      }
    }
    return findings;
  }

  /** The conversion webhook cannot tell a write from a read, so it would let this through. */
  private void requireStorable(JsonNode object) {
    for (ModelClass<?> model : conversions.classes()) {
      if (model.isKindOf(object) && model.version().storage()) {
        conversions.convert(object, model.apiVersion());
      }
    }
  }

  private <T extends HasMetadata> List<Finding> check(
      Rule<T> rule, JsonNode object, Optional<JsonNode> old) {
    Optional<T> stored;
    try {
      stored =
          old.filter(each -> !conversions.stored().isUnconverted(each))
              .map(each -> bind(each, rule.model()));
    } catch (MalformedObjectException beingMended) {
      stored = Optional.empty();
    }
    return rule.check().check(bind(object, rule.model()), stored);
  }

  private <T extends HasMetadata> T bind(JsonNode object, ModelClass<T> model) {
    return binder.bind(conversions.convert(object, model.apiVersion()), model.type());
  }
}
