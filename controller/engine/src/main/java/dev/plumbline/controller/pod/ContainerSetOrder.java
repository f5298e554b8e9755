package dev.plumbline.controller.pod;

import dev.plumbline.controller.expr.GoDurations;
import dev.plumbline.controller.view.ContainerNodeView;
import dev.plumbline.controller.view.ContainerSetRetryStrategyView;
import dev.plumbline.controller.view.ContainerSetTemplateView;
import dev.plumbline.controller.view.ContainerView;
import dev.plumbline.controller.view.Trees;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes the containers of a containerSet wait for their dependencies. Wrappers do it among
 * themselves. Where either side has no known command, the dependency becomes an init container.
 */
final class ContainerSetOrder {
  private final Map<String, List<String>> dependencies = new LinkedHashMap<>();
  private final Set<String> early = new LinkedHashSet<>();
  private final ContainerSetTemplateView set;
  private final PodDraft draft;
  private final CommandWrapper wrapper;

  private ContainerSetOrder(ContainerSetTemplateView set, PodDraft draft, CommandWrapper wrapper) {
    this.set = set;
    this.draft = draft;
    this.wrapper = wrapper;
    for (ContainerNodeView member : set.containers()) {
      dependencies.put(member.name(), member.dependencies());
    }
  }

  static void arrange(ContainerSetTemplateView set, PodDraft draft, CommandWrapper wrapper) {
    ContainerSetOrder order = new ContainerSetOrder(set, draft, wrapper);
    order.moveUnwrappableAhead();
    order.wrapTheRest();
    if (set.hasRetryStrategy()) {
      order.retry(set.retryStrategy());
    }
  }

  private void moveUnwrappableAhead() {
    dependencies.forEach(
        (name, needed) ->
            needed.stream()
                .filter(other -> !wrapper.canWrap(name) || !wrapper.canWrap(other))
                .forEach(other -> runEarly(other, new HashSet<>())));
    if (!early.isEmpty() && draft.containers().size() > set.containers().size()) {
      throw needsCommand("dependencies in a containerSet with sidecars");
    }
    for (String name : early) {
      ContainerView container = draft.container(name);
      draft.containers().removeIf(each -> Trees.name(each).equals(name));

      draft.initContainers().add(container.json());
    }
  }

  private void runEarly(String name, Set<String> waiting) {
    if (early.contains(name)) {
      return;
    }
    if (!waiting.add(name)) {
      throw new PodRefusal("container \"" + name + "\" of the containerSet depends on itself");
    }
    dependencies.getOrDefault(name, List.of()).forEach(other -> runEarly(other, waiting));
    early.add(name);
  }

  private void wrapTheRest() {
    dependencies.forEach(
        (name, needed) -> {
          for (String other : needed) {
            if (!early.contains(other)) {
              wrapper.wrap(other);
              wrapper.wrap(name, "--after", other);
            }
          }
        });
  }

  /** As in Argo, {@code retries} is the number of attempts. */
  private void retry(ContainerSetRetryStrategyView strategy) {
    long attempts = PodFields.count("containerSet.retryStrategy.retries", strategy.retries());
    String pause = strategy.duration();
    long millis = pause.isEmpty() ? 0 : GoDurations.parse(pause).toMillis();
    for (String name : dependencies.keySet()) {
      if (!wrapper.canWrap(name)) {
        throw needsCommand("containerSet.retryStrategy");
      }
      wrapper.wrap(name, "--retries", Long.toString(Math.max(0, attempts - 1)));
      wrapper.wrap(name, "--pause", BigDecimal.valueOf(millis, 3).toPlainString());
    }
  }

  private PodRefusal needsCommand(String feature) {
    List<String> unknown =
        dependencies.keySet().stream().filter(name -> !wrapper.canWrap(name)).toList();
    return PodRefusal.needsCommand(feature, unknown);
  }
}
