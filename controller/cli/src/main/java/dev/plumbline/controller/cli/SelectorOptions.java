package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.Query;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.Key;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options with which the API server picks objects. */
final class SelectorOptions {
  @Option(
      names = {"-l", "--selector"},
      paramLabel = "LABELS",
      description = "Select objects by a label selector, such as team=sea,tier!=test.")
  private String labels = "";

  @Option(
      names = "--field-selector",
      paramLabel = "FIELDS",
      description = "Select objects by a field selector, such as metadata.name=build.")
  private String fields = "";

  boolean areGiven() {
    return !labels.isBlank() || !fields.isBlank();
  }

  Query query(boolean allNamespaces) {
    return new Query(allNamespaces, labels.isBlank() ? List.of() : List.of(labels), fields);
  }

  void requireChoice(ClientVerb verb, List<String> names) {
    if (names.isEmpty() && !areGiven()) {
      throw verb.misuse("name a workflow, or select some with -l or --field-selector");
    }
  }

  /** The workflows that are named, and those that are selected. */
  List<Key> workflows(ClientVerb verb, List<String> names) {
    requireChoice(verb, names);
    Stream<Key> named = names.stream().map(name -> verb.backend().key(Resource.WORKFLOW, name));
    List<Key> selected =
        areGiven() ? verb.backend().keys(Resource.WORKFLOW, query(false)) : List.of();
    return Stream.concat(named, selected.stream()).distinct().toList();
  }
}
