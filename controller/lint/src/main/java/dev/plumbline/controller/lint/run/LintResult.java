package dev.plumbline.controller.lint.run;

import java.util.List;
import java.util.Map;

/**
 * What a run found.
 *
 * @param findings by file, and within a file from top to bottom
 * @param skipped how many documents of each kind were not checked; the empty kind for those of none
 */
public record LintResult(
    List<QuotedFinding> findings, int files, int manifests, Map<String, Integer> skipped) {
  public long errors() {
    return findings.stream().filter(each -> each.finding().isError()).count();
  }
}
