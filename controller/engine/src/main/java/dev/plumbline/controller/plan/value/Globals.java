package dev.plumbline.controller.plan.value;

import dev.plumbline.controller.api.ArgoAnnotations;
import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.expr.TaggedText;
import dev.plumbline.controller.expr.WorkLimit;
import dev.plumbline.controller.plan.status.Node;
import dev.plumbline.controller.plan.status.NodeIds;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.plan.status.WorkflowDraft;
import dev.plumbline.controller.view.OutputsView;
import dev.plumbline.controller.view.ParameterView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowSpecView;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * The {@code workflow.*} variables. Those that change within a plan are read when they are used.
 */
public final class Globals {
  static final String OUTPUT_PARAMETER = "workflow.outputs.parameters.";
  private static final String OUTPUT_ARTIFACT = "workflow.outputs.artifacts.";

  private final WorkflowDraft draft;
  private final Scope scope;

  /** Takes the effective spec. */
  public Globals(WorkflowDraft draft, WorkflowSpecView spec, ParameterMaps maps) {
    this.draft = draft;
    Scope fixed =
        Scope.EMPTY.withNow(draft.now()).withValues(identity(spec)).withLookup(this::changing);
    this.scope = fixed.withValues(parameters(spec.arguments().parameters(), fixed, maps));
  }

  public Scope scope() {
    return scope;
  }

  /** Seconds with six decimals, as Argo's duration variables have them. */
  public static String seconds(Duration duration) {
    return String.format(Locale.ROOT, "%.6f", duration.toMillis() / 1000.0);
  }

  private Map<String, Object> identity(WorkflowSpecView spec) {
    Map<String, Object> values = new HashMap<>();
    values.put("workflow.name", draft.name());
    values.put("workflow.namespace", draft.namespace());
    values.put("workflow.uid", draft.uid());
    values.put("workflow.serviceAccountName", TaggedText.written(spec.serviceAccountName()));
    values.put("workflow.mainEntrypoint", TaggedText.written(spec.entrypoint()));
    spec.priorityJson().asStringOpt().ifPresent(value -> values.put("workflow.priority", value));
    putMap(values, "workflow.labels", draft.metadata().labels());
    putMap(values, "workflow.annotations", draft.metadata().annotations());
    draft
        .metadata()
        .annotationsJson()
        .path(ArgoAnnotations.SCHEDULED_TIME)
        .asStringOpt()
        .ifPresent(time -> values.put("workflow.scheduledTime", time));
    values.putAll(CreationTime.variables(draft.createdAt()));
    return values;
  }

  private static Map<String, Object> parameters(
      List<ParameterView> declared, Scope fixed, ParameterMaps maps) {
    Map<String, Object> values = new HashMap<>();
    for (ParameterView parameter : declared) {
      written(parameter)
          .ifPresent(value -> values.put("workflow.parameters." + parameter.name(), value));
    }
    Scope literal = fixed.withValues(values);
    ArrayNode list = Trees.array();
    for (ParameterView parameter : declared) {
      String name = parameter.name();
      JsonNode value =
          written(parameter)
              .or(() -> maps.valueOf(Resolve.tree(parameter.valueFromJson(), literal)))
              .orElseThrow(() -> new PlanError("spec.arguments." + name + ".value is required"));
      values.put("workflow.parameters." + name, value);
      list.add(ParameterView.create().setName(name).setValue(value).json());
    }
    putWhole(values, "workflow.parameters", TaggedText.json(list));
    return values;
  }

  private static Optional<JsonNode> written(ParameterView parameter) {
    return TaggedText.isData(parameter.valueJson())
        ? Optional.of(parameter.valueJson())
        : Trees.textIfSet(parameter.valueJson()).map(TaggedText::written);
  }

  private static void putMap(Map<String, Object> values, String name, Map<String, String> map) {
    ObjectNode sorted = Trees.object();
    new TreeMap<>(map).forEach(sorted::put);
    putWhole(values, name, sorted.toString());
    map.forEach((key, value) -> values.put(name + "." + key, value));
  }

  private static void putWhole(Map<String, Object> values, String name, Object json) {
    values.put(name, json);
    values.putIfAbsent(name + ".json", json);
  }

  private @Nullable Object changing(String name) {

    if (name.startsWith(OUTPUT_PARAMETER)) {
      ParameterView output =
          ParameterView.of(
              draft.globalOutput(
                  OutputsView.PARAMETERS, name.substring(OUTPUT_PARAMETER.length())));
      return Trees.textIfSet(output.valueJson()).orElse(null);
    }
    if (name.startsWith(OUTPUT_ARTIFACT)) {
      JsonNode output =
          draft.globalOutput(OutputsView.ARTIFACTS, name.substring(OUTPUT_ARTIFACT.length()));
      return output.isMissingNode() ? null : ArtifactReferences.asVariable(output);
    }
    return switch (name) {
      case "workflow.duration" -> seconds(Duration.between(draft.startedAt(), draft.finishedAt()));
      case "workflow.status" -> draft.status().phaseText();
      case "workflow.failures" -> failures();
      default -> null;
    };
  }

  /** Argo quotes the JSON once more, and exit handlers in use rely on that. */
  private String failures() {
    WorkLimit.spend(draft.nodes().all().size());
    ArrayNode failures = Trees.array();
    draft.nodes().all().stream()
        .filter(node -> node.phase().isFailure())
        .sorted(Comparator.comparing(Node::name))
        .forEach(node -> failures.add(failure(node)));
    return StringNode.valueOf(failures.isEmpty() ? "null" : failures.toString()).toString();
  }

  private ObjectNode failure(Node node) {
    return ArgoJson.tree(
        new Failure(
            node.view().displayName(),
            node.message(),
            NodeIds.templateName(node.view()),
            node.phase().text(),
            draft.podName(node),
            Trees.text(node.view().finishedAtJson())));
  }

  /** An entry of {@code workflow.failures}. */
  private record Failure(
      String displayName,
      String message,
      String templateName,
      String phase,
      String podName,
      String finishedAt) {}
}
