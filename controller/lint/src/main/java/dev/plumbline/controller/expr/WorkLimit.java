package dev.plumbline.controller.expr;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A limit on what all the expressions and tags of one thread may cost together. Each expression has
 * a limit of its own, but a manifest may hold thousands. It is kept by thread so that no way of
 * evaluating can miss it. Without an open limit, nothing is counted.
 */
public final class WorkLimit implements AutoCloseable {
  private static final ThreadLocal<@Nullable WorkLimit> CURRENT = new ThreadLocal<>();

  /** A parsed value takes far more memory than its text. */
  private static final int STEPS_PER_JSON_VALUE = 16;

  /** Reading the time costs more than most steps. */
  private static final int PAYMENTS_PER_READING = 64;

  private final @Nullable WorkLimit outer = CURRENT.get();
  private final long maxSteps;
  private final DoubleSupplier time;
  private final double maxTime;
  private long spent;
  private long payments;
  private double firstReading;

  private WorkLimit(long maxSteps, DoubleSupplier time, double maxTime) {
    this.maxSteps = maxSteps;
    this.time = time;
    this.maxTime = maxTime;
  }

  /** Not an {@link ExpressionException}, so that no fallback in a manifest can swallow it. */
  public static final class Exceeded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Exceeded(String excess) {
      super(
          "its placeholders, expressions, pods and referenced objects take " + excess,
          null,
          false,
          false);
    }
  }

  /** Puts a limit in force for this thread, until it is closed. */
  public static WorkLimit open(long maxSteps) {
    return open(maxSteps, () -> 0, 0);
  }

  /** The same with a limit on time, in any unit, for work that takes longer than its steps say. */
  public static WorkLimit open(long maxSteps, DoubleSupplier time, double maxTime) {
    WorkLimit limit = new WorkLimit(maxSteps, time, maxTime);
    CURRENT.set(limit);
    return limit;
  }

  /** Pays for steps of evaluation, or for as many characters of text. */
  public static void spend(long steps) {
    WorkLimit limit = CURRENT.get();
    if (limit != null) {
      limit.pay(steps);
    }
  }

  private void pay(long steps) {
    spent += steps;
    payments++;
    if (spent > maxSteps) {
      throw new Exceeded("more than " + maxSteps + " steps");
    }
    if (payments == PAYMENTS_PER_READING) {
      firstReading = time.getAsDouble();
    } else if (payments % PAYMENTS_PER_READING == 0
        && time.getAsDouble() - firstReading > maxTime) {
      throw new Exceeded("too long");
    }
  }

  /** Pays for the tree that a JSON text will become. */
  public static void spendOnJson(String json) {
    long values = 0;
    for (int i = 0; i < json.length(); i++) {
      char next = json.charAt(i);
      values += next == ',' || next == '[' || next == '{' ? 1 : 0;
    }
    spend(values * STEPS_PER_JSON_VALUE);
  }

  /** Starts to count from zero again. */
  public void reset() {
    spent = 0;
    payments = 0;
  }

  @Override
  public void close() {
    CURRENT.set(outer);
  }
}
