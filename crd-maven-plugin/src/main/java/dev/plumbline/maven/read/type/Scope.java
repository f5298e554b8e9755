package dev.plumbline.maven.read.type;

import dev.plumbline.maven.read.constraint.Placeholder;
import dev.plumbline.maven.read.declared.Mark;
import dev.plumbline.maven.read.declared.Marks;
import dev.plumbline.maven.read.declared.Vocabulary;
import dev.plumbline.schema.cel.CelNames;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the declarations above a value say about it. A class is read once for each scope.
 *
 * @param celWords the words of the CEL rules that reach this value; empty if none does
 * @param optional fields that need not be set, as dotted paths from this value
 * @param ignored fields of this very object that Jackson skips
 */
record Scope(
    Placeholder placeholder,
    List<Swap> swaps,
    Set<String> celWords,
    List<String> optional,
    List<String> ignored,
    Set<Flag> flags) {
  static final Scope TOP =
      new Scope(Placeholder.NONE, List.of(), Set.of(), List.of(), List.of(), Set.of());

  enum Flag {
    /** Under the status, which the operator writes. */
    IN_STATUS,
    /** Under a list or map, where the cost of a CEL rule is multiplied. */
    REPEATED,
    /** This very object keeps unknown fields. */
    OPEN
  }

  boolean is(Flag flag) {
    return flags.contains(flag);
  }

  Scope with(Flag flag) {
    return new Scope(placeholder, swaps, celWords, optional, ignored, flagsWith(flag, true));
  }

  Scope without(Flag flag) {
    return new Scope(placeholder, swaps, celWords, optional, ignored, flagsWith(flag, false));
  }

  Scope withSwaps(List<Swap> newSwaps) {
    return new Scope(placeholder, newSwaps, celWords, optional, ignored, flags);
  }

  boolean readByCel() {
    return !celWords.isEmpty();
  }

  /** The scope of a field of this object. */
  Scope field(String name) {
    List<String> below =
        optional.isEmpty()
            ? optional
            : optional.stream()
                .filter(path -> path.startsWith(name + "."))
                .map(path -> path.substring(name.length() + 1))
                .toList();
    boolean named =
        readByCel()
            && (celWords.contains(name)
                || CelNames.escape(name).filter(celWords::contains).isPresent());
    return new Scope(
        placeholder,
        swaps,
        named ? celWords : Set.of(),
        below,
        List.of(),
        flagsWith(Flag.OPEN, false));
  }

  /** The scope of a value that has these annotations. */
  Scope under(Marks marks) {
    if (marks.list().isEmpty()) {
      return this;
    }
    Scope scope =
        new Scope(
            placeholderUnder(marks),
            swaps,
            wordsUnder(marks),
            both(optional, marks.texts(Vocabulary.OURS + "OptionalFields")),
            ignored,
            flags);
    return marks.has(Vocabulary.FABRIC8_CRD + "PreserveUnknownFields")
        ? scope.with(Flag.OPEN)
        : scope;
  }

  Scope ignoring(List<String> fields) {
    return new Scope(placeholder, swaps, celWords, optional, both(ignored, fields), flags);
  }

  /** What tells this scope from the top one, for the names of variants. */
  List<String> labels() {
    List<String> labels = new ArrayList<>();
    if (placeholder.regex() != null) {
      labels.add("WithPlaceholders");
    }
    if (!optional.isEmpty()) {
      labels.add("Optional_" + String.join("_", optional));
    }
    if (!ignored.isEmpty()) {
      labels.add("Without_" + String.join("_", ignored));
    }
    if (!swaps.isEmpty()) {
      labels.add("Swapped");
    }
    if (readByCel()) {
      labels.add("InRule");
    }
    if (is(Flag.OPEN)) {
      labels.add("Open");
    }
    if (is(Flag.IN_STATUS)) {
      labels.add("InStatus");
    }
    return labels;
  }

  private Placeholder placeholderUnder(Marks marks) {
    if (marks.has(Vocabulary.OURS + "Literal")) {
      return Placeholder.NONE;
    }
    return marks
        .first(Vocabulary.OURS + "Placeholders")
        .map(mark -> new Placeholder(mark.text("value")))
        .orElse(placeholder);
  }

  private Set<String> wordsUnder(Marks marks) {
    Set<String> words = new HashSet<>(celWords);
    for (Mark rule : marks.all(Vocabulary.FABRIC8 + "ValidationRule")) {
      words.addAll(
          List.of((rule.text("value") + " " + rule.text("messageExpression")).split("\\W+")));
    }
    if (marks.has(Vocabulary.OURS + "Immutable")) {
      words.add("self");
    }
    return words;
  }

  private Set<Flag> flagsWith(Flag flag, boolean set) {
    if (is(flag) == set) {
      return flags;
    }
    Set<Flag> changed = EnumSet.noneOf(Flag.class);
    changed.addAll(flags);
    if (set) {
      changed.add(flag);
    } else {
      changed.remove(flag);
    }
    return changed;
  }

  private static List<String> both(List<String> some, List<String> more) {
    return more.isEmpty()
        ? some
        : Stream.concat(some.stream(), more.stream()).distinct().sorted().toList();
  }
}
