package dev.csp.solver;

import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Cancellation;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.search.LimitReachedException;
import dev.csp.search.Propagation;
import dev.csp.search.Result;
import dev.csp.search.Status;
import dev.csp.search.Uniqueness;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** Each endless model here would hang the build if its limit were missed. */
class LimitsTest {
  private static final Solver BRIEF = Solver.builder().timeLimit(Duration.ofMillis(50)).build();

  @Test
  void aTimeLimitStopsEveryLevel() {
    for (Propagation level : Strategies.BUILT_IN_LEVELS) {
      Result result = BRIEF.toBuilder().propagation(level).build().solve(Models.pigeons(20));
      assertThat(result.status()).isEqualTo(Status.UNKNOWN);
      assertThat(result.stoppedBy()).contains(Limit.TIME);
    }
  }

  @Test
  void aTimeLimitStopsPropagationAtTheRoot() {
    Model model = new Model();
    IntVar x = model.intVar("x", 0, 2_000_000_000);
    IntVar y = model.intVar("y", 0, 2_000_000_000);
    model.add(x.lt(y));
    model.add(y.lt(x));

    Prepared prepared = BRIEF.prepare(model);
    assertThat(prepared.solve().status()).isIn(Status.UNKNOWN, Status.UNSATISFIABLE);
    assertThat(prepared.solve().status()).isIn(Status.UNKNOWN, Status.UNSATISFIABLE);
  }

  @Test
  void aNodeLimitIsExactAndLeavesThePreparedModelUsable() {
    Prepared prepared = Solver.builder().nodeLimit(100).build().prepare(Models.queens(10));
    Count first = prepared.count();

    assertThat(first.statistics().decisions()).isEqualTo(100);
    assertThat(first.stoppedBy()).contains(Limit.NODES);
    assertThat(first.status()).isEqualTo(Status.UNKNOWN);
    assertThat(prepared.count().value()).isEqualTo(first.value()).isBetween(1L, 723L);
  }

  @Test
  void aSolutionLimitEndsAStreamQuietlyAndACountIncompletely() {
    Solver solver = Solver.builder().solutionLimit(5).build();

    assertThat(solver.solutions(Models.queens(8))).hasSize(5);
    assertThat(solver.count(Models.queens(8))).hasToString("at least 5 solutions");
    assertThat(solver.count(Models.queens(6))).hasToString("4 solutions");
  }

  @Test
  void oneSolutionDoesNotProveUniqueness() {
    Solver solver = Solver.builder().solutionLimit(1).build();

    assertThat(solver.solve(Models.queens(8)).isComplete()).isTrue();
    assertThat(solver.uniqueness(Models.queens(8)).verdict()).isEqualTo(Uniqueness.Verdict.UNKNOWN);
  }

  @Test
  void aStreamCutShortThrows() {
    assertThatExceptionOfType(LimitReachedException.class)
        .isThrownBy(() -> BRIEF.solutions(Models.pigeons(20)).toList())
        .satisfies(thrown -> assertThat(thrown.limit()).isEqualTo(Limit.TIME));
  }

  @Test
  void aLimitKeepsTheBestSoFar() {
    Model model = new Model();
    IntVar x = model.intVar("x", 0, 100);
    Result result =
        Solver.builder()
            .valueOrder(ValueOrders.ascending())
            .solutionLimit(3)
            .build()
            .maximize(model, x);

    assertThat(result.status()).isEqualTo(Status.SOLVED);
    assertThat(result.objective()).hasValue(2);
  }

  @Test
  void anotherThreadCanCancel() throws InterruptedException {
    Model model = Models.pigeons(20);
    CountDownLatch searching = new CountDownLatch(1);
    model.add(
        satisfying(
            model.variables().get(0),
            value -> {
              searching.countDown();
              return true;
            }));
    Cancellation cancellation = new Cancellation();
    Solver solver = Solver.builder().cancellation(cancellation).build();
    CompletableFuture<Count> count = CompletableFuture.supplyAsync(() -> solver.count(model));
    searching.await();
    cancellation.cancel();

    assertThat(count.join().stoppedBy()).contains(Limit.CANCELLED);
  }

  @Test
  void anInterruptStopsTheRunAndStaysSet() {
    Thread.currentThread().interrupt();
    Result result = Solver.standard().solve(Models.pigeons(20));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.stoppedBy()).contains(Limit.INTERRUPTED);
  }

  @Test
  void aLimitTooLongToCountInNanosecondsIsNoLimit() {
    Solver solver = Solver.builder().timeLimit(Duration.ofDays(1_000_000)).build();
    assertThat(solver.count(Models.queens(6)).isComplete()).isTrue();
  }
}
