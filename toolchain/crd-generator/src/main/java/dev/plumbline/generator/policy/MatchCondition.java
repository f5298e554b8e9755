package dev.plumbline.generator.policy;

import dev.plumbline.schema.cel.CelText;
import dev.plumbline.schema.graph.Shape;
import dev.plumbline.schema.graph.TypeGraph;
import dev.plumbline.schema.graph.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The quick test that spares most requests the policy: the object uses a gap, and has changed. */
final class MatchCondition {
  private static final int DEEPEST = 16;
  private static final int LONGEST = 12_000;

  /** From this many fields on, it is quicker to go through the keys that an object has. */
  private static final int MANY_FIELDS = 4;

  private MatchCondition() {}

  static String of(TypeGraph graph, Gap root) {
    Operand object = Operand.of(graph, "dyn(object)", root.use());
    String uses = uses(root, object, DEEPEST);
    for (int depth = DEEPEST - 1; uses.length() > LONGEST; depth--) {
      uses = uses(root, object, depth);
    }
    return Cel.and(uses, Cel.or("oldObject == null", changed(root)));
  }

  /** Takes any value at the last depth to use the gaps below it. */
  private static String uses(Gap gap, Operand value, int depth) {
    if (gap.isHere() || depth == 0) {
      return Cel.TRUE;
    }
    Gap each = gap.each();
    if (each != null) {
      String inItem = uses(each, value.each(), depth - 1);
      return inItem.equals(Cel.TRUE) ? inItem : value.loop("exists", inItem);
    }
    List<String> whole = new ArrayList<>();
    List<String> terms = new ArrayList<>();
    gap.fields()
        .forEach(
            (name, field) -> {
              String inField = uses(field, value.storedField(name), depth - 1);
              if (inField.equals(Cel.TRUE)) {
                whole.add(name);
              } else {
                terms.add(Cel.and(value.has(name), inField));
              }
            });
    if (whole.size() >= MANY_FIELDS) {
      terms.add(0, value.code() + ".exists(k, k in " + CelText.list(whole) + ")");
    } else {
      terms.addAll(0, whole.stream().map(value::has).toList());
    }
    return Cel.or(terms);
  }

  private static String changed(Gap root) {
    Collection<String> checked =
        root.isHere() && root.use().shape() instanceof Shape.Struct struct
            ? struct.fields().keySet()
            : root.fields().keySet();
    return Cel.or(
        checked.stream()
            .filter(name -> !Version.SERVER_FIELDS.contains(name))
            .map(
                name ->
                    "dyn(object)[?%1$s] != dyn(oldObject)[?%1$s]".formatted(CelText.string(name)))
            .toList());
  }
}
