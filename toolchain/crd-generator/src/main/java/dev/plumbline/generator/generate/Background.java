package dev.plumbline.generator.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs work on threads of its own, since a shared pool would outlive the build's step. */
final class Background {
  /** Fewer items are not worth a thread. */
  private static final int SMALLEST_SHARE = 10;

  private Background() {}

  static <T> CompletableFuture<T> start(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, work -> new Thread(work, "crd-output").start());
  }

  /** Maps the items in their order, with a share of them for each processor. */
  static <T, R> List<R> map(List<T> items, Function<T, R> function) {
    int share =
        Math.max(SMALLEST_SHARE, items.size() / Runtime.getRuntime().availableProcessors() + 1);
    List<CompletableFuture<List<R>>> others = new ArrayList<>();
    for (int from = share; from < items.size(); from += share) {
      List<T> part = items.subList(from, Math.min(items.size(), from + share));
      others.add(start(() -> part.stream().map(function).toList()));
    }
    List<R> results = new ArrayList<>(items.stream().limit(share).map(function).toList());
    others.forEach(part -> results.addAll(part.join()));
    return results;
  }
}
