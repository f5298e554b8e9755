package dev.plumbline.controller.lint.output;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.LongSupplier;

/** A line on the terminal that counts the manifests of a run, once the run proves long. */
public final class Progress implements AutoCloseable {
  private static final long FIRST_AFTER = Duration.ofSeconds(1).toNanos();
  private static final long THEN_EVERY = Duration.ofMillis(100).toNanos();
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintWriter terminal;
  private final LongSupplier nanoClock;
  private long due;
  private int manifests;
  private boolean shown;

  public Progress(PrintWriter terminal, LongSupplier nanoClock) {
    this.terminal = terminal;
    this.nanoClock = nanoClock;
    due = nanoClock.getAsLong() + FIRST_AFTER;
  }

  public synchronized void countManifest() {
    manifests++;
    long now = nanoClock.getAsLong();
    if (now - due >= 0) {
      due = now + THEN_EVERY;
      shown = true;
      terminal.append(ERASE_LINE).append("Linting: " + manifests + " manifests so far").flush();
    }
  }

  @Override
  public synchronized void close() {
    if (shown) {
      terminal.append(ERASE_LINE).flush();
    }
  }
}
