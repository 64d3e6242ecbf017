package dev.csp.testkit;

import static dev.csp.constraints.Constraints.and;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.csp.model.Atom;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.search.Branching;
import dev.csp.search.Status;
import dev.csp.solver.Prepared;
import dev.csp.solver.Solver;
import dev.csp.solver.ValueOrders;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Ways of searching, and searching again, that other solvers get wrong. */
class SearchEdgesTest extends AtEveryLevel {
  @Test
  void theMiddleOfTheBoundsIsAHole() {
    IntVar x = model.intVar("x", Domain.of(1, 2, 8, 9));
    model.add(x.plus(model.intVar("y", 1, 9)).eq(10));
    for (Solver solver : SOLVERS) {
      for (Branching branching : Branching.values()) {
        Solver.Builder builder = solver.toBuilder().branching(branching);
        assertThat(builder.valueOrder(ValueOrders.middle()).build().solutions(model)).hasSize(4);
        Solver careless =
            builder.valueOrder((state, it) -> (state.min(it) + state.max(it)) / 2).build();
        assertThatThrownBy(() -> careless.count(model)).hasMessageContaining("5");
      }
    }
  }

  @Test
  void solvingAgainAfterOptimising() {
    IntVar x = model.intVar("x", 0, 4);
    IntVar y = model.intVar("y", 0, 4);
    model.add(x.plus(y).ge(3));
    IntExpr cost = x.times(2).plus(y.times(3));
    for (Solver solver : SOLVERS) {
      Prepared prepared = solver.prepare(model);
      assertThat(prepared.minimize(cost).objective()).hasValue(6);
      assertThat(prepared.minimize(cost).objective()).hasValue(6);
      assertThat(prepared.assuming(Atom.le(x, 1)).minimize(cost).objective()).hasValue(8);
      assertThat(prepared.assuming(Atom.le(x, 1)).count().value()).isEqualTo(5);
    }
    model.add(x.le(1));
    for (Solver solver : SOLVERS) {
      assertThat(solver.minimize(model, cost).objective()).hasValue(8);
      assertThat(solver.count(model).value()).isEqualTo(5);
    }
  }

  @Test
  void aTimeLimitEndsAContradictionOverTwoBillionValues() {
    IntVar x = model.intVar("x", 0, 2_000_000_000);
    IntVar y = model.intVar("y", 0, 2_000_000_000);
    model.add(and(x.lt(y), y.lt(x)));
    for (Solver solver : SOLVERS) {
      Solver limited = solver.toBuilder().timeLimit(Duration.ofMillis(200)).build();
      assertThat(limited.solve(model).status()).isIn(Status.UNSATISFIABLE, Status.UNKNOWN);
    }
  }

  @Test
  void solvingAgainAfterAFailureAtTheRoot() {
    IntVar x = model.intVar("x", 0, 3);
    model.add(and(x.gt(1), x.lt(2)));
    for (Solver solver : SOLVERS) {
      Prepared prepared = solver.prepare(model);
      assertThat(prepared.solve().status()).isEqualTo(Status.UNSATISFIABLE);
      assertThat(prepared.solve().status()).isEqualTo(Status.UNSATISFIABLE);
      assertThat(prepared.minimize(x).status()).isEqualTo(Status.UNSATISFIABLE);
      assertThat(prepared.solutions()).isEmpty();
    }
  }
}
