package dev.csp.solver;

import static dev.csp.constraints.Constraints.allDifferent;
import static dev.csp.constraints.Constraints.cardinality;
import static dev.csp.constraints.Constraints.cumulative;
import static dev.csp.constraints.Constraints.satisfying;
import static dev.csp.model.Expressions.weightedSum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.constraints.AllDifferent;
import dev.csp.constraints.Task;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The strengths in the manual that the test kit cannot state, or whose limits it cannot reach. */
class PromisedStrengthTest {
  private final Model model = new Model();

  private long sizeAtRoot(IntVar x) {
    return Pruning.atRoot(model, state -> state.size(x)).orElseThrow();
  }

  private static Optional<List<int[]>> boundsAtRoot(Model of) {
    return Pruning.atRoot(
        of,
        state -> of.variables().stream().map(x -> new int[] {state.min(x), state.max(x)}).toList());
  }

  @Test
  void eachBoundOfAnEquationHasSupportAmongTheReals() {
    Random random = new Random(3);
    for (int round = 0; round < 100; round++) {
      Model equation = new Model();
      List<IntVar> xs = equation.intVars("x", 4, -2, 9);
      List<Integer> weights = random.ints(4, -3, 4).map(weight -> 2 * weight + 1).boxed().toList();
      int total = IntStream.range(0, 4).map(i -> weights.get(i) * random.nextInt(-2, 10)).sum();
      equation.add(weightedSum(weights, xs).eq(total));

      List<int[]> ends = new ArrayList<>();
      for (int[] bounds : boundsAtRoot(equation).orElseThrow()) {
        int weight = weights.get(ends.size());
        ends.add(IntStream.of(bounds).map(value -> weight * value).sorted().toArray());
      }

      int least = ends.stream().mapToInt(end -> end[0]).sum();
      int greatest = ends.stream().mapToInt(end -> end[1]).sum();
      for (int[] end : ends) {
        int width = end[1] - end[0];
        assertThat(total).as("%s", equation).isBetween(least + width, greatest - width);
      }
    }
  }

  @Test
  void aTaskAtEitherEndFitsBesideTheCompulsoryPartsOfTheOthers() {
    Random random = new Random(5);
    for (int round = 0; round < 200; round++) {
      Model plan = new Model();
      int[] lengths = random.ints(4, 1, 6).toArray();
      List<Integer> demands = random.ints(4, 1, 4).boxed().toList();
      List<Task> tasks = new ArrayList<>();
      for (int length : lengths) {
        int release = random.nextInt(1, 10);
        IntVar start = plan.intVar("s" + tasks.size(), release, release + random.nextInt(8));
        tasks.add(new Task(start, length));
      }
      plan.add(cumulative(tasks, demands, 4));

      boundsAtRoot(plan).ifPresent(starts -> assertTimeTabled(starts, lengths, demands));
    }
  }

  private static void assertTimeTabled(List<int[]> starts, int[] lengths, List<Integer> demands) {
    for (int task = 0; task < lengths.length; task++) {
      for (int start : starts.get(task)) {
        for (int now = start; now < start + lengths[task]; now++) {
          int load = 0;
          for (int i = 0; i < lengths.length; i++) {
            boolean compulsory = starts.get(i)[1] <= now && now < starts.get(i)[0] + lengths[i];
            load += i == task || compulsory ? demands.get(i) : 0;
          }
          assertThat(load).isLessThanOrEqualTo(4);
        }
      }
    }
  }

  @Test
  void allDifferentIsExactWhereTheValuesJustMissOneWord() {
    List<IntVar> xs = new ArrayList<>(model.intVars("top", 2, 63, 64));
    xs.add(model.intVar("middle", 62, 64));
    xs.add(model.intVar("bottom", 0, 1));
    model.add(allDifferent(xs).withStrength(AllDifferent.Strength.DOMAIN));

    assertThat(xs.stream().map(this::sizeAtRoot)).containsExactly(2L, 2L, 1L, 2L);
  }

  @Test
  void aShiftedEqualityCopiesHolesInto4096Values() {
    IntVar x = model.intVar("x", 0, 9999);
    model.add(x.eq(model.intVar("y", Domain.range(1, 4096).without(7, 2000)).plus(5)));

    assertThat(sizeAtRoot(x)).isEqualTo(4094);
  }

  @Test
  void membershipMakesUpTo2To18Holes() {
    IntVar x = model.intVar("x", 5, 999_999);
    model.add(x.in(Domain.of(IntStream.rangeClosed(5, 5 + (1 << 18)).map(i -> 2 * i).toArray())));

    assertThat(sizeAtRoot(x)).isEqualTo((1 << 18) + 1);
  }

  @Test
  void aLambdaIsExactOver4096CombinationsAndWaitsWithMore() {
    List<IntVar> xs = model.intVars("x", 2, 0, 63);
    List<IntVar> ys = model.intVars("y", 2, 0, 64);
    IntVar alone = model.intVar("alone", 1, 10_000);
    model.add(satisfying(xs.get(0), xs.get(1), (a, b) -> a + b < 2));
    model.add(satisfying(ys.get(0), ys.get(1), (a, b) -> a + b < 2));
    model.add(satisfying(alone, value -> value % 1000 == 0));

    assertThat(sizeAtRoot(xs.get(0))).isEqualTo(2);
    assertThat(sizeAtRoot(ys.get(0))).isEqualTo(65);
    assertThat(sizeAtRoot(alone)).isEqualTo(10);
  }

  @Test
  void aProductAndAnAbsoluteValueAreExactUpTo256() {
    List<IntVar> factors = model.intVars("factor", 2, 1, 16);
    IntVar product = model.intVar("product", 1, 256);
    model.add(factors.get(0).times(factors.get(1)).eq(product));
    IntVar signed = model.intVar("signed", -128, 127);
    model.add(signed.abs().eq(model.intVar("size", Domain.of(3, 100, 128))));

    assertThat(sizeAtRoot(product))
        .isEqualTo(
            IntStream.range(0, 256).map(i -> (i / 16 + 1) * (i % 16 + 1)).distinct().count());
    assertThat(sizeAtRoot(signed)).isEqualTo(5);
  }

  @Test
  void anItemThatMustTakeAListedValueLosesAllOthers() {
    IntVar x = model.intVar("x", 1, 4096);
    List<IntVar> counts = model.intVars("count", 3, 1, 2);
    List<IntVar> items = List.of(x, model.intVar("y", 1, 4096), model.intVar("z", 1, 4096));
    model.add(cardinality(items, List.of(1, 70, 4096), counts));

    assertThat(sizeAtRoot(x)).isEqualTo(3);
  }
}
