package dev.csp.testkit;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.and;
import static dev.csp.constraints.Constraints.not;
import static dev.csp.model.Expressions.constant;
import static dev.csp.model.Expressions.element;
import static dev.csp.model.Expressions.sum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.BoolVar;
import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Arithmetic that other solvers get wrong, each case with its brute-forced answer. */
class ArithmeticEdgesTest extends AtEveryLevel {
  @Test
  void theRemainderOfANegativeDividend() {
    IntVar x = model.intVar("x", -7, 4);
    IntVar y = model.intVar("y", -4, 4);
    model.add(y.eq(x.mod(4)));
    assertThat(solutions()).hasSize(12);
    assertThat(solutions(y.lt(0))).hasSize(6);
  }

  @Test
  void aDivisorThatStraddlesZero() {
    IntExpr quotient = model.intVar("x", -6, 6).div(model.intVar("y", -4, 4));
    assertThat(solutions(model.intVar("z", 5, 6).eq(quotient)))
        .containsExactlyInAnyOrder(
            List.of(-6, -1, 6), List.of(-5, -1, 5), List.of(5, 1, 5), List.of(6, 1, 6));
  }

  @Test
  void aProductEqualToOneOfItsFactors() {
    IntVar x = model.intVar("x", Domain.of(-6, 0, 3));
    assertThat(solutions(x.times(model.intVar("y", Domain.of(-3, -1, 1))).eq(x))).hasSize(5);
  }

  @Test
  void aSquareIsNeverNegative() {
    IntVar x = model.intVar("x", -4, 6);
    IntVar q = model.intVar("q", -36, 36);
    model.add(q.eq(x.times(x)));
    assertThat(solutions()).hasSize(11);
    assertThat(SOLVERS).allSatisfy(it -> assertThat(it.minimize(model, q).objective()).hasValue(0));
  }

  @Test
  void aNegatedComparisonOnANegativePower() {
    assertThat(solutions(not(model.intVar("x", -2, 2).pow(-1).eq(1))))
        .containsExactlyInAnyOrder(List.of(-2), List.of(-1), List.of(0), List.of(2));
  }

  @Test
  void aSumOverNegativeValues() {
    assertThat(solutions(sum(model.intVars("x", 3, -2, 2)).eq(-1))).hasSize(18);
  }

  @Test
  void aLinearConstantBeyond32Bits() {
    IntExpr left = model.intVar("x", 1, 8).times(300_000_000).minus(model.intVar("y", 1, 8));
    assertThat(solutions(left.ge(2_400_000_000L))).isEmpty();
    assertThat(solutions(left.ge(2_399_999_997L))).hasSize(3);
  }

  /** The textbook levels would try 3.6 billion pairs. */
  @Test
  void aPowerOverWideDomains() {
    IntVar x = model.intVar("x", -30_000, 30_000);
    model.add(model.intVar("y", -30_000, 30_000).eq(x.pow(2)));
    assertThat(Solver.standard().solutions(model)).hasSize(347);
  }

  /** The textbook levels could not prove it over a million values each. */
  @Test
  void allDifferentOverWideDomains() {
    List<IntVar> xs = model.intVars("x", 4, 0, 1_000_000);
    model.add(allDifferent(xs));
    assertThat(Solver.standard().minimize(model, sum(xs)).objective()).hasValue(6);
  }

  @Test
  void anInnerValueLeavesAnInterval() {
    BoolVar b = model.boolVar("b");
    IntVar x = model.intVar("x", 2, 6);
    assertThat(solutions(b.iff(x.eq(model.intVar("y", 4, 4))), not(b))).hasSize(4);
  }

  /** Only a domain this wide is held as an interval. */
  @Test
  void anInnerValueLeavesAWideInterval() {
    BoolVar b = model.boolVar("b");
    IntVar x = model.intVar("x", -1_000_000_000, 1_000_000_000);
    model.add(and(b.iff(x.eq(model.intVar("y", 4, 4))), not(b), x.between(2, 6)));
    assertThat(Solver.standard().count(model).value()).isEqualTo(4);
  }

  @Test
  void aLinearConstraintWithEveryTermFixed() {
    IntExpr left = model.intVar("x", 2, 2).times(3).plus(model.intVar("y", 5, 5));
    model.intVar("z", 0, 2);
    assertThat(solutions(left.eq(12))).isEmpty();
    assertThat(solutions(left.eq(11))).hasSize(3);
  }

  @Test
  void aReifiedElementWithItsIndexOutOfRange() {
    BoolVar b = model.boolVar("b");
    model.add(b.iff(element(new int[] {6, 2, 8}, model.intVar("i", -1, 5).minus(1)).ge(5)));
    assertThat(solutions()).hasSize(7);
    assertThat(solutions(b)).hasSize(2);
  }

  @Test
  void aReifiedDivisionByZero() {
    BoolVar b = model.boolVar("b");
    model.add(b.iff(constant(6).div(model.intVar("d", -2, 2)).ge(3)));
    assertThat(solutions()).hasSize(5);
    assertThat(solutions(b)).hasSize(2);
  }
}
