package dev.csp.search;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a run went, apart from what it found. */
public final class Report {
  private final String solver;
  private final Statistics statistics;
  private final @Nullable Limit stoppedBy;

  /** Describes a run that finished if {@code stoppedBy} is null, and was cut short otherwise. */
  public Report(String solver, Statistics statistics, @Nullable Limit stoppedBy) {
    this.solver = solver;
    this.statistics = statistics;
    this.stoppedBy = stoppedBy;
  }

  /** Returns {@link Answer#SHARED_SEARCH}, or the name of the plug-in that answered. */
  public String solver() {
    return solver;
  }

  /** Returns the work done. */
  public Statistics statistics() {
    return statistics;
  }

  /** Returns the limit that stopped the run before it had finished, if one did. */
  public Optional<Limit> stoppedBy() {
    return Optional.ofNullable(stoppedBy);
  }

  @Override
  public String toString() {
    return solver + (stoppedBy == null ? "" : ", stopped by " + stoppedBy) + ", " + statistics;
  }
}
