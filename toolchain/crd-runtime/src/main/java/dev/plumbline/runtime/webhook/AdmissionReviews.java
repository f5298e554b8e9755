package dev.plumbline.runtime.webhook;

import dev.plumbline.schema.Internal;
import dev.plumbline.schema.finding.Finding;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Answers AdmissionReviews. An object that is already stored, faults and all, can always be
 * labelled, given a status and deleted.
 *
 * @param relevantPart reduces an object without its status to the parts whose change is validated
 * @param validate gives the findings for a review's {@code request}
 */
@Internal
public record AdmissionReviews(
    UnaryOperator<JsonNode> relevantPart, Function<JsonNode, List<Finding>> validate) {
  private static final int MOST_LISTED = 100;
  private static final List<String> OPERATIONS = List.of("CREATE", "UPDATE");

  /** The webhook that a ValidatingWebhookConfiguration describes. */
  public WebhookListener.Route route(ObjectNode configuration) {
    return new WebhookListener.Route(
        "/validate", this::answer, registration -> registration.forAdmission(configuration));
  }

  private ObjectNode answer(JsonNode review) {
    JsonNode request = review.path("request");
    List<Finding> findings = needsValidation(request) ? validate.apply(request) : List.of();
    List<String> errors = lines(findings, true);

    ObjectNode answer = JsonNodeFactory.instance.objectNode();
    answer.put("apiVersion", "admission.k8s.io/v1").put("kind", "AdmissionReview");
    ObjectNode response = answer.putObject("response");
    response.put("uid", request.path("uid").stringValue("")).put("allowed", errors.isEmpty());
    lines(findings, false).forEach(response.putArray("warnings")::add);
    if (!errors.isEmpty()) {
      response.putObject("status").put("code", 400).put("message", String.join("\n", errors));
    }
    return answer;
  }

  private boolean needsValidation(JsonNode request) {
    JsonNode object = request.path("object");
    JsonNode old = request.path("oldObject");
    return OPERATIONS.contains(request.path("operation").stringValue(""))
        && request.path("subResource").stringValue("").isEmpty()
        && !object.path("metadata").hasNonNull("deletionTimestamp")
        && !(old.isObject() && relevantPartOf(old).equals(relevantPartOf(object)));
  }

  private JsonNode relevantPartOf(JsonNode object) {
    return relevantPart.apply(
        JsonNodeFactory.instance.objectNode().setAll(object.asObject()).without("status"));
  }

  private static List<String> lines(List<Finding> findings, boolean errors) {
    List<String> all =
        findings.stream()
            .filter(finding -> finding.isError() == errors)
            .map(Finding::toString)
            .toList();
    if (all.size() <= MOST_LISTED) {
      return all;
    }
    String rest = "and " + (all.size() - MOST_LISTED) + " more";
    return Stream.concat(all.stream().limit(MOST_LISTED), Stream.of(rest)).toList();
  }
}
