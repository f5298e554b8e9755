package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.Query;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which objects the API server is asked to list. */
final class QueryOptions {
  @Option(
      names = {"-A", "--all-namespaces"},
      description = "Look in every namespace.")
  private boolean allNamespaces;

  @Mixin private final SelectorOptions selectors = new SelectorOptions();

  boolean allNamespaces() {
    return allNamespaces;
  }

  boolean hasSelectors() {
    return selectors.areGiven();
  }

  Query query() {
    return selectors.query(allNamespaces);
  }
}
