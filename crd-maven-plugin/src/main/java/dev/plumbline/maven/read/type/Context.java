package dev.plumbline.maven.read.type;

import dev.plumbline.maven.read.binding.Introspector;
import dev.plumbline.maven.read.builtin.BuiltIns;
import dev.plumbline.maven.read.constraint.Constraints;
import dev.plumbline.maven.read.named.TypeTable;
import dev.plumbline.maven.read.source.Faults;
import dev.plumbline.maven.read.source.Sources;
import dev.plumbline.maven.read.union.Merger;

/** What the readers of one model share. */
record Context(
    Introspector jackson,
    BuiltIns builtIns,
    Sources sources,
    Faults faults,
    TypeTable table,
    Beans beans,
    Enums enums,
    Swaps swaps,
    Constraints constraints,
    Merger merger) {
  static Context of(Introspector jackson, BuiltIns builtIns, Sources sources, Faults faults) {
    TypeTable table = new TypeTable();
    Enums enums = new Enums(jackson, sources, faults);
    return new Context(
        jackson,
        builtIns,
        sources,
        faults,
        table,
        new Beans(jackson, sources),
        enums,
        new Swaps(),
        new Constraints(table, faults, enums::values),
        new Merger(table, faults));
  }
}
