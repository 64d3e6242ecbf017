package dev.csp.puzzle;

import dev.csp.engine.limit.Meter;
import dev.csp.engine.limit.Stopped;
import dev.csp.model.Atom;
import dev.csp.model.Model;
import dev.csp.search.Answer;
import dev.csp.search.Cancellation;
import dev.csp.search.Limit;
import dev.csp.search.Report;
import dev.csp.search.Restarts;
import dev.csp.search.Result;
import dev.csp.search.Statistics;
import dev.csp.search.Status;
import dev.csp.search.Strategy;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The many searches behind one answer: it shares the solver's time limit among them and adds up
 * their work. Time running out, or a cancellation, is thrown as {@link Stopped}. A node limit only
 * leaves one search undecided.
 */
final class Effort {
  static final long UNCAPPED = Long.MAX_VALUE;

  /** A prepared model keeps the time that was left when it was made, so it must not grow old. */
  private static final long SHELF_LIFE_NANOS = 25_000_000;

  private final Solver solver;
  private final long nodeLimit;
  private final long allowedNanos;
  private final long startedAt = System.nanoTime();
  private Statistics work = Statistics.builder().build();
  private @Nullable Limit stoppedBy;

  Effort(Solver solver) {
    this.solver = plain(solver);
    this.nodeLimit = solver.nodeLimit().orElse(UNCAPPED);
    this.allowedNanos = solver.timeLimit().map(TimeUnit.NANOSECONDS::convert).orElse(UNCAPPED);
  }

  /** Returns the solver as the tools use it: repeatable, and free to look for a second solution. */
  static Solver plain(Solver solver) {
    return solver.toBuilder().threads(1).solutionLimit(Long.MAX_VALUE).noPlugins().build();
  }

  /** Readies searches that each give up after {@code cap} decisions. */
  Searches prepare(Model model, long cap) {
    return new Searches(solver, model, cap);
  }

  /** Readies searches that try values in the random order that {@code seed} gives. */
  Searches prepareShuffled(Model model, long seed) {
    Strategy shuffled =
        solver
            .strategy()
            .withValueOrder(ValueOrders.random())
            .orElse(Strategy.open().withRestarts(Restarts.luby(100)));
    return new Searches(solver.toBuilder().strategy(shuffled).seed(seed).build(), model, UNCAPPED);
  }

  /** Returns whether the solver's own node limit allows no more than {@code cap}. */
  boolean isUtmost(long cap) {
    return cap >= nodeLimit;
  }

  /** Returns a meter for work outside any search. */
  Meter newMeter() {
    return new Meter(this::check);
  }

  /** Throws if it is time to stop. */
  void check() {
    if (solver.cancellation().filter(Cancellation::isCancelled).isPresent()) {
      throw new Stopped(Limit.CANCELLED);
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new Stopped(Limit.INTERRUPTED);
    }
    if (allowedNanos != UNCAPPED && elapsedNanos() >= allowedNanos) {
      throw new Stopped(Limit.TIME);
    }
  }

  void note(Stopped stopped) {
    stoppedBy = stopped.limit();
  }

  Report report() {
    Duration between = Duration.ofNanos(elapsedNanos()).minus(work.elapsed());
    Statistics total = work.plus(Statistics.builder().elapsed(between).build());
    return new Report(Answer.SHARED_SEARCH, total, stoppedBy);
  }

  private long elapsedNanos() {
    return System.nanoTime() - startedAt;
  }

  /** Searches of one model. */
  final class Searches {
    private final Solver.Builder builder;
    private final Model model;
    private final long cap;
    private @Nullable Prepared prepared;
    private long preparedAt;

    private Searches(Solver solver, Model model, long cap) {
      this.builder = solver.toBuilder().nodeLimit(Math.min(cap, nodeLimit));
      this.model = model;
      this.cap = cap;
    }

    Result solve(List<Atom> facts) {
      return ask(prepared -> prepared.assuming(facts).solve());
    }

    /** As {@link #solve}, for a caller who cannot go on without the answer. */
    Result decide(List<Atom> facts) {
      Result result = solve(facts);
      if (result.status() == Status.UNKNOWN) {
        throw new Stopped(Limit.NODES);
      }
      return result;
    }

    <A extends Answer> A ask(Function<Prepared, A> question) {
      check();
      A answer = question.apply(fresh());
      work = work.plus(answer.statistics());
      Limit limit = answer.stoppedBy().orElse(null);
      if (limit != null && limit != Limit.NODES) {
        throw new Stopped(limit);
      }
      if (limit != null && isUtmost(cap)) {
        stoppedBy = limit;
      }
      return answer;
    }

    private Prepared fresh() {
      boolean timed = allowedNanos != UNCAPPED;
      if (prepared == null || (timed && elapsedNanos() - preparedAt > SHELF_LIFE_NANOS)) {
        preparedAt = elapsedNanos();
        if (timed) {
          builder.timeLimit(Duration.ofNanos(Math.max(0, allowedNanos - preparedAt)));
        }
        prepared = builder.build().prepare(model);
      }
      return prepared;
    }
  }
}
