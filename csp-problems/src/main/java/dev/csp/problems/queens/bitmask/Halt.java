package dev.csp.problems.queens.bitmask;

import java.util.function.BooleanSupplier;

/** Turns true for good once the caller asks to stop or the polling thread is interrupted. */
final class Halt implements BooleanSupplier {
  private final BooleanSupplier stop;
  private boolean halted;

  Halt(BooleanSupplier stop) {
    this.stop = stop;
  }

  @Override
  public boolean getAsBoolean() {
    halted = halted || Thread.currentThread().isInterrupted() || stop.getAsBoolean();
    return halted;
  }
}
