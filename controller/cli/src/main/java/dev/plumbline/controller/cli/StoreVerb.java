package dev.plumbline.controller.cli;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import dev.plumbline.controller.client.SubmitOverrides;
import dev.plumbline.controller.view.AnyResourceView;
import dev.plumbline.controller.view.ObjectMetaView;
import dev.plumbline.controller.view.Trees;
import dev.plumbline.controller.view.WorkflowStepView;
import dev.plumbline.controller.view.WorkflowView;
import dev.plumbline.runtime.kube.Key;
import dev.plumbline.schema.yaml.Document;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A verb that lints the templates or schedules in files and stores them. */
abstract class StoreVerb extends DefinitionVerb {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "The files of manifests, or - for standard input.")
  private List<String> files = new ArrayList<>();

  @Mixin private final LintOptions lint = new LintOptions();
  @Mixin private final OutputOption output = new OutputOption();

  abstract ObjectNode store(ObjectNode object);

  /** Applies the verb's options to the objects. */
  void adjust(List<ObjectNode> objects) {}

  @Override
  final void run() {
    List<Document> documents = ManifestFiles.read(files, resource(), err());
    List<ObjectNode> objects = documents.stream().map(each -> each.root().asObject()).toList();
    adjust(objects);
    objects.forEach(object -> backend().withNamespaceAndInstance(resource(), object));
    lint.require(this, documents);
    IdentityHashMap<ObjectNode, ObjectNode> stored = new IdentityHashMap<>();
    forEach(calledFirst(objects), object -> stored.put(object, store(object)));
    objects.stream()
        .filter(stored::containsKey)
        .forEach(each -> show(Objects.requireNonNull(stored.get(each)), output));
  }

  /** The server lints each template by itself, and then needs those that it calls. */
  private static List<ObjectNode> calledFirst(List<ObjectNode> objects) {
    MutableGraph<Integer> calls = GraphBuilder.directed().allowsSelfLoops(true).build();
    ListMultimap<String, Integer> places = ArrayListMultimap.create();
    List<Integer> all = IntStream.range(0, objects.size()).boxed().toList();
    all.forEach(place -> places.put(Key.of(objects.get(place)).name(), place));
    for (int place : all) {
      calls.addNode(place);
      for (JsonNode reference : objects.get(place).findValues(WorkflowStepView.TEMPLATE_REF)) {
        places.get(Trees.name(reference)).forEach(called -> calls.putEdge(place, called));
      }
    }
    return Streams.stream(Traverser.forGraph(calls).depthFirstPostOrder(all))
        .map(objects::get)
        .toList();
  }

  @Command(
      name = "create",
      description = "Lint the objects of this kind in files, and create them.")
  static class Create extends StoreVerb {
    @Override
    final ObjectNode store(ObjectNode object) {
      return backend().create(resource(), object, false);
    }
  }

  @Command(
      name = "update",
      description = "Lint the objects of this kind in files, and update them in the cluster.")
  static class Update extends StoreVerb {
    @Override
    final ObjectNode store(ObjectNode object) {
      return backend().edit(resource(), Key.of(object), stored -> replace(stored, object));
    }

    /** The status and what controllers keep in the metadata stay. */
    private static ObjectNode replace(ObjectNode stored, ObjectNode wanted) {
      for (String field : List.of(ObjectMetaView.LABELS, ObjectMetaView.ANNOTATIONS)) {
        if (AnyResourceView.of(wanted).metadataJson().path(field) instanceof ObjectNode given) {
          SubmitOverrides.metadata(stored, field).setAll(given);
        }
      }
      return stored.set(WorkflowView.SPEC, wanted.get(WorkflowView.SPEC));
    }
  }
}
