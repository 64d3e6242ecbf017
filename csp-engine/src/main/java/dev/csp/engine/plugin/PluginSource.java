package dev.csp.engine.plugin;

import dev.csp.engine.incremental.Clock;
import dev.csp.engine.incremental.SolutionChecker;
import dev.csp.engine.incremental.SolutionSource;
import dev.csp.engine.limit.Stopped;
import dev.csp.search.Limit;
import dev.csp.search.Solution;
import java.util.Iterator;

/** Solutions that a plug-in lists. */
final class PluginSource implements SolutionSource {
  private final String name;
  private final Iterator<int[]> solutions;
  private final Clock clock;
  private int[] current = {};

  PluginSource(String name, Iterator<int[]> solutions, Clock clock) {
    this.name = name;
    this.solutions = solutions;
    this.clock = clock;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean advance() {
    clock.check();
    if (solutions.hasNext()) {
      current = solutions.next();
      return true;
    }
    Limit limit = clock.reached();
    if (limit != null) {
      throw new Stopped(limit);
    }
    return false;
  }

  @Override
  public Solution solution(SolutionChecker judge) {
    return judge.accept(current);
  }
}
