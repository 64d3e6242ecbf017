package dev.csp.search;

/** Lets any thread stop the runs of the solvers that were built with this object. */
public final class Cancellation {
  private volatile boolean cancelled;

  /** Creates a switch that has not been thrown. */
  public Cancellation() {}

  /** Stops those runs, and any started later. Each returns the best that it knows. */
  public void cancel() {
    cancelled = true;
  }

  /** Returns whether {@link #cancel} has been called. */
  public boolean isCancelled() {
    return cancelled;
  }
}
