package dev.plumbline.controller.lint.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/** Lets another core check a file's documents while this one reads on, with few held in memory. */
final class DocumentBatches {
  private static final int SIZE = 64;

  private List<Runnable> filling = new ArrayList<>();
  private @Nullable ForkJoinTask<?> running;

  void add(Runnable job) {
    filling.add(job);
    if (filling.size() == SIZE) {
      List<Runnable> full = filling;
      filling = new ArrayList<>();
      awaitRunning();
      running = ForkJoinTask.adapt(() -> full.parallelStream().forEach(Runnable::run)).fork();
    }
  }

  /** Returns when every job is done. */
  void finish() {
    filling.forEach(Runnable::run);
    awaitRunning();
  }

  private void awaitRunning() {
    if (running != null) {
      running.join();
    }
  }
}
