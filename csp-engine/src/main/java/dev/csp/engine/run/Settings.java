package dev.csp.engine.run;

import dev.csp.plugin.Plugin;
import dev.csp.search.Cancellation;
import dev.csp.search.SearchListener;
import dev.csp.search.Strategy;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a solver was built with.
 *
 * @param chosen the strategy that the user chose
 * @param defaults what a problem suggests for the parts left open
 * @param plugins the plug-ins to ask, or null for those that are installed
 */
public record Settings(
    Strategy chosen,
    Strategy defaults,
    long seed,
    @Nullable Duration timeLimit,
    long nodeLimit,
    long solutionLimit,
    @Nullable Cancellation cancellation,
    int threads,
    boolean checkCounts,
    boolean explanations,
    List<SearchListener> listeners,
    DoubleConsumer progress,
    @Nullable List<Plugin> plugins) {
  /** A node or solution limit that is never reached. */
  public static final long UNLIMITED = Long.MAX_VALUE;
}
