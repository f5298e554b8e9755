package dev.plumbline.controller.cli;

import dev.plumbline.controller.client.RequestRefused;
import dev.plumbline.controller.kube.Resource;
import dev.plumbline.controller.lint.run.Input;
import dev.plumbline.schema.finding.FieldPath;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.yaml.Document;
import dev.plumbline.schema.yaml.YamlFile;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the files that the arguments of a verb name. */
final class ManifestFiles {
  interface Parser {
    YamlFile read(String name, InputStream in) throws IOException;
  }

  private ManifestFiles() {}

  /** The documents of one kind, each with a tree of its own. Those of other kinds are named. */
  static List<Document> read(List<String> files, Resource wanted, PrintWriter notes) {
    List<Document> found = new ArrayList<>();
    for (String file : files) {
      YamlFile yaml = wellFormed(file, YamlReader::read);
      yaml.findings().forEach(notes::println);
      for (Document document : yaml.documents()) {
        if (document.kind().equals(wanted.kind())) {
          found.add(document.withRoot(document.root().deepCopy()));
        } else {
          String kind =
              document.kind().isEmpty() ? "a document with no kind" : "a " + document.kind();
          notes.println("plumbline: " + document.locate(FieldPath.ROOT) + ": skipped " + kind);
        }
      }
    }
    if (found.isEmpty()) {
      throw new RequestRefused("no " + wanted.kind() + " in " + String.join(", ", files));
    }
    return found;
  }

  /** A file, or standard input if the name is a dash. Its findings are at most warnings. */
  static YamlFile wellFormed(String file, Parser parser) {
    LogOptions.debug("reading {}", file);
    YamlFile yaml = parse(file, parser);
    if (yaml.hasErrors()) {
      throw new RequestRefused(
          String.join("\n", yaml.findings().stream().map(Finding::toString).toList()));
    }
    return yaml;
  }

  /** The documents of files and folders that the verb cannot run without. */
  static List<Document> readAll(List<String> arguments) throws IOException {
    List<Document> documents = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    for (Input input : Input.of(arguments, System.in)) {
      try (InputStream in = input.opener().open()) {
        YamlReader.stream(input.name(), in, documents::add, findings::add);
      }
    }
    failOnError(findings);
    return documents;
  }

  static void failOnError(List<Finding> findings) {
    for (Finding finding : findings) {
      if (finding.isError()) {
        throw new CommandFailure(finding.toString());
      }
    }
  }

  private static YamlFile parse(String file, Parser parser) {
    try {
      if (file.equals("-")) {
        return parser.read("<stdin>", System.in);
      }
      Path path = Path.of(file);
      if (!Files.exists(path) || Files.isDirectory(path)) {
        throw new CommandFailure(file + (Files.exists(path) ? " is a folder" : ": no such file"));
      }
      try (InputStream in = Files.newInputStream(path)) {
        return parser.read(file, in);
      }
    } catch (IOException e) {
      throw new CommandFailure("cannot read " + file + ": " + e, e);
    }
  }
}
