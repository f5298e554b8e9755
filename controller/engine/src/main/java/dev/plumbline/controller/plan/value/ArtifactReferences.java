package dev.plumbline.controller.plan.value;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.expr.Expression;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.expr.Tag;
import dev.plumbline.controller.expr.TaggedText;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.feature.ArtifactSupport;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.view.ArtifactView;
import dev.plumbline.controller.view.Trees;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Follows {@code from} and {@code fromExpression} to where an artifact is stored. */
final class ArtifactReferences {

  private ArtifactReferences() {}

  /** An artifact as a variable holds it. */
  static Object asVariable(JsonNode artifact) {
    return ArgoJson.bind(artifact, Map.class);
  }

  /** The stored artifact that an argument or a template's output points to, if there is one. */
  static Optional<ArtifactView> source(ArtifactView pointer, Scope scope) {
    JsonNode subPath = Resolve.inCall(pointer.subPathJson(), scope);
    String from = pointer.from();
    String expression = pointer.fromExpression();
    if (from.isEmpty() && expression.isEmpty()) {
      return Optional.of(ArtifactView.of(Resolve.inCall(pointer.json(), scope)))
          .filter(ArtifactSupport::hasAddress);
    }
    Optional<JsonNode> found =
        from.isEmpty()
            ? Optional.of(Expression.parse(Resolve.text(expression, scope)).json(scope))
            : named(from, scope);
    return found
        .map(TaggedText::data)
        .map(ArtifactView::of)
        .filter(ArtifactSupport::hasAddress)
        .map(artifact -> descend(artifact, subPath));
  }

  /** A declared input or output, with the location of its source in place of its own. */
  static ArtifactView relocate(ArtifactView declared, ArtifactView from) {
    JsonNode source = from.json();
    ObjectNode artifact =
        declared.shallowCopy().removeFrom().removeFromExpression().removeSubPath().jsonObject();
    ArtifactSupport.locationType(declared.json()).ifPresent(artifact::remove);
    ArtifactSupport.locationType(source).ifPresent(type -> artifact.set(type, source.path(type)));
    // How it was packed tells how to unpack it, unless the receiver says otherwise.
    for (String field :
        List.of(ArtifactView.SUB_PATH, ArtifactView.ARCHIVE, ArtifactView.OPTIONAL)) {
      if (source.hasNonNull(field) && !artifact.hasNonNull(field)) {
        artifact.set(field, source.path(field));
      }
    }
    return ArtifactView.of(artifact);
  }

  static PlanError missing(ArtifactView pointer, Scope scope) {
    String from = pointer.hasFrom() ? pointer.from() : pointer.fromExpression();
    String reason =
        from.isEmpty()
            ? "its location is empty"
            : "unable to resolve " + from + MissingOutputs.cause(from, scope);
    return new PlanError("artifact '" + pointer.name() + "': " + reason);
  }

  private static Optional<JsonNode> named(String from, Scope scope) {
    String text = from;
    for (Tag inner : Tags.find(from).stream().filter(Tag::isNested).toList()) {
      String written = from.substring(inner.start(), inner.end());
      text = text.replace(written, Tags.substitute(written, scope));
    }
    Tag tag =
        Tags.only(text)
            .orElseThrow(
                () -> new PlanError("from must be one {{placeholder}}, not '" + from + "'"));
    if (tag.isExpression()) {
      return Optional.of(Expression.parse(tag.body()).json(scope));
    }
    return scope
        .text(tag.body())
        .filter(json -> json.startsWith("{"))
        .map(ArgoJson.mapper()::readTree);
  }

  private static ArtifactView descend(ArtifactView artifact, JsonNode subPath) {
    if (Trees.text(subPath).isEmpty()) {
      return artifact;
    }
    String above = artifact.subPath();
    JsonNode joined =
        StringNode.valueOf((above.isEmpty() ? "" : above + "/") + Trees.text(subPath));
    return artifact
        .shallowCopy()
        .setSubPath(TaggedText.withOnlyTags(joined, Tags.unresolved(subPath)));
  }
}
