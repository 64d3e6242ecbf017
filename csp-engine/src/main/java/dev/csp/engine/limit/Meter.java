package dev.csp.engine.limit;

/** Counts work, so that limits are checked often enough and the clock is read seldom enough. */
public final class Meter {
  /** The charge for calling code that the user wrote, which may be slow. */
  public static final int USER_CALL = 256;

  private static final int WORK_BETWEEN_CHECKS = 1024;

  private Runnable check;
  private int untilCheck;
  private long spentBeforeLastCheck;

  /** Creates a meter whose {@code check} throws to stop the run. */
  public Meter(Runnable check) {
    this.check = check;
  }

  /** Takes up the limits of a new run. */
  public void restart(Runnable newCheck) {
    check = newCheck;
    untilCheck = 0;
    spentBeforeLastCheck = 0;
  }

  /** Returns a running total of the work. */
  public long spent() {
    return spentBeforeLastCheck - untilCheck;
  }

  /** Charges for {@code work} steps, each about one look at a variable. */
  public void spend(int work) {
    untilCheck -= work;
    if (untilCheck < 0) {
      spentBeforeLastCheck += WORK_BETWEEN_CHECKS - (long) untilCheck;
      untilCheck = WORK_BETWEEN_CHECKS;
      check.run();
    }
  }
}
