package dev.plumbline.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A page of {@code docs/reference}, which a test writes from the facts that the code holds. */
public final class GeneratedPage {
  private static final String HOW_TO_REWRITE = "mvn test -Dtest='*PageTest' -Drefresh";

  private GeneratedPage() {}

  /** Fails if the page is stale, or rewrites it if the system property {@code refresh} is set. */
  public static void check(String fileName, String markdown) throws IOException {
    Path page = Repository.path("docs/reference").resolve(fileName);
    String expected = "<!-- Generated from the code. Do not edit. -->\n" + markdown.strip() + "\n";
    if (Boolean.getBoolean("refresh")) {
      Files.createDirectories(page.getParent());
      Files.writeString(page, expected);
    }
    assertEquals(
        expected,
        Files.exists(page) ? Files.readString(page).replace("\r\n", "\n") : "",
        page + " is stale. To rewrite it, run in this module: " + HOW_TO_REWRITE);
  }

  /** The first two lines of a table. */
  public static String header(String... titles) {
    return row(titles) + "| --- ".repeat(titles.length) + "|\n";
  }

  /** One line of a table. */
  public static String row(String... cells) {
    return Arrays.stream(cells)
        .map(cell -> cell.strip().replaceAll("\\s+", " ").replace("|", "\\|"))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }
}
