package dev.plumbline.controller.cli;

import static dev.plumbline.controller.cli.Invocation.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void everyVerbAtAnyDepthHasHelpAndTheVersion() {
    Invocation version = run("--version");
    List<String> verbs = verbsBelow("").toList();

    assertThat(version.out()).startsWith("plumbline ").hasLineCount(1);
    assertThat(run("version", "--short")).isEqualTo(version);
    assertThat(run("version").out()).startsWith(version.out()).contains("argoproj.io/v1alpha1");
    assertThat(verbs).contains("lint", "controller", "node set", "cron lint", "cron backfill");
    assertThat(verbs)
        .allSatisfy(
            verb -> {
              Invocation help = ask(verb, "--help");
              assertThat(help.exitCode()).isZero();
              assertThat(help.out()).contains("Usage: plumbline " + verb + " ");
              assertThat(run(("help " + verb).split(" ")).out()).isEqualTo(help.out());
              assertThat(ask(verb, "--version")).isEqualTo(version);
              if (!help.out().contains("Commands:") && !verb.equals("help")) {
                assertThat(ask("--loglevel=info " + verb, "--help")).isEqualTo(help);
              }
            });
  }

  @Test
  void completionKnowsNestedVerbsAndOptions() {
    Invocation script = run("completion", "bash");

    assertThat(script.exitCode()).isZero();
    assertThat(script.out()).contains("_picocli_plumbline_cron_backfill", "--node-field-selector");
  }

  /** Those that a verb's help lists, and theirs. */
  private static Stream<String> verbsBelow(String verb) {
    return ask(verb, "--help")
        .out()
        .lines()
        .dropWhile(line -> !line.equals("Commands:"))
        .filter(line -> line.matches("  \\S.*"))
        .map(line -> (verb + " " + line.strip().split(" ", 2)[0]).strip())
        .flatMap(below -> Stream.concat(Stream.of(below), verbsBelow(below)));
  }

  private static Invocation ask(String verb, String flag) {
    return run((verb + " " + flag).strip().split(" "));
  }
}
