package dev.plumbline.controller.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.controller.convert.Conversion;
import dev.plumbline.controller.lint.run.Input;
import dev.plumbline.schema.yaml.YamlFile;
import dev.plumbline.schema.yaml.YamlReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code plumbline convert}. */
@Command(
    name = "convert",
    description =
        "Convert manifests to Argo 4, where mutex, semaphore and schedule are lists. Comments are kept.")
final class ConvertCommand implements Callable<Integer> {
  /** The values of {@code -o}. */
  enum Format {
    YAML,
    JSON
  }

  private static final String BYTE_ORDER_MARK = "\uFEFF";

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "The files or folders of manifests, or - for standard input.")
  private List<String> paths = List.of();

  @Option(
      names = {"-i", "--in-place"},
      description = "Rewrite the files instead of printing the result.")
  private boolean inPlace;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FORMAT",
      description =
          "The output format: yaml (the default) keeps the layout of the files, and json prints one document on each line.")
  private Format format = Format.YAML;

  @Spec private CommandSpec spec = CommandSpec.create();

  private String separator = "";

  @Override
  public Integer call() throws IOException {
    if (inPlace && (paths.contains("-") || format == Format.JSON)) {
      throw new ParameterException(
          spec.commandLine(), "--in-place goes with neither - nor -o json");
    }
    boolean failed = false;
    for (Input input : Input.of(paths, System.in)) {
      YamlFile file;
      try (InputStream in = input.opener().open()) {
        file = YamlReader.read(input.name(), in);
      }
      Conversion conversion = Conversion.of(file);
      if (!conversion.errors().isEmpty()) {
        conversion.errors().forEach(spec.commandLine().getErr()::println);
        failed = true;
      } else if (!inPlace) {
        print(conversion);
      } else if (!conversion.text().equals(file.source().text())) {
        replace(Path.of(input.name()).toRealPath(), conversion.text());
        spec.commandLine().getOut().println("converted " + input.name());
      }
    }
    return failed ? 1 : 0;
  }

  private void print(Conversion conversion) {
    PrintWriter out = spec.commandLine().getOut();
    if (format == Format.JSON) {
      conversion.documents().forEach(out::println);
    } else {
      out.print(separator + conversion.text());
      separator = conversion.text().endsWith("\n") ? "---\n" : "\n---\n";
    }
  }

  /** Writes a copy beside the file and moves it there, so that a failure leaves the file whole. */
  private static void replace(Path file, String text) throws IOException {
    boolean marked = new String(Files.readAllBytes(file), UTF_8).startsWith(BYTE_ORDER_MARK);
    Path copy = Files.createTempFile(file.getParent(), ".plumbline-", "");
    try {
      Files.copy(
          file, copy, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
      Files.writeString(copy, marked ? BYTE_ORDER_MARK + text : text);
      Files.move(copy, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new CommandFailure("cannot write " + file + ": " + e, e);
    } finally {
      Files.deleteIfExists(copy);
    }
  }
}
