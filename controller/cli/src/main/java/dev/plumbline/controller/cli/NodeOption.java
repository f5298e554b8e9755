package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.NodeSelector;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --node-field-selector}. */
final class NodeOption {
  @Option(
      names = "--node-field-selector",
      paramLabel = "SELECTOR",
      converter = Converters.Nodes.class,
      description = "Select only the nodes whose fields match, such as displayName=approve.")
  private @Nullable NodeSelector selector;

  @Nullable NodeSelector selector() {
    return selector;
  }
}
