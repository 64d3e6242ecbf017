package dev.csp.engine.run;

import dev.csp.engine.limit.Stopped;
import dev.csp.plugin.Monitor;
import dev.csp.search.Limit;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Times one run and watches the limits that come from outside it. The time limit counts from the
 * start; the elapsed time leaves out the pauses in which the caller holds a solution.
 */
final class Clock implements Monitor {
  private final Settings settings;
  private final long allowedNanos;
  private final long startedAt = System.nanoTime();
  private long resumedAt = startedAt;
  private long elapsedNanos;
  private volatile Thread caller = Thread.currentThread();
  private volatile @Nullable Limit reached;
  private volatile boolean abandoned;

  Clock(Settings settings) {
    Duration limit = settings.timeLimit();
    this.settings = settings;
    this.allowedNanos = limit == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(limit);
  }

  void resume() {
    caller = Thread.currentThread();
    resumedAt = System.nanoTime();
  }

  void pause() {
    elapsedNanos += System.nanoTime() - resumedAt;
  }

  Duration elapsed() {
    return Duration.ofNanos(elapsedNanos);
  }

  /** Returns the limit that {@link #shouldStop} has seen, if any. */
  @Nullable Limit reached() {
    return reached;
  }

  /** Stops every search of a run whose outcome is already known. That is no limit on the run. */
  void abandon() {
    abandoned = true;
  }

  /** Throws if a search is to stop. */
  void checkSearch() {
    check();
    if (abandoned) {
      throw new Stopped(Limit.CANCELLED);
    }
  }

  /** Throws if a limit has been reached. */
  void check() {
    Limit limit = shouldStop() ? reached : null;
    if (limit != null) {
      throw new Stopped(limit);
    }
  }

  @Override
  public boolean shouldStop() {
    if (reached != null) {
      return true;
    }
    if (settings.cancellation() != null && settings.cancellation().isCancelled()) {
      reached = Limit.CANCELLED;
    } else if (caller.isInterrupted()) {
      reached = Limit.INTERRUPTED;
    } else if (allowedNanos != Long.MAX_VALUE && System.nanoTime() - startedAt >= allowedNanos) {
      reached = Limit.TIME;
    }
    return reached != null;
  }

  @Override
  public void progress(double share) {
    if (settings.progress() != null) {
      settings.progress().accept(share);
    }
  }
}
