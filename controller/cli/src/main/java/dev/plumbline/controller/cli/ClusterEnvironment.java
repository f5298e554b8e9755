package dev.plumbline.controller.cli;

import com.google.common.base.Suppliers;
import dev.plumbline.controller.backend.Backend;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.TemplateLookup;
import dev.plumbline.controller.lint.run.LintEnvironment;
import dev.plumbline.runtime.kube.Key;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The defaults and templates of a cluster, each fetched once and only when needed. */
final class ClusterEnvironment implements LintEnvironment {
  private final Supplier<Backend> backend;
  private final Map<List<Object>, Optional<JsonNode>> templates = new ConcurrentHashMap<>();
  private final Map<List<String>, JsonNode> defaults = new ConcurrentHashMap<>();
  private final @Nullable JsonNode givenDefaults;

  ClusterEnvironment(Supplier<Backend> connector, @Nullable JsonNode givenDefaults) {
    this.backend = Suppliers.memoize(connector::get);
    this.givenDefaults = givenDefaults;
  }

  @Override
  public JsonNode workflowDefaults(String namespace, String instanceId) {
    if (givenDefaults != null) {
      return givenDefaults;
    }
    return defaults.computeIfAbsent(
        List.of(namespace, instanceId),
        unused -> backend.get().workflowDefaults(orUsual(namespace), instanceId));
  }

  @Override
  public TemplateLookup templatesFor(String namespace) {
    return (clusterScope, name) ->
        templates.computeIfAbsent(
            List.of(namespace, clusterScope, name),
            unused -> template(orUsual(namespace), clusterScope, name));
  }

  @Override
  public LintContext.Purpose purpose() {
    return LintContext.Purpose.ONLINE;
  }

  private Optional<JsonNode> template(String namespace, boolean clusterScope, String name) {

    return backend
        .get()
        .find(Resource.ofTemplate(clusterScope), new Key(clusterScope ? "" : namespace, name))
        .map(JsonNode.class::cast);
  }

  private String orUsual(String namespace) {
    return namespace.isEmpty() ? backend.get().namespace() : namespace;
  }
}
