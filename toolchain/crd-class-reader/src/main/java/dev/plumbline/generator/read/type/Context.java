package dev.plumbline.generator.read.type;

import dev.plumbline.generator.read.added.AddedAnnotations;
import dev.plumbline.generator.read.binding.Introspector;
import dev.plumbline.generator.read.builtin.BuiltIns;
import dev.plumbline.generator.read.constraint.Constraints;
import dev.plumbline.generator.read.declared.AnnotationUses;
import dev.plumbline.generator.read.declared.TypeUse;
import dev.plumbline.generator.read.named.TypeTable;
import dev.plumbline.generator.read.settings.ModelSettings;
import dev.plumbline.generator.read.settings.Strictness;
import dev.plumbline.generator.read.source.ModelFaults;
import dev.plumbline.generator.read.source.Sources;
import dev.plumbline.generator.read.union.Merger;

/** What the readers of one model share. */
record Context(
    Introspector jackson,
    AddedAnnotations added,
    BuiltIns builtIns,
    Sources sources,
    ModelFaults faults,
    TypeTable table,
    Beans beans,
    Enums enums,
    Swaps swaps,
    Constraints constraints,
    Merger merger,
    DeclaredReading declaredReading,
    ModelSettings settings) {
  static Context of(
      Introspector jackson,
      AddedAnnotations added,
      BuiltIns builtIns,
      Sources sources,
      ModelFaults faults,
      ModelSettings settings) {
    DeclaredReading declaredReading =
        new DeclaredReading(
            () ->
                of(
                    jackson,
                    added,
                    builtIns,
                    sources,
                    new ModelFaults(),
                    settings.withStrictness(Strictness.DECLARED)));
    TypeTable table = new TypeTable();
    Enums enums = new Enums(jackson, sources, faults);
    return new Context(
        jackson,
        added,
        builtIns,
        sources,
        faults,
        table,
        new Beans(jackson, added, sources),
        enums,
        new Swaps(),
        new Constraints(
            table, faults, enums::values, settings.strictness(), declaredReading::hasPattern),
        new Merger(table, faults),
        declaredReading,
        settings);
  }

  AnnotationUses annotationsOfUseAndClass(TypeUse type) {
    return type.annotations().and(beans.annotations(type.raw()));
  }

  /** Whether the schemas check no more than those of fabric8's plugin. */
  boolean declaredOnly() {
    return settings.strictness() == Strictness.DECLARED;
  }
}
