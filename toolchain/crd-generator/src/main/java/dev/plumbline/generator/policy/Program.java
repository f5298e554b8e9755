package dev.plumbline.generator.policy;

import static java.util.stream.Collectors.joining;

import dev.plumbline.generator.policy.PolicyTypes.Row;
import dev.plumbline.schema.cel.CelText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The variables of a policy. CEL has no recursion, so the object is taken apart one level at a
 * time: each level maps the paths of its values to {@code [type number, value]}. The work thus
 * follows the size of the object, and the size of the policy that of the model.
 */
final class Program {
  /** A recursive type is followed this many objects and lists deep. */
  private static final int MOST_LEVELS = 40;

  /** The server's time to compile an expression grows faster than its length. */
  private static final int LONGEST_PART = 8000;

  /**
   * It passes over what is {@link PolicyTypes#IGNORED} (0), and over a null unless its field is
   * unknown (1).
   */
  private static final String NEXT_LEVEL =
      """
      variables.level%s.transformMapEntry(p, n,
        type(n[1]) == map ? n[1].transformMapEntry(k, v,
          k in variables.fields[n[0]] ? v != null
            : v != null ? variables.otherKeys[n[0]] != 0 : variables.otherKeys[n[0]] == 1,
          {p + '.' + k: [dyn(variables.fields[n[0]][?k].orValue(variables.otherKeys[n[0]])), v]})
        : type(n[1]) == list && variables.items[n[0]] != 0 ? n[1].transformMapEntry(i, v,
          {p + '[' + string(i) + ']': [dyn(variables.items[n[0]]), v]})
        : {})""";

  private static final String FAULTS =
      """
      variables.levels.map(level, level.transformMap(p, n, %s,
      [n[1]].map(v, %s)[0]
      ).transformList(p, m, m != '', (p == '' ? '' : p.substring(1) + ': ') + m))""";

  private final List<Row> rows;
  private final Map<String, String> variables = new LinkedHashMap<>();
  private final List<String> faults = new ArrayList<>();

  /**
   * @param roots the type of the object in each version
   */
  Program(List<Row> rows, Map<String, Integer> roots) {
    this.rows = rows;
    addTable("fields", row -> map(row.fields()));
    addTable("otherKeys", row -> String.valueOf(row.otherKeys()));
    addTable("items", row -> String.valueOf(row.items()));
    addLevels(roots);
    addChecks();
    addRules();
  }

  /** The expressions by name. Each uses only earlier ones. */
  Map<String, String> variables() {
    return variables;
  }

  /** The names of the variables that hold faults, as a list of messages for each level. */
  List<String> faults() {
    return faults;
  }

  private void addTable(String name, Function<Row, String> cell) {
    List<String> lists =
        parts(rows.stream().map(cell).toList()).stream()
            .map(
                cells ->
                    "[" + String.join(cells.get(0).startsWith("{") ? ",\n" : ", ", cells) + "]")
            .toList();
    if (lists.size() == 1) {
      variables.put(name, lists.get(0));
      return;
    }
    IntStream.range(0, lists.size()).forEach(i -> variables.put(name + i, lists.get(i)));
    variables.put(name, references(name, lists.size(), " + "));
  }

  private void addLevels(Map<String, Integer> roots) {
    variables.put("level0", "{'': [dyn(" + map(roots) + "[request.kind.version]), dyn(object)]}");
    int count = 1;
    for (Set<Integer> types = inside(roots.values());
        !types.isEmpty() && count <= MOST_LEVELS;
        types = inside(types)) {
      variables.put("level" + count, NEXT_LEVEL.formatted(count - 1));
      count++;
    }
    variables.put("levels", "[" + references("level", count, ", ") + "]");
  }

  private Set<Integer> inside(Collection<Integer> types) {
    Set<Integer> inside = new HashSet<>();
    for (int type : types) {
      Row row = rows.get(type);
      inside.addAll(row.fields().values());
      inside.add(row.otherKeys());
      inside.add(row.items());
    }
    inside.remove(PolicyTypes.IGNORED);
    return inside;
  }

  /** Many types have the same checks, so the checks have numbers of their own. */
  private void addChecks() {
    List<String> checks =
        rows.stream()
            .map(Row::fault)
            .filter(fault -> !fault.equals(PolicyTypes.NO_FAULT))
            .distinct()
            .toList();
    addTable("checks", row -> String.valueOf(checks.indexOf(row.fault())));
    int from = 0;
    for (List<String> part : parts(checks)) {
      int to = from + part.size();
      addFaults(
          "variables.checks[n[0]] >= " + from + " && variables.checks[n[0]] < " + to,
          "[variables.checks[n[0]]].map(c,\n" + choice(checks, from, to) + ")[0]");
      from = to;
    }
  }

  /** A binary search for the check numbered {@code c}. */
  private static String choice(List<String> checks, int from, int to) {
    if (to - from == 1) {
      return "(" + checks.get(from) + ")";
    }
    int middle = (from + to) / 2;
    return "(c < "
        + middle
        + " ? "
        + choice(checks, from, middle)
        + "\n: "
        + choice(checks, middle, to)
        + ")";
  }

  /** Each has a variable of its own, so that an error in one rule does not stop the others. */
  private void addRules() {
    Map<Check, List<Integer>> typesByRule = new LinkedHashMap<>();
    for (int type = 0; type < rows.size(); type++) {
      for (Check rule : rows.get(type).rules()) {
        typesByRule.computeIfAbsent(rule, each -> new ArrayList<>()).add(type);
      }
    }
    typesByRule.forEach(
        (rule, types) ->
            addFaults("n[0] in " + types + " && n[1] != null", Check.firstFault(List.of(rule))));
  }

  private void addFaults(String applies, String fault) {
    String name = "faults" + faults.size();
    faults.add(name);
    variables.put(name, FAULTS.formatted(applies, fault));
  }

  private static List<List<String>> parts(List<String> pieces) {
    List<List<String>> parts = new ArrayList<>();
    int length = 0;
    for (String piece : pieces) {
      if (parts.isEmpty() || length + piece.length() > LONGEST_PART) {
        parts.add(new ArrayList<>());
        length = 0;
      }
      parts.get(parts.size() - 1).add(piece);
      length += piece.length();
    }
    return parts;
  }

  private static String references(String stem, int count, String separator) {
    return IntStream.range(0, count)
        .mapToObj(i -> "dyn(variables." + stem + i + ")")
        .collect(joining(separator));
  }

  private static String map(Map<String, Integer> numbers) {
    return numbers.entrySet().stream()
        .map(entry -> CelText.string(entry.getKey()) + ": " + entry.getValue())
        .collect(joining(", ", "{", "}"));
  }
}
