package dev.plumbline.it.benchmark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the groups of benchmarks named in its argument, and prints a Markdown table. */
public final class Benchmarks {
  /** One group, which adds its rows to the table. */
  interface Group {
    void run(Table table) throws Exception;
  }

  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    Map<String, Group> groups = new LinkedHashMap<>();
    groups.put("plugin", PluginBenchmarks::run);
    groups.put("gradle", GradleBenchmarks::run);
    groups.put("lint", LintBenchmarks::run);
    groups.put("editor", EditorBenchmarks::run);
    groups.put("validator", ValidatorBenchmark::run);
    groups.put("policies", PolicyBenchmarks::run);
    groups.put("controller", ControllerBenchmarks::beside);
    groups.put("planner", PlannerBenchmark::run);
    groups.put("scale", ControllerBenchmarks::atScale);
    groups.put("server", ServerBenchmarks::run);
    groups.put("ui", PageBenchmarks::run);
    groups.put("chain", ControllerBenchmarks::ofChains);
    groups.put("isolation-work", IsolationBenchmarks::ofWork);
    groups.put("isolation-memory", IsolationBenchmarks::ofMemory);
    groups.put("isolation-actions", IsolationBenchmarks::ofActions);
    List<String> wanted =
        arguments[0].equals("all")
            ? List.copyOf(groups.keySet())
            : List.of(arguments[0].split(","));
    if (!groups.keySet().containsAll(wanted)) {
      System.err.println("The benchmarks are " + groups.keySet());
      System.exit(2);
    }
    Table table = new Table();
    for (String name : wanted) {
      groups.get(name).run(table);
    }
    System.out.println(table);
    System.exit(0);
  }
}
