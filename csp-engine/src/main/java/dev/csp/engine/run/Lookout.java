package dev.csp.engine.run;

import dev.csp.engine.parts.Keeper;
import dev.csp.engine.parts.Saved;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the caller's thread does now and then during a long count: report progress, and save it. */
final class Lookout implements Runnable {
  private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

  private final Job job;
  private final @Nullable Keeper keeper;
  private final DoubleSupplier shareDone;
  private final Supplier<Saved> snapshot;
  private long reportedAt = System.nanoTime();
  private double reported;

  Lookout(Job job, @Nullable Keeper keeper, DoubleSupplier shareDone, Supplier<Saved> snapshot) {
    this.job = job;
    this.keeper = keeper;
    this.shareDone = shareDone;
    this.snapshot = snapshot;
  }

  @Override
  public void run() {
    if (keeper != null) {
      keeper.saveIfDue(snapshot);
    }
    if (job.settings().progress() != null
        && System.nanoTime() - reportedAt >= NANOS_BETWEEN_REPORTS) {
      reportedAt = System.nanoTime();
      // A restart can make an estimate fall.
      reported = Math.max(reported, shareDone.getAsDouble());
      job.clock().progress(reported);
    }
  }

  void reportDone() {
    job.clock().progress(1);
  }
}
