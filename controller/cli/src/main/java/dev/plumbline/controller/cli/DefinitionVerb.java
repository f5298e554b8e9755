package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.Query;
import dev.plumbline.controller.display.DefinitionDisplay;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.runtime.kube.Key;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import tools.jackson.databind.node.ObjectNode;

/** A verb below {@code template}, {@code cluster-template} or {@code cron}. */
abstract class DefinitionVerb extends ClientVerb {
  @ParentCommand private @Nullable DefinitionGroup group;

  final Resource resource() {
    return Objects.requireNonNull(group).resource();
  }

  final DefinitionDisplay display() {
    return Objects.requireNonNull(group).display();
  }

  final void show(ObjectNode object, OutputOption output) {
    output.print(out(), object, () -> display().summary(object, Instant.now()));
  }

  @Command(name = "get", description = "Show objects of this kind by name.")
  static final class Get extends DefinitionVerb {
    @Parameters(paramLabel = "NAME", arity = "1..*", description = "The names of the objects.")
    private List<String> names = new ArrayList<>();

    @Mixin private final OutputOption output = new OutputOption();

    @Override
    void run() {
      forEach(names, name -> show(backend().require(resource(), name), output));
    }
  }

  @Command(name = "list", description = "List the objects of this kind.")
  static final class ListAll extends DefinitionVerb {

    @Mixin private final TableOptions table = new TableOptions();

    @Mixin private final QueryOptions scope = new QueryOptions();
    @Mixin private final OutputOption output = new OutputOption();

    @Override
    void run() {
      List<ObjectNode> objects = new ArrayList<>();
      backend().list(resource(), scope.query(), objects::add);
      out().print(output.format().renderAll(objects, () -> table(objects)));
    }

    private String table(List<ObjectNode> objects) {
      Instant now = Instant.now();
      return table.render(
          row("NAMESPACE", display().header()),
          objects.stream()
              .map(each -> row(Key.of(each).namespace(), display().cells(each, now)))
              .toList());
    }

    private List<String> row(String namespace, List<String> cells) {
      return scope.allNamespaces()
          ? Stream.concat(Stream.of(namespace), cells.stream()).toList()
          : cells;
    }
  }

  @Command(name = "delete", description = "Delete objects of this kind.")
  static final class Delete extends DefinitionVerb {
    @Parameters(paramLabel = "NAME", description = "The names of the objects.")
    private List<String> names = new ArrayList<>();

    @Option(
        names = "--all",
        description =
            "Delete every object of this kind in the namespace, or in the cluster for cluster templates.")
    private boolean all;

    @Override
    void run() {
      if (names.isEmpty() != all) {
        throw misuse("give either names or --all");
      }
      List<String> chosen =
          all ? backend().keys(resource(), Query.ALL).stream().map(Key::name).toList() : names;
      forEach(chosen, this::delete);
    }

    private void delete(String name) {
      backend().delete(resource(), backend().require(resource(), name), false);
      out().println(resource().kind() + " '" + name + "' deleted");
    }
  }
}
