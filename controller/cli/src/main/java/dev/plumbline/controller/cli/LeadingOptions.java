package dev.plumbline.controller.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lets common options come before the verb, as in {@code plumbline -n dock cron list}. */
final class LeadingOptions {
  private static final Set<String> GROUPS =
      Set.of("node", "template", "cluster-template", "cron", "archive", "crd");
  private static final String LONG_NAMES =
      "--(namespace|kubeconfig|context|server|token|as|as-group|request-timeout|loglevel|log-format"
          + "|argo-server|argo-base-href|header)";
  private static final String WITH_NEXT_WORD = "-[nsH]|" + LONG_NAMES;
  private static final String IN_ONE_WORD =
      "-[nsH].+|-v|--verbose|(-[ek]|--secure|--insecure-skip-verify|--argo-http1)(=.*)?|"
          + LONG_NAMES
          + "=.*";

  private LeadingOptions() {}

  static String[] moveBehindVerb(String... arguments) {
    Deque<String> rest = new ArrayDeque<>(List.of(arguments));
    List<String> verb = new ArrayList<>();
    List<String> options = new ArrayList<>();
    while (!rest.isEmpty() && GROUPS.containsAll(verb)) {
      String word = rest.remove();
      if (word.matches(WITH_NEXT_WORD) && !rest.isEmpty()) {
        options.addAll(List.of(word, rest.remove()));
      } else {
        (word.matches(IN_ONE_WORD) ? options : verb).add(word);
      }
    }
    return Stream.of(verb, options, rest).flatMap(Collection::stream).toArray(String[]::new);
  }
}
