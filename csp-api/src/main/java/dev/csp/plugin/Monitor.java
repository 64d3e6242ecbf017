package dev.csp.plugin;

/** How a running {@link Specialist} hears of limits and tells of its progress. */
public interface Monitor {
  /** Returns whether a limit has been reached. Ask every few milliseconds, from any thread. */
  boolean shouldStop();

  /** Reports the share of the work that is done, from 0 to 1, on the thread that asked for it. */
  void progress(double share);
}
