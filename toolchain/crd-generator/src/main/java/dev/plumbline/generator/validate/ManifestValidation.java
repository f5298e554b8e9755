package dev.plumbline.generator.validate;

import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.finding.Location;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.validate.Options;
import dev.plumbline.schema.validate.Validator;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlFiles;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Validates the files that {@code crd.manifests} names. */
public final class ManifestValidation {
  private static final String RULE = "validate.input";

  /**
   * What a run found.
   *
   * @param checked how many documents were validated
   * @param skipped how many were of kinds without a schema
   */
  public record Outcome(List<Finding> findings, int checked, int skipped) {}

  private final Validator validator;
  private final Options options;
  private final List<Finding> findings = new ArrayList<>();
  private int checked;
  private int skipped;

  private ManifestValidation(TypeGraph graph, Options options) {

    this.validator = new Validator(graph);
    this.options = options;
  }

  /**
   * Validates every document, whatever is wrong with the others.
   *
   * @param names files, folders and globs, relative to {@code base}
   */
  public static Outcome validate(TypeGraph graph, Path base, List<String> names, Options options)
      throws IOException {
    ManifestValidation run = new ManifestValidation(graph, options);
    Set<Path> files = new LinkedHashSet<>();
    for (String name : names) {
      List<Path> found = find(base, name.replace(File.separatorChar, '/'));
      if (found.isEmpty()) {
        run.findings.add(
            Finding.error(RULE, new Location(name, 0, 0), "", "no YAML or JSON file is there"));
      }
      found.forEach(file -> files.add(file.normalize()));
    }
    for (Path file : files) {
      try (InputStream in = Files.newInputStream(file)) {
        YamlReader.stream(file.toString(), in, run::check, run.findings::add);
      }
    }
    return new Outcome(List.copyOf(run.findings), run.checked, run.skipped);
  }

  private static List<Path> find(Path base, String name) throws IOException {
    int wildcard = name.replace('?', '*').indexOf('*');
    int start = wildcard < 0 ? name.length() : name.lastIndexOf('/', wildcard) + 1;
    Path top = base.resolve(name.substring(0, start));
    if (!Files.isDirectory(top)) {
      return (wildcard < 0 && Files.exists(top)) ? List.of(top) : List.of();
    }
    // As in Maven and in editors, `**/` also stands for no folder at all.
    String glob =
        wildcard < 0
            ? "**"
            : name.substring(start).replaceAll("[\\[\\]{}]", "\\\\$0").replace("**/", "{**/,}");
    PathMatcher matcher = top.getFileSystem().getPathMatcher("glob:" + glob);
    return YamlFiles.under(top).stream()
        .filter(file -> matcher.matches(top.relativize(file)))
        .toList();
  }

  private void check(Document document) {
    if (validator.recognizes(document)) {
      checked++;
      findings.addAll(validator.validate(document, options).findings());
    } else {
      skipped++;
    }
  }
}
