package dev.plumbline.controller.lint.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One run of the linter over files, on all cores and in bounded memory. */
public final class LintRun {
  /** Files above this size are read one at a time, since each may fill much of the heap. */
  private static final long LARGE_FILE = 1 << 20;

  /**
   * How to check.
   *
   * @param kinds those to check; empty for all
   */
  public record Settings(
      Schemas schemas, Set<String> kinds, boolean schemaOnly, LintEnvironment environment) {}

  private LintRun() {}

  /** Lints the inputs. {@code onManifest} is told of each manifest, from any thread. */
  public static LintResult lint(List<Input> inputs, Settings settings, Runnable onManifest) {
    TemplateIndex templates = new TemplateIndex(inputs.stream().mapToLong(Input::size).sum());
    List<FileCheck> files = new ArrayList<>();
    for (Input input : inputs) {
      files.add(new FileCheck(input, files.size(), settings, templates, onManifest));
    }
    forEach(files, FileCheck::readFirst);
    forEach(files.stream().filter(FileCheck::needsSecondReading).toList(), FileCheck::readAgain);
    List<QuotedFinding> findings = new ArrayList<>();
    Map<String, Integer> skipped = new TreeMap<>();
    int manifests = 0;
    for (FileCheck file : files) {
      findings.addAll(file.findings());
      file.skipped().forEach((kind, count) -> skipped.merge(kind, count, Integer::sum));
      manifests += file.manifests();
    }
    return new LintResult(findings, files.size(), manifests, skipped);
  }

  private static void forEach(List<FileCheck> files, Consumer<FileCheck> reading) {
    files.parallelStream().filter(file -> file.size() <= LARGE_FILE).forEach(reading);
    files.stream().filter(file -> file.size() > LARGE_FILE).forEach(reading);
  }
}
