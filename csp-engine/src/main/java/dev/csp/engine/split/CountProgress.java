package dev.csp.engine.split;

import dev.csp.engine.checkpoint.CountSaver;
import dev.csp.engine.checkpoint.SavedCount;
import dev.csp.engine.incremental.Job;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the caller's thread does now and then during a long count: report progress, and save it. */
public final class CountProgress implements Runnable {
  private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

  private final Job job;
  private final @Nullable CountSaver saver;
  private final DoubleSupplier shareDone;
  private final Supplier<SavedCount> snapshot;
  private long reportedAt = System.nanoTime();
  private double reported;

  public CountProgress(
      Job job,
      @Nullable CountSaver saver,
      DoubleSupplier shareDone,
      Supplier<SavedCount> snapshot) {
    this.job = job;
    this.saver = saver;
    this.shareDone = shareDone;
    this.snapshot = snapshot;
  }

  @Override
  public void run() {
    if (saver != null) {
      saver.saveIfDue(snapshot);
    }
    if (job.settings().progress() != null
        && System.nanoTime() - reportedAt >= NANOS_BETWEEN_REPORTS) {
      reportedAt = System.nanoTime();
      // A restart can make an estimate fall.
      reported = Math.max(reported, shareDone.getAsDouble());
      job.clock().progress(reported);
    }
  }

  public void reportDone() {
    job.clock().progress(1);
  }
}
