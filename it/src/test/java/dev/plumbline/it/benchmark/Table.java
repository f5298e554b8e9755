package dev.plumbline.it.benchmark;

/** The results. Each row is also printed when it is known, as a full run is long. */
final class Table {
  private final StringBuilder rows =
      new StringBuilder(
          "| Work | Plumbline | Beside | Ratio | Target |\n| --- | --- | --- | --- | --- |\n");

  void compare(String work, Samples ours, String peer, Samples theirs, double mostRatio) {
    double ratio = ours.median() / theirs.median();
    row(
        work,
        ours.toString(),
        peer + ": " + theirs,
        Samples.rounded(ratio),
        target(ratio, mostRatio, ""));
  }

  /** A comparison that has no target. */
  void beside(String work, Samples ours, String peer, Samples theirs) {
    row(
        work,
        ours.toString(),
        peer + ": " + theirs,
        Samples.rounded(ours.median() / theirs.median()),
        "");
  }

  void limit(String work, Samples ours, double most, String unit) {
    row(work, ours.toString(), "", "", target(ours.median(), most, " " + unit));
  }

  /** A limit that every sample must keep. */
  void worst(String work, Samples ours, double most, String unit) {
    row(work, ours.toString(), "", "", target(ours.max(), most, " " + unit));
  }

  /** Ten times the work may take twelve times as much. */
  void growth(String work, Samples large, Samples small) {
    compare(work, large, "a tenth of it", small, 12);
  }

  private static String target(double value, double most, String unit) {
    return "at most "
        + Double.toString(most).replaceFirst("\\.0$", "")
        + unit
        + (value <= most ? ": met" : ": **missed**");
  }

  private void row(String... cells) {
    String row = "| " + String.join(" | ", cells) + " |\n";
    System.err.print(row);
    rows.append(row);
  }

  @Override
  public String toString() {
    return rows.toString();
  }
}
