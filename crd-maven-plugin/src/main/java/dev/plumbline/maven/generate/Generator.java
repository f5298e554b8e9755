package dev.plumbline.maven.generate;

import dev.plumbline.maven.emit.JsonSchemaFiles;
import dev.plumbline.maven.emit.JsonText;
import dev.plumbline.maven.emit.OpenApiDocument;
import dev.plumbline.maven.fit.Budget;
import dev.plumbline.maven.fit.Cut;
import dev.plumbline.maven.fit.Minimal;
import dev.plumbline.maven.reference.Reference;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.GraphJson;
import dev.plumbline.schema.graph.Kind;
import dev.plumbline.schema.graph.TypeGraph;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** Makes the wanted outputs of a graph, and finds what the API server would refuse in them. */
public final class Generator {
  private final TypeGraph graph;
  private final Set<OutputKind> wanted;
  private final SortedMap<String, String> files = new TreeMap<>();
  private final Map<OutputKind, List<Cut>> cuts = new EnumMap<>(OutputKind.class);
  private final Set<Finding> findings = new LinkedHashSet<>();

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

  private void run() {
    // Loading the parser takes as long as all the rest, so it runs beside it.
    CompletableFuture<List<Finding>> readBack =
        wanted.contains(OutputKind.OPENAPI)
            ? openApi()
            : CompletableFuture.completedFuture(List.of());
    boolean reference = wanted.contains(OutputKind.REFERENCE);
    if (reference || wanted.contains(OutputKind.CRDS_FULL)) {
      validatingCrds(OutputKind.CRDS_FULL, Budget.SERVER_SIDE_APPLY);
    }
    // Fitting checks the model, so one set is fitted even if none is wanted.
    if (reference || wanted.contains(OutputKind.CRDS) || cuts.isEmpty()) {
      validatingCrds(OutputKind.CRDS, Budget.CLIENT_SIDE_APPLY);
    }
    if (wanted.contains(OutputKind.CRDS_MINIMAL)) {
      add(
          OutputKind.CRDS_MINIMAL,
          CrdFolder.of(
              graph.kinds().stream().map(kind -> Minimal.of(graph, kind)).toList(), List.of()));
    }
    if (wanted.contains(OutputKind.JSONSCHEMA)) {
      JsonSchemaFiles.of(graph)
          .forEach((name, schema) -> add(OutputKind.JSONSCHEMA, Map.of(name, JsonText.of(schema))));
    }
    if (reference) {
      Map<String, List<Cut>> cutsByFolder = new TreeMap<>();
      cuts.forEach((set, own) -> cutsByFolder.put(set.folder(), own));
      add(OutputKind.REFERENCE, Reference.of(graph, cutsByFolder));
    }
    if (wanted.contains(OutputKind.GRAPH)) {
      add(OutputKind.GRAPH, Map.of("graph.json", JsonText.of(GraphJson.write(graph))));
    }
    List<Finding> unreadable = readBack.join();
    // After a fault in the model, what the parser says is only its echo.
    if (findings.stream().noneMatch(Finding::isError)) {
      findings.addAll(unreadable);
    }
  }

  private void validatingCrds(OutputKind output, Budget budget) {
    List<Kind> kinds = new ArrayList<>();
    List<Cut> allCuts = new ArrayList<>();
    for (Kind kind : graph.kinds()) {
      CheckedCrd crd = CheckedCrd.of(graph, kind, budget);
      kinds.add(crd.kind());
      allCuts.addAll(crd.cuts());
      findings.addAll(crd.findings());
    }
    cuts.put(output, allCuts);
    if (wanted.contains(output)) {
      add(output, CrdFolder.of(kinds, allCuts));
    }
  }

  private CompletableFuture<List<Finding>> openApi() {
    Map<String, String> documents = new TreeMap<>();
    documents.put("swagger.json", JsonText.of(OpenApiDocument.swagger(graph)));
    documents.put("openapi.json", JsonText.of(OpenApiDocument.openApi3(graph)));
    add(OutputKind.OPENAPI, documents);
    return CompletableFuture.supplyAsync(
        () -> ReadBack.of(documents), task -> new Thread(task, "crd-read-back").start());
  }

  private void add(OutputKind output, Map<String, String> folder) {
    folder.forEach((name, text) -> files.put(output.folder() + "/" + name, text));
  }
}
