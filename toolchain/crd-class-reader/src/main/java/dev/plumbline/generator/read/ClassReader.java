package dev.plumbline.generator.read;

import dev.plumbline.generator.read.added.AddedAnnotations;
import dev.plumbline.generator.read.binding.Introspector;
import dev.plumbline.generator.read.builtin.BuiltIns;
import dev.plumbline.generator.read.kotlin.KotlinClasses;
import dev.plumbline.generator.read.settings.ModelSettings;
import dev.plumbline.generator.read.settings.Strictness;
import dev.plumbline.generator.read.source.ModelFaults;
import dev.plumbline.generator.read.source.Sources;
import dev.plumbline.generator.read.type.TypeReader;
import dev.plumbline.schema.finding.Origin;
import dev.plumbline.schema.graph.Reading;
import dev.plumbline.schema.graph.TypeGraph;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the custom resources of a compiled model. Calls share no state. */
public final class ClassReader {
  private static final TypeGraph EMPTY = new TypeGraph(List.of(), Map.of());

  private ClassReader() {}

  /** The graph of the model and all its faults. A bad model never makes this throw. */
  public static Reading read(ClassInput input) {
    ModelFaults faults = new ModelFaults();
    try {
      Set<Path> classpath = new LinkedHashSet<>(input.scanned());
      classpath.addAll(input.classpath());
      Set<String> candidates = RootScan.candidates(input.scanned());
      try (ModelLoader loader = ModelLoader.of(classpath);
          ClassPreloader unused = new ClassPreloader(candidates, loader);
          Sources sources = new Sources(input.sourceRoots(), input.sourceEncoding())) {
        List<Class<?>> roots = roots(candidates, input.filter(), loader, sources, faults);
        return sources.complete(
            roots.isEmpty() ? EMPTY : graph(roots, input, loader, sources, faults), faults);
      }
    } catch (IOException | UncheckedIOException e) {
      faults.error(Origin.NONE, "model.unreadable", "cannot read " + e.getMessage());
    } catch (ProjectJackson.Unusable e) {
      faults.error(Origin.NONE, "model.mapper", String.valueOf(e.getMessage()));
    } catch (ReflectiveOperationException | LinkageError e) {
      faults.unloadable(Origin.NONE, e);
    } catch (StackOverflowError e) {
      faults.error(
          Origin.NONE,
          "model.type",
          "the classes nest too deeply for the stack; add -Xss16m to MAVEN_OPTS");
    }
    return new Reading(EMPTY, faults.all());
  }

  private static TypeGraph graph(
      List<Class<?>> roots,
      ClassInput input,
      ModelLoader loader,
      Sources sources,
      ModelFaults faults)
      throws IOException, ReflectiveOperationException {
    BuiltIns builtIns = BuiltIns.load(input.kubernetesOpenApi());
    ModelSettings settings = input.settings();
    KotlinClasses kotlin = new KotlinClasses();
    Introspector jackson = ProjectJackson.start(loader, settings, kotlin);
    AddedAnnotations added =
        new AddedAnnotations(
            jackson,
            kotlin,
            settings.overrides(),
            settings.strictness() == Strictness.FULL,
            faults);
    TypeReader types = new TypeReader(jackson, added, builtIns, sources, faults, settings);
    ConversionReader conversions = new ConversionReader(settings.conversion(), faults);
    TypeGraph graph = new KindReader(types, conversions, sources, faults).read(roots);
    added.reportUnusedOverrides();
    conversions.reportUnusedSettings();
    for (String artifact : loader.missingAnnotations()) {
      faults.warning(
          Origin.NONE,
          "model.missing-annotations",
          "the model has annotations that are not on the class path, so they have no effect; add "
              + artifact
              + " with scope provided");
    }
    return graph;
  }

  private static List<Class<?>> roots(
      Set<String> candidates,
      ClassInput.RootFilter filter,
      ClassLoader loader,
      Sources sources,
      ModelFaults faults) {
    List<Class<?>> roots = new ArrayList<>();
    for (String name : candidates) {
      try {
        Class<?> type = Class.forName(name, false, loader);
        if (Root.isWanted(type, filter, sources, faults)) {
          roots.add(type);
        }
      } catch (ClassNotFoundException | LinkageError e) {
        faults.unloadable(new Origin(Origin.NONE.at(), name), e);
      }
    }
    return roots;
  }
}
