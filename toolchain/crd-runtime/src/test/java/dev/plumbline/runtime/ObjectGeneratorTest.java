package dev.plumbline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.schema.graph.GraphJson;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ObjectGeneratorTest {
  private static final String CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: knots.example.test}
      spec:
        group: example.test
        scope: Cluster
        names: {kind: Knot, plural: knots}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                code: {type: string, pattern: '^[A-F]{3}-\\d+$', maxLength: 6}
                colour: {type: string, enum: [red, green]}
                tied: {type: string, format: date-time}
                turns: {type: integer, minimum: 5000, maximum: 6000, multipleOf: 7}
                share: {type: number, minimum: 0, exclusiveMinimum: true, maximum: 1}
                port: {x-kubernetes-int-or-string: true}
                ends: {type: array, minItems: 2, x-kubernetes-list-type: set, items: {type: string}}
                notes: {type: object, additionalProperties: {type: boolean}}
                free: {type: object, x-kubernetes-preserve-unknown-fields: true}
                inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                either:
                  type: object
                  properties: {a: {type: string}, b: {type: string}}
                  oneOf: [{required: [a]}, {required: [b]}]
                range:
                  type: object
                  required: [low, high]
                  properties: {low: {type: integer}, high: {type: integer}}
                  x-kubernetes-validations: [{rule: self.low < self.high}]
                secret: {type: string, x-kubernetes-validations: [{rule: "self == 'open sesame'"}]}
      """;

  @Test
  void fillsEveryFieldWithValidValuesOrSaysWhichItCannot(@TempDir Path folder) {
    TypeGraph graph = Queues.read(Folders.write(folder.resolve("knots.yaml"), CRD));
    ObjectGenerator generator = new ObjectGenerator(graph, new Random(1));

    List<JsonNode> objects = valid(graph, graph.kinds().get(0), generator, 50);

    assertThat(objects.stream().flatMap(object -> object.propertyNames().stream()))
        .contains("code", "colour", "tied", "turns", "share", "port", "ends", "notes", "free")
        .contains("inner", "either", "range");
    assertThat(generator.neverFilled()).containsExactly("secret");
    assertThat(valid(graph, graph.kinds().get(0), new ObjectGenerator(graph, new Random(1)), 50))
        .isEqualTo(objects);
  }

  @Test
  void copesWithALargeRecursiveModel() throws IOException {
    TypeGraph graph =
        GraphJson.read(Files.newInputStream(Repository.path("generated/graph/graph.json")));
    ObjectGenerator generator = new ObjectGenerator(graph, new Random(1));

    for (Kind kind : graph.kinds()) {
      assertThat(valid(graph, kind, generator, 5)).as(kind.crdName()).isNotEmpty();
    }
  }

  private static List<JsonNode> valid(
      TypeGraph graph, Kind kind, ObjectGenerator generator, int count) {
    StoredObjects stored = new StoredObjects(graph);
    return IntStream.range(0, count)
        .mapToObj(i -> generator.object(kind, kind.versions().get(0)))
        .flatMap(object -> object.stream().map(stored::wellFormed))
        .toList();
  }
}
