package dev.csp.solver;

import dev.csp.engine.run.Run;
import dev.csp.search.Limit;
import dev.csp.search.LimitReachedException;
import dev.csp.search.Report;
import dev.csp.search.Solution;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Feeds a stream from a run that starts when the first solution is asked for. */
final class SolutionSpliterator implements Spliterator<Solution> {
  private final Supplier<Run> starter;
  private @Nullable Run run;
  private @Nullable Report ending;

  SolutionSpliterator(Supplier<Run> starter) {
    this.starter = starter;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Solution> action) {
    if (run == null) {
      run = starter.get();
    }
    if (ending == null) {
      Solution next = run.next();
      if (next != null) {
        action.accept(next);
        return true;
      }
      ending = run.finish();
    }
    Limit limit = ending.stoppedBy().orElse(Limit.SOLUTIONS);
    if (limit != Limit.SOLUTIONS) {
      throw new LimitReachedException(limit, run.found());
    }
    return false;
  }

  /** Never splits, since that would search ahead of what was asked for. */
  @Override
  public @Nullable Spliterator<Solution> trySplit() {
    return null;
  }

  @Override
  public long estimateSize() {
    return Long.MAX_VALUE;
  }

  @Override
  public int characteristics() {
    return ORDERED | NONNULL;
  }
}
