package dev.plumbline.generator.generate;

import dev.plumbline.generator.fit.Cut;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the build says about cuts: one line for each CRD that has any. */
public final class CutSummary {
  private static final int NAMED_REGIONS = 6;

  private CutSummary() {}

  public static List<String> of(OutputKind output, List<Cut> cuts) {
    List<String> lines = new ArrayList<>();
    cuts.stream()
        .collect(Collectors.groupingBy(Cut::crdName, TreeMap::new, Collectors.toList()))
        .forEach(
            (crd, own) ->
                lines.add(
                    output.folder()
                        + "/"
                        + crd
                        + ".yaml stores but does not check "
                        + own.size()
                        + (own.size() == 1 ? " place" : " places")
                        + ", listed at its end, at or under "
                        + regions(own)));
    return lines;
  }

  /** The outermost regions, so that together they cover every cut. */
  private static String regions(List<Cut> cuts) {
    Map<String, Integer> counts = new TreeMap<>();
    cuts.stream()
        .map(Cut::region)
        .sorted(Comparator.comparing(String::length))
        .forEach(
            region ->
                counts.merge(
                    counts.keySet().stream()
                        .filter(outer -> encloses(outer, region))
                        .findFirst()
                        .orElse(region),
                    1,
                    Integer::sum));
    String named =
        counts.entrySet().stream()
            .limit(NAMED_REGIONS)
            .map(entry -> entry.getKey() + " (" + entry.getValue() + ")")
            .collect(Collectors.joining(", "));
    return counts.size() > NAMED_REGIONS
        ? named + " and " + (counts.size() - NAMED_REGIONS) + " more"
        : named;
  }

  private static boolean encloses(String outer, String inner) {
    return inner.startsWith(outer + ".") || inner.startsWith(outer + "[");
  }
}
