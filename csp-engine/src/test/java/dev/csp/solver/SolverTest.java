package dev.csp.solver;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.satisfying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.Expressions;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.PartialAssignment;
import dev.csp.model.Var;
import dev.csp.search.Branching;
import dev.csp.search.Propagation;
import dev.csp.search.SearchListener;
import dev.csp.search.Solution;
import dev.csp.search.Statistics;
import dev.csp.search.Status;
import dev.csp.search.VariableOrder;
import java.lang.management.ManagementFactory;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolverTest {
  private final Solver solver = Solver.standard();
  private final Model model = new Model();

  @Test
  void solvesOverAnyValues() {
    Var<String> across = model.variable("across", List.of("cat", "dog", "emu"));
    Var<String> down = model.variable("down", List.of("emu", "gnu", "dog"));
    Var<DayOfWeek> day = model.variable("day", DayOfWeek.class);
    model.add(allDifferent(across, down));
    model.add(satisfying(across, down, (a, d) -> a.charAt(2) == d.charAt(0)));
    model.add(day.eq(DayOfWeek.FRIDAY));

    Solution solution = solver.uniqueness(model).solution().orElseThrow();
    assertThat(solution.value(down)).isEqualTo("gnu");
    assertThat(solution).hasToString("{across = dog, down = gnu, day = FRIDAY}");
  }

  @Test
  void anEmptyModelHasOneSolution() {
    assertThat(solver.count(model).value()).isEqualTo(1);
  }

  @Test
  void aModelCanBeSolvedExtendedAndSolvedAgain() {
    IntVar x = model.intVar("x", 0, 4);
    IntVar y = model.intVar("y", 0, 4);
    model.add(x.plus(y).ge(3));
    IntExpr cost = x.times(2).plus(y.times(3));
    Prepared before = solver.prepare(model);

    assertThat(before.minimize(cost).objective()).hasValue(6);
    assertThat(before.minimize(cost).objective()).hasValue(6);
    model.add(x.le(1));
    assertThat(solver.minimize(model, cost).objective()).hasValue(8);
    assertThat(solver.count(model).value()).isEqualTo(5);
    assertThat(before.minimize(cost).objective()).hasValue(8);
  }

  @Test
  void hugeDomainsCostLittle() {
    List<IntVar> xs = model.intVars("x", 4, 0, 1_000_000);
    IntVar free = model.intVar("free", Domain.MIN_VALUE, Domain.MAX_VALUE);
    model.add(allDifferent(xs));

    assertThat(solver.minimize(model, Expressions.sum(xs)).objective()).hasValue(6);
    assertThat(solver.maximize(model, free).objective()).hasValue(Domain.MAX_VALUE);
  }

  @Test
  void aCliqueTooLargeForPairsStillHolds() {
    List<IntVar> xs = model.intVars("x", 70, 0, 1);
    model.add(allDifferent(70, i -> xs.get(i).plus(i)));
    assertThat(solver.count(model).value()).isEqualTo(71);
  }

  @Test
  void aStreamSearchesNothingUntilAsked() {
    AtomicInteger tests = new AtomicInteger();
    model.add(satisfying(model.intVar("x", 0, 9), value -> tests.incrementAndGet() > 0));
    Stream<Solution> solutions = solver.solutions(model);

    assertThat(tests).hasValue(0);
    assertThat(solutions).hasSize(10);
  }

  @Test
  void streamsOfOnePreparedModelDoNotDisturbEachOther() {
    Prepared prepared = solver.prepare(Models.queens(6));
    List<Solution> all = prepared.solutions().toList();
    Iterator<Solution> paused = prepared.solutions().iterator();

    assertThat(paused.next()).isEqualTo(all.get(0));
    assertThat(prepared.count().value()).isEqualTo(4);
    assertThat(paused).toIterable().isEqualTo(all.subList(1, 4));
  }

  @Test
  void aPartialAssignmentCanBeAssumed() {
    Model queens = Models.queens(8);
    PartialAssignment corner = PartialAssignment.empty().with(queens.variables().get(0), 1);
    assertThat(solver.prepare(queens).assuming(corner).count().value()).isEqualTo(4);
  }

  @Test
  void aForeignVariableIsRefused() {
    IntVar own = model.intVar("own", 0, 1);
    IntVar foreign = new Model().intVar("foreign", 0, 1);
    Solution solution = solver.solve(model).solution().orElseThrow();

    assertThat(solution.value(own)).isZero();
    assertThatIllegalArgumentException().isThrownBy(() -> solution.value(foreign));
    assertThatIllegalArgumentException().isThrownBy(() -> solver.minimize(model, foreign));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.prepare(model).assuming(Atom.eq(foreign, 0)))
        .withMessageContaining("foreign belongs to another model");
  }

  @Test
  void oneSolverAndModelServeManyThreads() {
    Model queens = Models.queens(9);
    assertThat(IntStream.range(0, 16).parallel().mapToLong(i -> solver.count(queens).value()))
        .containsOnly(352L);
  }

  @Test
  void statisticsRepeatExactlyOnAPreparedModel() {
    Prepared prepared =
        Solver.builder().variableOrder(VariableOrders.random()).build().prepare(Models.queens(8));
    Statistics first = prepared.count().statistics();

    assertThat(prepared.count().statistics())
        .usingRecursiveComparison()
        .ignoringFields("elapsed")
        .isEqualTo(first);
  }

  @Test
  void aListenerHearsTheWholeSearch() {
    IntVar x = model.intVar("x", 1, 2);
    IntVar y = model.intVar("y", 1, 2);
    model.add(x.ne(y));
    model.add(y.le(1));
    List<String> heard = new ArrayList<>();
    SearchListener listener =
        new SearchListener() {
          @Override
          public void onDecision(Atom decision, int depth) {
            heard.add(depth + ": " + decision);
          }

          @Override
          public void onFailure(List<IntVar> conflict) {
            heard.add("fail " + conflict);
          }

          @Override
          public void onBacktrack(int depth) {
            heard.add("back to " + depth);
          }

          @Override
          public void onSolution(Solution solution) {
            heard.add(solution.toString());
          }
        };
    Solver observed =
        Solver.builder()
            .propagation(Propagation.FORWARD_CHECKING)
            .branching(Branching.EACH_VALUE)
            .listener(listener)
            .build();

    assertThat(observed.count(model).status()).isEqualTo(Status.SOLVED);
    assertThat(heard)
        .containsExactly(
            "1: x = 1",
            "2: y = 2",
            "fail [y]",
            "back to 0",
            "1: x = 2",
            "2: y = 1",
            "{x = 2, y = 1}");
  }

  @Test
  void theSearchAllocatesNothingPerNode() {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    for (VariableOrder order : VariableOrders.all()) {
      Prepared prepared = Solver.builder().variableOrder(order).build().prepare(Models.queens(11));
      assertThat(prepared.count().value()).isEqualTo(2680);

      long before = threads.getCurrentThreadAllocatedBytes();
      long nodes = prepared.count().statistics().decisions();
      assertThat(threads.getCurrentThreadAllocatedBytes() - before)
          .as("%s", order)
          .isLessThan(nodes);
    }
  }
}
