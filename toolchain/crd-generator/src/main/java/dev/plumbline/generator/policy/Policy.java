package dev.plumbline.generator.policy;

import dev.plumbline.generator.emit.CompactSize;
import dev.plumbline.generator.fit.ByteBudget;
import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The ValidatingAdmissionPolicy of one kind, and its binding. Both have the name of the CRD. */
public final class Policy {
  private static final int MOST_FAULTS_SHOWN = 5;

  private Policy() {}

  /**
   * Both documents, or none if the CRD checks all that users write.
   *
   * @param fitted the kind as its CRD has it
   */
  public static List<ObjectNode> of(TypeGraph graph, Kind fitted, Consumer<Finding> findings) {
    Kind model = graph.kind(fitted.group(), fitted.names().kind()).orElseThrow();
    PolicyTypes types = new PolicyTypes(graph, findings);
    Map<String, Integer> roots = new LinkedHashMap<>();
    ArrayNode conditions = JsonNodeFactory.instance.arrayNode();
    for (Version version : model.versions()) {
      Gap gap = Gap.between(graph, version, fitted.version(version.name()).orElseThrow());
      if (version.served() && gap != null) {
        roots.put(version.name(), types.addRoot(gap));
        conditions
            .addObject()
            .put("name", version.name() + "-changes-an-unchecked-part")
            .put(
                "expression",
                Cel.or(
                    "request.kind.version != " + CelText.string(version.name()),
                    MatchCondition.of(graph, gap)));
      }
    }
    if (roots.isEmpty()) {
      return List.of();
    }

    ObjectNode policy = document("ValidatingAdmissionPolicy", model);
    // An error, such as passing the cost limit, must not refuse a valid object.
    ObjectNode spec = policy.putObject("spec").put("failurePolicy", "Ignore");
    spec.set("matchConstraints", matchConstraints(model, List.copyOf(roots.keySet())));
    spec.set("matchConditions", conditions);
    add(new Program(types.rows(), roots), spec);
    if (CompactSize.of(policy) > ByteBudget.CLIENT_SIDE_APPLY.bytes()) {
      findings.accept(
          model
              .origin()
              .warning(
                  "policy.too-large",
                  "the policy is too large for plain kubectl apply; install it with --server-side"));
    }

    ObjectNode binding = document("ValidatingAdmissionPolicyBinding", model);
    binding
        .putObject("spec")
        .put("policyName", model.crdName())
        .putArray("validationActions")
        .add("Deny");
    return List.of(policy, binding);
  }

  private static ObjectNode document(String kind, Kind model) {
    ObjectNode document =
        JsonNodeFactory.instance
            .objectNode()
            .put("apiVersion", "admissionregistration.k8s.io/v1")
            .put("kind", kind);
    ObjectNode metadata = document.putObject("metadata").put("name", model.crdName());
    model.labels().forEach((key, value) -> metadata.withObjectProperty("labels").put(key, value));
    return document;
  }

  /** Each version is checked by its own schema, and the subresources are not named. */
  private static ObjectNode matchConstraints(Kind model, List<String> versions) {
    ObjectNode constraints = JsonNodeFactory.instance.objectNode().put("matchPolicy", "Exact");
    ObjectNode rule = constraints.putArray("resourceRules").addObject();
    rule.putArray("apiGroups").add(model.group());
    versions.forEach(rule.putArray("apiVersions")::add);
    rule.putArray("operations").add("CREATE").add("UPDATE");
    rule.putArray("resources").add(model.names().plural());
    return constraints;
  }

  private static void add(Program program, ObjectNode spec) {
    ArrayNode variables = spec.putArray("variables");
    program
        .variables()
        .forEach((name, code) -> variables.addObject().put("name", name).put("expression", code));
    ArrayNode validations = spec.putArray("validations");
    for (String name : program.faults()) {
      String faults = "variables." + name;
      validations
          .addObject()
          .put("expression", faults + ".all(level, size(level) == 0)")
          .put("message", "the object does not fit its schema")
          .put(
              "messageExpression",
              faults
                  + ".filter(level, size(level) > 0)[0].transformList(i, fault, i < "
                  + MOST_FAULTS_SHOWN
                  + ", string(fault)).join('; ').replace('\\n', ' ')");
    }
  }
}
