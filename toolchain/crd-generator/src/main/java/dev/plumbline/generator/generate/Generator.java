package dev.plumbline.generator.generate;

import dev.plumbline.generator.emit.JsonSchemaFiles;
import dev.plumbline.generator.emit.JsonText;
import dev.plumbline.generator.emit.OpenApiDocument;
import dev.plumbline.generator.fit.ByteBudget;
import dev.plumbline.generator.fit.ByteCosts;
import dev.plumbline.generator.fit.Cut;
import dev.plumbline.generator.fit.MinimalSchemas;
import dev.plumbline.generator.reference.Reference;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.GraphJson;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Makes the wanted outputs of a graph, and finds what the API server would refuse in them. */
public final class Generator {

  private record StartedPart(OutputKind output, CompletableFuture<Map<String, String>> files) {}

  private final TypeGraph graph;
  private final Set<OutputKind> wanted;
  private final SortedMap<String, String> files = new TreeMap<>();
  private final Map<OutputKind, List<Cut>> cuts = new EnumMap<>(OutputKind.class);
  private final Set<Finding> findings = new LinkedHashSet<>();
  private final List<StartedPart> started = new ArrayList<>();

  private Generator(TypeGraph graph, Set<OutputKind> wanted) {
    this.graph = graph;
    this.wanted = wanted;
  }

  public static Generated generate(TypeGraph graph, Set<OutputKind> wanted) {
    Generator generator = new Generator(graph, wanted);
    if (!graph.kinds().isEmpty()) {
      generator.run();
    }
    return new Generated(generator.files, generator.cuts, List.copyOf(generator.findings));
  }

  /** The outputs that need only the graph are made while the CRDs are fitted and checked. */
  private void run() {
    start(OutputKind.OPENAPI, () -> json("openapi.json", OpenApiDocument.openApi3(graph)));
    start(OutputKind.OPENAPI, () -> json("swagger.json", OpenApiDocument.swagger(graph)));
    start(OutputKind.JSONSCHEMA, this::jsonSchemas);
    start(OutputKind.GRAPH, () -> json("graph.json", GraphJson.write(graph)));
    validatingCrds();
    otherOutputs();
    operatorOutputs();
    started.forEach(part -> add(part.output(), part.files().join()));
  }

  private void start(OutputKind output, Supplier<Map<String, String>> files) {
    if (wanted.contains(output)) {
      started.add(new StartedPart(output, Background.start(files)));
    }
  }

  private static Map<String, String> json(String name, JsonNode content) {
    return Map.of(name, JsonText.of(content));
  }

  private Map<String, String> jsonSchemas() {
    Map<String, String> texts = new HashMap<>();
    JsonSchemaFiles.of(graph).forEach((name, schema) -> texts.put(name, JsonText.of(schema)));
    return texts;
  }

  /** Fitting checks the model, so one set is fitted even if none is wanted. */
  private void validatingCrds() {
    ByteCosts costs = new ByteCosts(graph, new CrdSizes());
    CrdFolders folders = new CrdFolders();
    boolean reference = wanted.contains(OutputKind.REFERENCE);
    boolean full = reference || wanted.contains(OutputKind.CRDS_FULL);
    boolean policies = wanted.contains(OutputKind.POLICIES);
    if (full && !reference && !policies && !wanted.contains(OutputKind.CRDS)) {
      add(
          OutputKind.CRDS_FULL,
          CrdSet.of(costs, graph.kinds(), ByteBudget.SERVER_SIDE_APPLY),
          folders);
      return;
    }
    CrdSet plain = CrdSet.of(costs, graph.kinds(), ByteBudget.CLIENT_SIDE_APPLY);
    add(OutputKind.CRDS, plain, folders);
    if (policies) {
      add(OutputKind.POLICIES, CrdFolders.policies(graph, plain, findings::add));
    }
    if (full) {
      add(
          OutputKind.CRDS_FULL,
          plain.widened(costs, graph.kinds(), ByteBudget.SERVER_SIDE_APPLY),
          folders);
    }
  }

  private void otherOutputs() {
    if (wanted.contains(OutputKind.CRDS_MINIMAL)) {
      add(
          OutputKind.CRDS_MINIMAL,
          CrdFolders.minimal(
              graph.kinds().stream().map(kind -> MinimalSchemas.of(graph, kind)).toList()));
    }
    if (wanted.contains(OutputKind.REFERENCE)) {
      Map<String, List<Cut>> cutsByFolder = new TreeMap<>();
      cuts.forEach((set, own) -> cutsByFolder.put(set.folder(), own));
      add(OutputKind.REFERENCE, Reference.of(graph, cutsByFolder));
    }
  }

  /** What ships with an operator, beside its CRDs. These need CRDs that the server would take. */
  private void operatorOutputs() {
    if (findings.stream().anyMatch(Finding::isError)) {
      return;
    }
    if (wanted.contains(OutputKind.HELM)) {
      ByteCosts costs = new ByteCosts(graph, new CrdSizes());
      add(
          OutputKind.HELM,
          HelmChart.files(costs, graph.kinds(), HelmChart.RELEASE_BYTES, findings::add));
    }
    if (wanted.contains(OutputKind.RBAC)) {
      add(OutputKind.RBAC, ClusterRoles.files(graph.kinds()));
    }
    if (wanted.contains(OutputKind.SAMPLES)) {
      add(OutputKind.SAMPLES, new SampleManifests(graph).files(findings::add));
    }
  }

  private void add(OutputKind output, CrdSet set, CrdFolders folders) {
    cuts.put(output, set.cuts());
    findings.addAll(set.findings());
    if (wanted.contains(output)) {
      add(output, folders.validating(set));
    }
  }

  private void add(OutputKind output, Map<String, String> folder) {
    folder.forEach((name, text) -> files.put(output.folder() + "/" + name, text));
  }
}
