package dev.plumbline.generator;

import dev.plumbline.generator.generate.Generated;
import dev.plumbline.generator.generate.Generator;
import dev.plumbline.generator.generate.OutputKind;
import dev.plumbline.generator.generate.VersionDifferences;
import dev.plumbline.generator.generate.WarmUp;
import dev.plumbline.generator.output.OutputTree;
import dev.plumbline.schema.finding.Finding;
import dev.plumbline.schema.graph.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The outputs that a request asks for: made in memory, then compared with the disk. */
record GeneratedTree(GeneratorRequest request) {
  Path directory() {
    return request.path(Setting.OUTPUT_DIRECTORY).orElse(request.buildDirectory().resolve("crd"));
  }

  Set<OutputKind> outputs() {
    Set<OutputKind> chosen = EnumSet.noneOf(OutputKind.class);
    for (String name : request.list(Setting.OUTPUTS)) {
      if (name.equals(OutputKind.DEFAULT)) {
        chosen.addAll(OutputKind.defaults());
      } else {
        chosen.add(OutputKind.named(name).orElseThrow(() -> unknownOutput(name)));
      }
    }
    return chosen.isEmpty() ? OutputKind.defaults() : chosen;
  }

  private static InvalidSetting unknownOutput(String name) {
    return new InvalidSetting(
        "crd.outputs names \""
            + name
            + "\", but the outputs are "
            + Arrays.stream(OutputKind.values())
                .map(OutputKind::folder)
                .collect(Collectors.joining(", "))
            + " and "
            + OutputKind.DEFAULT);
  }

  /** Reports the faults of reading and of generating together, so that one run shows them all. */
  Generated make(RunReport report) throws IOException {
    Set<OutputKind> outputs = outputs();
    WarmUp.start(outputs);
    ModelSource source = new ModelSource(request);
    Reading whole = source.read();
    Set<OutputKind> wanted = whole.hasErrors() ? Set.of() : outputs;
    Generated first = Generator.generate(whole.graph(), wanted);
    List<Finding> refused = first.findings().stream().filter(UnseenRules::isAboutRule).toList();
    Reading reading =
        refused.isEmpty() ? whole : UnseenRules.leaveOut(whole, refused, source.declared().graph());
    Generated generated = refused.isEmpty() ? first : Generator.generate(reading.graph(), wanted);

    List<Finding> findings = new ArrayList<>(reading.findings());
    generated.findings().stream()
        .filter(
            finding -> reading.findings().stream().noneMatch(earlier -> repeats(finding, earlier)))
        .forEach(findings::add);
    findings.addAll(VersionDifferences.in(reading.graph()));
    findings.sort(
        Comparator.comparing((Finding finding) -> finding.at().file())
            .thenComparingInt(finding -> finding.at().line()));
    report.add(findings);
    if (reading.graph().kinds().isEmpty() && !reading.hasErrors()) {
      reportNoResource(report);
    }
    return generated;
  }

  /** Many modules of a build have none, so it is a fault only if the user said where to look. */
  private void reportNoResource(RunReport report) {
    if (Stream.of(
            Setting.FROM,
            Setting.CLASSES_TO_SCAN,
            Setting.SCAN_DEPENDENCIES,
            Setting.CUSTOM_RESOURCE_CLASSES)
        .allMatch(setting -> request.list(setting).isEmpty())) {
      report.note("No custom resource in this module, so there is nothing to generate");
    } else {
      report.warning(
          "model.empty",
          "found no custom resource, so there is nothing to generate. One is a class that extends CustomResource and has @Group and @Version");
    }
  }

  private static boolean repeats(Finding finding, Finding earlier) {
    return earlier.isError()
        && earlier.at().equals(finding.at())
        && earlier.path().equals(finding.path());
  }

  OutputTree onDisk(Generated generated) throws IOException {
    Set<OutputKind> chosen = outputs();
    return new OutputTree(
        directory(),
        directory().resolve(OutputTree.FILE_LIST),
        generated.files(),
        path ->
            request.deletesOtherOutputs()
                || chosen.stream().anyMatch(output -> path.startsWith(output.folder() + "/")));
  }
}
