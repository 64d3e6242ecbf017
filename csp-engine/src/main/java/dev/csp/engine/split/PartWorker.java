package dev.csp.engine.split;

import dev.csp.engine.checkpoint.SolutionReservoir;
import dev.csp.engine.incremental.Job;
import dev.csp.engine.incremental.SolutionChecker;
import dev.csp.engine.incremental.TreeSearch;
import dev.csp.engine.search.DepthFirstSearch;
import dev.csp.engine.search.DepthFirstSearch.Outcome;
import dev.csp.engine.search.Leftover;
import dev.csp.engine.search.Route;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;
import dev.csp.search.Strategy;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Searches one part from a pool after another, a slice at a time, and gives work to the idle. */
final class PartWorker {
  private final Job job;
  private final Strategy strategy;
  private final PartPool pool;
  private final boolean portable;
  private final long sliceWork;
  private final long nanosBetweenSettlements;
  private final @Nullable SolutionChecker checker;
  private final @Nullable SolutionReservoir reservoir;

  /** The solutions that nobody has collected yet. There are none without a checker. */
  final Queue<Solution> solutions = new ArrayDeque<>();

  private @Nullable TreeSearch search;
  private Route route = new Route(Leftover.EVERYTHING, false);
  private Statistics earlierParts = Statistics.builder().build();
  private long unsettled;
  private long settledAt;
  private long slices;
  private long untilOffer = 1;

  /** Its routes are {@code portable} if another thread or a checkpoint may take them up. */
  PartWorker(
      Job job,
      Strategy strategy,
      PartPool pool,
      boolean portable,
      @Nullable SolutionChecker checker,
      @Nullable SolutionReservoir reservoir) {
    this.job = job;
    this.strategy = strategy;
    this.pool = pool;
    this.portable = portable;
    this.sliceWork = job.settings().sliceWork();
    // A unit of work takes a few nanoseconds, so this is every few hundred slices.
    this.nanosBetweenSettlements = 1000 * sliceWork;
    this.checker = checker;
    this.reservoir = reservoir;
  }

  /** Searches a little, or up to a solution that is to be kept. Returns false if it has no part. */
  boolean work() {
    TreeSearch current = search == null ? startPart() : search;
    if (current == null) {
      return false;
    }
    Outcome outcome;
    while ((outcome = current.proceed()) == Outcome.SOLUTION) {
      unsettled++;
      if (reservoir != null && --untilOffer == 0) {
        untilOffer = reservoir.offer(current.values());
      }
      if (checker != null) {
        solutions.add(current.solution(checker));
        return true;
      }
    }
    slices++;
    if (outcome == Outcome.PAUSED) {
      pause(current.search());
    } else {
      settle(null, null);
      finishPart();
    }
    return true;
  }

  private @Nullable TreeSearch startPart() {
    Leftover node = pool.take(this);
    if (node != null) {
      route = new Route(node, portable);
      settledAt = System.nanoTime();
      search =
          new TreeSearch(job.within(node.steps()), strategy, job.settings().seed(), route, null);
      search.search().pauseAfter(sliceWork);
    }
    return search;
  }

  private void pause(DepthFirstSearch paused) {
    boolean due = System.nanoTime() - settledAt >= nanosBetweenSettlements;
    boolean waitsForRoute = (due || pool.isHungry()) && !paused.isRouteExact();
    if (!waitsForRoute) {
      Leftover gift = pool.isHungry() && paused.isRouteExact() ? paused.giveAway() : null;
      if (due || gift != null) {
        settle(route.leftover(), gift);
      }
    }
    paused.pauseAfter(waitsForRoute ? 1 : sliceWork);
  }

  private void settle(@Nullable Leftover left, @Nullable Leftover gift) {
    pool.settle(this, unsettled, left, gift);
    unsettled = 0;
    settledAt = System.nanoTime();
  }

  /** Lets another search have the compiled model. */
  void finishPart() {
    if (search != null) {
      earlierParts = earlierParts.plus(search.work());
      search.finish();
      search = null;
    }
  }

  /** Returns the solutions found and not yet banked in the pool. */
  long unsettled() {
    return unsettled;
  }

  long slices() {
    return slices;
  }

  Statistics statistics() {
    return search == null ? earlierParts : earlierParts.plus(search.work());
  }
}
