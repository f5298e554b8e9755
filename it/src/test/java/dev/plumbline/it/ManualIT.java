package dev.plumbline.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.testcluster.host.Command;
import dev.plumbline.testcluster.host.Folders;
import dev.plumbline.testing.Repository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The README's snippets are those of the invoker project {@code minimal}, which Maven has built.
 */
class ManualIT {
  private final String readme = Folders.read(Repository.path("README.md"));
  private final List<Path> pages =
      Stream.of("docs", "docs/reference")
          .flatMap(folder -> Folders.list(Repository.path(folder)).stream())
          .filter(file -> file.toString().endsWith(".md"))
          .toList();

  @Test
  void theModelAndThePluginSnippetGiveWhatTheReadmeShows() {
    assertThat(built("src/main/java/example/Queue.java")).contains(blocks("java"));
    assertThat(built("pom.xml")).contains(blocks("xml"));
    assertThat(built("target/crd/crds/queues.example.com.yaml")).contains(blocks("yaml").get(0));
  }

  @Test
  void theLinterSaysWhatTheReadmeShows(@TempDir Path folder) {
    Folders.write(folder.resolve("etl.yaml"), rawBlocks("yaml").get(1));
    List<String> shown = rawBlocks("console").get(0).lines().toList();
    ProcessBuilder shell =
        new ProcessBuilder(
            "sh", "-c", shown.get(0).replace("$ ", "\"$0\"/"), Repository.root() + "");

    assertThat(Command.run(shell.directory(folder.toFile()), "").output()).contains(shown.get(1));
  }

  @Test
  void everyPageIsListedAndEveryLinkLeadsSomewhere() {
    assertThat(pages)
        .allSatisfy(
            page -> assertThat(readme).contains("(" + Repository.root().relativize(page) + ")"));
    Pattern link = Pattern.compile("]\\((?!https?:)([\\w./-]*)(?:#([\\w-]+))?\\)");
    List<Path> all = new ArrayList<>(pages);
    all.addAll(List.of(Repository.path("README.md"), Repository.path("CONTRIBUTING.md")));
    SoftAssertions softly = new SoftAssertions();
    for (Path page : all) {
      for (MatchResult found : link.matcher(Folders.read(page)).results().toList()) {
        Path target = found.group(1).isEmpty() ? page : page.resolveSibling(found.group(1));
        softly.assertThat(target).as("a link in %s", page).exists();
        if (found.group(2) != null && Files.exists(target)) {
          softly.assertThat(anchors(target)).as("a link in %s", page).contains(found.group(2));
        }
      }
    }
    softly.assertAll();
  }

  private static List<String> anchors(Path page) {
    return Folders.read(page)
        .lines()
        .filter(line -> line.matches("#+ .*"))
        .map(
            line -> line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
        .toList();
  }

  private List<String> blocks(String language) {
    return rawBlocks(language).stream().map(ManualIT::unindented).toList();
  }

  private List<String> rawBlocks(String language) {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(readme)
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private static String built(String path) {
    return unindented(Folders.read(Repository.path("it/target/invoker/minimal/" + path)));
  }

  private static String unindented(String text) {
    return text.lines().map(String::strip).collect(Collectors.joining("\n"));
  }
}
