package dev.plumbline.controller.lint.run;

import dev.plumbline.controller.api.ArgoLabels;
import dev.plumbline.controller.config.ConfigReader;
import dev.plumbline.controller.config.ConfigReading;
import dev.plumbline.controller.lint.LintContext;
import dev.plumbline.controller.lint.Linter;
import dev.plumbline.controller.lint.TemplateLookup;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.Source;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The check of one file. Documents are checked as they are read and then dropped. Those that turn
 * out to need another document are checked again in a second reading, once all files have had their
 * first.
 */
final class FileCheck {
  private final Input input;
  private final int number;
  private final LintRun.Settings settings;
  private final TemplateIndex templates;
  private final Runnable onManifest;

  /** By the document's place in the file; the reader's own findings come first. */
  private final Map<Integer, List<QuotedFinding>> findings = new ConcurrentSkipListMap<>();

  private final Set<Integer> referring = ConcurrentHashMap.newKeySet();
  private final Map<String, Integer> skipped = new HashMap<>(2);
  private int manifests;
  private @Nullable JsonNode ownDefaults;

  FileCheck(
      Input input,
      int number,
      LintRun.Settings settings,
      TemplateIndex templates,
      Runnable onManifest) {
    this.input = input;
    this.number = number;
    this.settings = settings;
    this.templates = templates;
    this.onManifest = onManifest;
  }

  long size() {
    return input.size();
  }

  int manifests() {
    return manifests;
  }

  Map<String, Integer> skipped() {
    return skipped;
  }

  List<QuotedFinding> findings() {
    return findings.values().stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(QuotedFinding::finding, Linter.FILE_ORDER))
        .toList();
  }

  void readFirst() {
    DocumentBatches batches = new DocumentBatches();
    read(
        batches,
        (document, place) -> {
          if (settings.schemaOnly() || !takeConfig(document, place)) {
            takeManifest(document, place, batches);
          }
        });
  }

  boolean needsSecondReading() {
    return ownDefaults != null || !referring.isEmpty();
  }

  void readAgain() {
    DocumentBatches batches = new DocumentBatches();
    read(
        batches,
        (document, place) -> {
          if (ownDefaults != null || referring.contains(place)) {
            linterFor(document)
                .ifPresent(
                    linter ->
                        batches.add(() -> lint(linter, document, place, lookupFor(document))));
          }
        });
  }

  private boolean takeConfig(Document document, int place) {
    if (!ConfigMaps.isControllerConfig(document)) {
      return false;
    }
    ConfigReading reading = ConfigReader.examine(document.root());
    ownDefaults = reading.config().workflowDefaults();
    keep(place, ConfigMaps.findings(document, reading), document.source());
    manifests++;
    return true;
  }

  private void takeManifest(Document document, int place, DocumentBatches batches) {
    if (!settings.schemaOnly()) {
      templates.offer(number, document);
    }
    Linter linter = linterFor(document).orElse(null);
    if (linter == null) {
      skipped.merge(document.kind(), 1, Integer::sum);
      return;
    }
    manifests++;
    TemplateLookup later =
        (clusterScope, name) -> {
          referring.add(place);
          return Optional.empty();
        };
    batches.add(() -> lint(linter, document, place, later));
    onManifest.run();
  }

  private Optional<Linter> linterFor(Document document) {
    boolean wanted = settings.kinds().isEmpty() || settings.kinds().contains(document.kind());
    return wanted ? settings.schemas().linterFor(document) : Optional.empty();
  }

  private TemplateLookup lookupFor(Document document) {
    String namespace = TemplateIndex.namespaceOf(document);
    return (clusterScope, name) ->
        templates
            .find(number, namespace, clusterScope, name)
            .or(() -> settings.environment().templatesFor(namespace).find(clusterScope, name));
  }

  private void lint(Linter linter, Document document, int place, TemplateLookup lookup) {
    if (settings.schemaOnly() || !Linter.hasRulesFor(document)) {
      keep(place, linter.checkSchema(document), document.source());
      return;
    }
    LintEnvironment environment = settings.environment();
    JsonNode defaults = ownDefaults;
    if (defaults == null) {
      defaults =
          environment.workflowDefaults(
              TemplateIndex.namespaceOf(document), ArgoLabels.instanceOf(document.root()));
    }
    LintContext context = new LintContext(defaults, lookup, environment.purpose());
    keep(place, linter.lint(document, context), document.source());
  }

  private void keep(int place, List<Finding> found, Source source) {
    if (found.isEmpty()) {
      findings.remove(place);
    } else {
      findings.put(place, QuotedFinding.all(found, source));
    }
  }

  private void read(DocumentBatches batches, ObjIntConsumer<Document> action) {
    List<Finding> ofReader = new ArrayList<>();
    int[] places = {0};
    Consumer<Document> each = document -> action.accept(document, places[0]++);
    try (InputStream in = input.opener().open()) {
      Source source = YamlReader.stream(input.name(), in, each, ofReader::add);
      batches.finish();
      keep(-1, ofReader, source);
    } catch (IOException e) {
      refuse("cannot read the file: " + e.getClass().getSimpleName().replace("Exception", ""));
    } catch (OutOfMemoryError exhausted) {
      refuse("the file is too large for this heap; give Java a larger one with -Xmx");
    }
  }

  private void refuse(String reason) {
    Finding finding =
        Finding.error("file.unreadable", new Location(input.name(), 0, 0), "", reason);
    findings.put(-1, List.of(new QuotedFinding(finding, "", 0)));
    referring.clear();
    ownDefaults = null;
  }
}
