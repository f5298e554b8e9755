package dev.plumbline.controller.plan.value;

import dev.plumbline.controller.api.ArgoJson;
import dev.plumbline.controller.expr.Scope;
import dev.plumbline.controller.expr.Tag;
import dev.plumbline.controller.expr.Tags;
import dev.plumbline.controller.plan.status.PlanError;
import dev.plumbline.controller.view.Trees;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/**
 * Substitution as the planner does it. A field is resolved when it is needed, with all variables at
 * once, so a fault in a part that never runs does no harm.
 */
public final class Resolve {
  private static final Set<String> CALL_NAMES = Set.of("steps.name", "tasks.name");

  private Resolve() {}

  public static JsonNode tree(JsonNode tree, Scope scope) {
    return Tags.substitute(tree, scope);
  }

  public static String text(String text, Scope scope) {
    return Tags.substitute(text, scope);
  }

  /** Resolves a field and binds it to its type in the model; empty if it is not set. */
  public static <T> Optional<T> as(Class<T> type, JsonNode field, Scope scope) {
    return field.isObject()
        ? Optional.of(ArgoJson.bind(tree(field, scope), type))
        : Optional.empty();
  }

  /** Resolves a part of a call. No later pass sees other calls, so a mention left is an error. */
  public static JsonNode inCall(JsonNode tree, Scope scope) {
    JsonNode resolved = tree(tree, scope);
    List<Tag> left = Tags.unresolved(resolved).stream().filter(Resolve::mentionsCall).toList();
    if (!left.isEmpty()) {
      // A tag that came in with a parameter's value may be meant for the called template.
      List<Tag> written = Tags.unresolved(tree);
      boolean nests = written.stream().anyMatch(Tag::isNested);
      Set<String> bodies = written.stream().map(Tag::body).collect(Collectors.toSet());
      for (Tag tag : left) {
        if (nests || bodies.contains(tag.body())) {
          throw new PlanError("failed to resolve " + tag + MissingOutputs.cause(tag.body(), scope));
        }
      }
    }
    return resolved;
  }

  /** A parameter's value as a string node, which keeps what is known of its tags. */
  static Optional<JsonNode> string(JsonNode value) {
    return value.isString() ? Optional.of(value) : Trees.textIfSet(value).map(StringNode::valueOf);
  }

  /** Reads a resolved int-or-string field. */
  public static long integer(String field, @Nullable Object value) {
    try {
      return Long.parseLong(String.valueOf(value).strip());
    } catch (NumberFormatException e) {
      throw new PlanError(field + " must be an integer, not '" + value + "'");
    }
  }

  private static boolean mentionsCall(Tag tag) {
    return tag.variables().stream()
        .anyMatch(
            name ->
                (name.startsWith("steps.") || name.startsWith("tasks."))
                    && !CALL_NAMES.contains(name));
  }
}
