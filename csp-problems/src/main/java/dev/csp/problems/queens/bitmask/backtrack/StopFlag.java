package dev.csp.problems.queens.bitmask.backtrack;

import java.util.function.BooleanSupplier;

/** Turns true for good once the caller asks to stop or the polling thread is interrupted. */
public final class StopFlag implements BooleanSupplier {
  private final BooleanSupplier stop;
  private boolean halted;

  public StopFlag(BooleanSupplier stop) {
    this.stop = stop;
  }

  @Override
  public boolean getAsBoolean() {
    halted = halted || Thread.currentThread().isInterrupted() || stop.getAsBoolean();
    return halted;
  }
}
