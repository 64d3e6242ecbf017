package dev.csp.solver;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.allEqual;
import static dev.csp.constraints.Constraints.cardinality;
import static dev.csp.constraints.Constraints.forAll;
import static dev.csp.constraints.Constraints.lexLess;
import static dev.csp.constraints.Constraints.precedence;
import static dev.csp.constraints.Constraints.strictlyIncreasing;
import static dev.csp.model.Expressions.count;
import static dev.csp.model.Expressions.distinctValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.constraints.AllDifferent.Strength;
import dev.csp.model.BoolVar;
import dev.csp.model.Constraint;
import dev.csp.model.Domain;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Result;
import dev.csp.search.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** All-different, counting and ordering on long lists and wide domains, against known answers. */
class LargeCountingTest {
  private static final int LONG = 2_000;
  private static final int BILLION = 1_000_000_000;

  private final Model model = new Model();
  private final Solver solver = Solver.builder().nodeLimit(100_000).build();

  private static List<Integer> below(int end) {
    return IntStream.range(0, end).boxed().toList();
  }

  private long countOf(Constraint constraint) {
    model.add(constraint);
    return solver.count(model).value();
  }

  @ParameterizedTest
  @EnumSource(names = {"BOUNDS", "DOMAIN"})
  void aLongHallSetPushesOutAWideVariable(Strength strength) {
    IntVar wide = model.intVar("wide", 0, BILLION);
    List<IntVar> terms = new ArrayList<>(List.of(wide));
    for (int i = 0; i < LONG; i++) {
      terms.add(model.intVar("x" + i, Math.max(0, i - 1), Math.min(i + 1, LONG - 1)));
    }
    Collections.shuffle(terms, new Random(0));
    model.add(allDifferent(terms).withStrength(strength));
    model.add(wide.lt(LONG));

    Result result = solver.solve(model);

    assertThat(result.status()).isEqualTo(Status.UNSATISFIABLE);
    assertThat(result.report().statistics().decisions()).isZero();
  }

  @Test
  void aHugePermutationCompiles() {
    model.add(allDifferent(model.intVars("x", 100_000, 1, 100_000)).withStrength(Strength.DOMAIN));

    Result result = Solver.builder().nodeLimit(1).build().solve(model);

    assertThat(result.report().statistics().decisions()).isOne();
  }

  @Test
  void wideRangesGetBoundsStrengthUnasked() {
    List<IntVar> slots = model.intVars("slot", 30, 0, BILLION);
    IntVar last = model.intVar("last", 0, BILLION);
    model.add(allDifferent(slots));
    model.add(forAll(slots, slot -> slot.le(last)));

    Result result = solver.minimize(model, last);

    assertThat(result.status()).isEqualTo(Status.OPTIMAL);
    assertThat(result.objective()).hasValue(29);
  }

  /** The one magic sequence of each length from 7 is n - 4, 2, 1, zeros, 1, 0, 0, 0. */
  @ParameterizedTest
  @ValueSource(ints = {10, 63, 64})
  void findsTheOnlyMagicSequence(int length) {
    List<IntVar> sequence = model.intVars("s", length, 0, length - 1);
    model.add(cardinality(sequence, below(length), sequence));
    List<Integer> expected = new ArrayList<>(Collections.nCopies(length, 0));
    expected.set(0, length - 4);
    expected.set(1, 2);
    expected.set(2, 1);
    expected.set(length - 4, 1);

    assertThat(solver.solutions(model).map(found -> found.values(sequence)))
        .containsExactly(expected);
  }

  /** There are 2,040 tables of 0 and 1 with five rows and columns, and two ones in each. */
  @Test
  void countsRosters() {
    Grid<IntVar> onDuty = model.intGrid("onDuty", 5, 5, 0, 1);
    model.add(forAll(onDuty.rows(), person -> cardinality(person, Map.of(1, 2))));

    assertThat(countOf(forAll(onDuty.columns(), day -> count(day, 0).eq(3)))).isEqualTo(2040);
  }

  /** Precedence leaves one list for each partition, so this is the Stirling number S(7, 4). */
  @ParameterizedTest
  @ValueSource(ints = {1, 1_000_000})
  void countsPartitions(int stride) {
    List<Integer> labels = below(7).stream().map(label -> label * stride).toList();
    List<IntVar> parts = model.intVars("part", 7, Domain.copyOf(labels));
    model.add(precedence(labels, parts));

    assertThat(countOf(distinctValues(parts).eq(4))).isEqualTo(350);
  }

  @Test
  void tooFewValuesForDisjointRangesFailsWithoutSearch() {
    List<IntVar> terms =
        below(100).stream().map(i -> model.intVar("x" + i, i * 1000, i * 1000 + 1500)).toList();
    model.add(distinctValues(terms).lt(50));

    Result result = solver.solve(model);

    assertThat(result.status()).isEqualTo(Status.UNSATISFIABLE);
    assertThat(result.report().statistics().decisions()).isZero();
  }

  @Test
  void aListIsNeverBeforeItself() {
    List<IntVar> list = model.intVars("x", LONG, 0, BILLION);
    model.add(lexLess(list, list));

    assertThat(solver.solve(model).status()).isEqualTo(Status.UNSATISFIABLE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"increasing", "capped first", "implied", "equal"})
  void aLongChainTakesLinearWork(String shape) {
    List<IntVar> chain = model.intVars("x", LONG, 0, BILLION);
    BoolVar wanted = model.boolVar("wanted");
    model.add(wanted);
    model.add(
        switch (shape) {
          case "capped first" -> forAll(chain, x -> x.le(2 * LONG)).and(strictlyIncreasing(chain));
          case "implied" -> wanted.implies(strictlyIncreasing(chain));
          case "equal" -> allEqual(chain);
          default -> strictlyIncreasing(chain);
        });

    Result result = solver.solve(model);

    assertThat(result.status()).isEqualTo(Status.SOLVED);
    assertThat(result.report().statistics().propagations()).isLessThan(100L * LONG);
  }
}
