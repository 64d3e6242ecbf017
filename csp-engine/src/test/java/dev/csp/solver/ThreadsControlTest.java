package dev.csp.solver;

import static dev.csp.solver.ThreadsTest.two;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Iterators;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.csp.model.Atom;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Answer;
import dev.csp.search.Cancellation;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.search.SearchListener;
import dev.csp.search.Solution;
import dev.csp.search.ValueOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Limits, listeners and exceptions behave on several threads as they do on one. */
class ThreadsControlTest {
  @AfterEach
  void leavesNoThreadBehind() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("csp-worker"));
  }

  @Test
  void limitsHoldForEveryQuestion() {
    Model hard = Models.pigeons(20);
    List<Function<Solver, Answer>> questions =
        List.of(
            solver -> solver.count(hard),
            solver -> solver.solve(hard),
            solver -> solver.uniqueness(hard),
            solver -> solver.enumerate(hard, result -> {}),
            solver -> solver.minimize(hard, hard.variables().get(0)));
    for (Function<Solver, Answer> question : questions) {
      Answer counted = question.apply(two().sliceWork(100).nodeLimit(3000).build());
      assertThat(counted.stoppedBy()).hasValue(Limit.NODES);
      assertThat(counted.statistics().decisions()).isEqualTo(3000);
      Answer timed = question.apply(two().timeLimit(Duration.ofMillis(50)).build());
      assertThat(timed.stoppedBy()).hasValue(Limit.TIME);

      Thread caller = Thread.currentThread();
      ValueOrder interrupting =
          (state, x) -> {
            if (!Thread.currentThread().equals(caller)) {
              caller.interrupt();
            }
            return state.min(x);
          };
      Answer interrupted = question.apply(two().valueOrder(interrupting).build());
      assertThat(Thread.interrupted()).isTrue();
      assertThat(interrupted.stoppedBy()).hasValue(Limit.INTERRUPTED);

      RuntimeException mine = new ArithmeticException();
      ValueOrder throwing =
          (state, x) -> {
            if (!Thread.currentThread().equals(caller)) {
              throw mine;
            }
            return state.min(x);
          };
      assertThatThrownBy(() -> question.apply(two().valueOrder(throwing).build())).isSameAs(mine);
    }
  }

  @Test
  void whatStoppedAThreadIsReportedAfterTheSolutionsThatWereWaiting() {
    Model model = new Model();
    IntExpr sum = Expressions.sum(model.intVars("x", 30, 1, 60));
    Solver.Builder slowToListen = two().sliceWork(1).onSolution(found -> awaitWorkers());
    Solver limited = slowToListen.valueOrder(ValueOrders.ascending()).nodeLimit(500).build();
    assertThat(limited.count(model).stoppedBy()).hasValue(Limit.NODES);
    assertThat(limited.maximize(model, sum).stoppedBy()).hasValue(Limit.NODES);

    RuntimeException mine = new ArithmeticException();
    AtomicInteger calls = new AtomicInteger();
    ValueOrder throwing =
        (state, x) -> {
          if (calls.incrementAndGet() == 400) {
            throw mine;
          }
          return state.min(x);
        };
    Solver failing = slowToListen.valueOrder(throwing).nodeLimit(Long.MAX_VALUE).build();
    assertThatThrownBy(() -> failing.maximize(model, sum)).isSameAs(mine);
  }

  private static void awaitWorkers() {
    Thread[] threads = new Thread[Thread.activeCount() + 8];
    Arrays.stream(threads, 0, Thread.enumerate(threads))
        .filter(thread -> thread.getName().startsWith("csp-worker"))
        .forEach(Uninterruptibles::joinUninterruptibly);
  }

  @Test
  void oneInterruptStopsThreadsThatSeldomLook() {
    Thread caller = Thread.currentThread();
    AtomicInteger calls = new AtomicInteger();
    ValueOrder slow =
        (state, x) -> {
          if (!Thread.currentThread().equals(caller) && calls.incrementAndGet() == 5) {
            caller.interrupt();
          }
          Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
          return state.min(x);
        };
    Count count =
        two().sliceWork(1).valueOrder(slow).nodeLimit(600).build().count(Models.pigeons(20));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(count.stoppedBy()).hasValue(Limit.INTERRUPTED);
  }

  @Test
  void theSolutionLimitIsExact() {
    Solver solver = two().sliceWork(100).solutionLimit(300).build();
    assertThat(solver.count(Models.queens(10)).value()).isEqualTo(300);
    assertThat(solver.solutions(Models.queens(10))).hasSize(300);
  }

  @Test
  void anAbandonedStreamHoldsNoThread() {
    Iterator<Solution> solutions =
        two().sliceWork(100).build().solutions(Models.queens(30)).iterator();
    assertThat(Iterators.advance(solutions, 200)).isEqualTo(200);
  }

  @Test
  void listenersAndProgressAreOnTheCallersThread() {
    Set<Thread> seen = ConcurrentHashMap.newKeySet();
    List<Integer> heard = new ArrayList<>();
    List<Double> shares = new ArrayList<>();
    Model model = Models.queens(10);
    IntVar first = model.variables().get(0);
    Solver solver =
        two()
            .sliceWork(10)
            .onSolution(found -> seen.add(Thread.currentThread()))
            .onSolution(found -> heard.add(found.value(first)))
            .onProgress(
                share -> {
                  seen.add(Thread.currentThread());
                  shares.add(share);
                })
            .build();

    assertThat(solver.count(model).value()).isEqualTo(724).isEqualTo(heard.size());
    assertThat(shares).isSorted().endsWith(1.0);
    heard.clear();
    solver.maximize(model, first);
    assertThat(heard).isSorted().doesNotHaveDuplicates().endsWith(10);
    assertThat(seen).containsExactly(Thread.currentThread());
  }

  @Test
  void aListenersExceptionEndsThePortfolio() {
    Model model = Models.queens(30);
    RuntimeException mine = new ArithmeticException();
    Solver solver =
        two()
            .sliceWork(1)
            .onSolution(
                found -> {
                  throw mine;
                })
            .build();
    assertThatThrownBy(() -> solver.maximize(model, model.variables().get(0))).isSameAs(mine);
  }

  @Test
  void aListenerOfTheTreeHearsOneWholeTree() {
    long[] heard = {0};
    SearchListener listener =
        new SearchListener() {
          @Override
          public void onDecision(Atom decision, int depth) {
            heard[0]++;
          }
        };
    two().sliceWork(1).listener(listener).build().count(Models.queens(8));
    assertThat(heard[0])
        .isEqualTo(Solver.standard().count(Models.queens(8)).statistics().decisions());
  }

  @Test
  void progressFollowsTheSolutionsOfAnEvenTree() {
    Model model = new Model();
    model.intVars("x", 8, 1, 10);
    Cancellation halfWay = new Cancellation();
    double[] share = {0};
    Solver solver =
        Solver.builder()
            .sliceWork(100)
            .cancellation(halfWay)
            .onProgress(
                done -> {
                  share[0] = done;
                  halfWay.cancel();
                })
            .build();
    double found = solver.count(model).value();
    assertThat(share[0]).isCloseTo(found / 1e8, withinPercentage(25));
  }
}
