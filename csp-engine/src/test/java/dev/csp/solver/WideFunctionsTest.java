package dev.csp.solver;

import static dev.csp.model.Expressions.element;
import static dev.csp.solver.Pruning.bounds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.Domain;
import dev.csp.model.IntExpr;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Branching;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** The operators on domains too large to try value by value. */
class WideFunctionsTest {
  private static final int BILLION = 1_000_000_000;
  private static final long UNDEFINED = 4L * BILLION;

  private record Rule(BinaryOperator<IntExpr> build, LongBinaryOperator value, int reach) {}

  private static final List<Rule> RULES =
      List.of(
          new Rule(IntExpr::times, (a, b) -> a * b, 46_000),
          new Rule(IntExpr::div, (a, b) -> b == 0 ? UNDEFINED : a / b, 2 * BILLION),
          new Rule(IntExpr::mod, (a, b) -> b == 0 ? UNDEFINED : a % b, 2 * BILLION),
          new Rule((a, b) -> a.abs(), (a, b) -> Math.abs(a), 2 * BILLION));

  private final Model model = new Model();

  @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
  void boundsLoseNoSolution(@ForAll long seed) {
    Random random = new Random(seed);
    Rule rule = RULES.get(random.nextInt(RULES.size()));
    boolean oneLongOperand = random.nextBoolean();
    Domain xs = around(random, anySize(random, rule.reach()), oneLongOperand ? 400 : 30);
    Domain ys = around(random, anySize(random, rule.reach()), oneLongOperand ? 1 : 30);
    assertCount(random, rule, xs, ys);
  }

  @Property(tries = 300, seed = "2", shrinking = ShrinkingMode.OFF)
  void boundsOnPowersLoseNoSolution(@ForAll long seed) {
    Random random = new Random(seed);
    int highest = random.nextInt(12) - 2;
    int reach = (int) Math.min(300, Math.pow(2, 56.0 / Math.max(1, highest)));
    Domain bases = Domain.range(-random.nextInt(reach), random.nextInt(reach));
    Domain exponents = Domain.range(highest - random.nextInt(12), highest);
    LongBinaryOperator power =
        (a, b) -> a == 0 && b < 0 ? UNDEFINED : (long) Math.pow((double) a, (double) b);
    assertCount(random, new Rule(IntExpr::pow, power, reach), bases, exponents);
  }

  private static void assertCount(Random random, Rule rule, Domain xs, Domain ys) {
    long planted = rule.value().applyAsLong(anyOf(random, xs), anyOf(random, ys));
    int centre = Math.abs(planted) < 2L * BILLION ? (int) planted : 0;
    Domain zs = around(random, centre, 1 + Math.abs(anySize(random, 100_000)));
    Model model = new Model();
    IntExpr result = rule.build().apply(model.intVar("x", xs), model.intVar("y", ys));
    model.add(result.eq(model.intVar("z", zs)));
    long expected =
        xs.stream()
            .flatMap(a -> ys.stream().filter(b -> zs.contains(rule.value().applyAsLong(a, b))))
            .count();
    Solver solver =
        Solver.builder()
            .branching(Branching.SPLIT)
            .variableOrder(VariableOrders.random())
            .seed(random.nextLong())
            .build();

    assertThat(solver.count(model).value()).as("%s", model).isEqualTo(expected);
  }

  private static int anySize(Random random, int reach) {
    return ((int) Math.pow(reach, random.nextDouble())) * (random.nextInt(3) - 1);
  }

  private static int anyOf(Random random, Domain domain) {
    return domain.valueAt(random.nextLong(domain.size()));
  }

  private static Domain around(Random random, int centre, int reach) {
    return Domain.range(centre - random.nextInt(reach), centre + random.nextInt(reach));
  }

  @Test
  void aSquareIsBoundedByItsRoot() {
    IntVar x = model.intVar("x", -30_000, 30_000);
    IntVar y = model.intVar("y", -30_000, 30_000);
    model.add(y.eq(x.pow(2)));

    assertThat(bounds(model, x)).containsExactly(-173, 173);
    assertThat(bounds(model, y)).containsExactly(0, 173 * 173);
    assertThat(Solver.standard().count(model).value()).isEqualTo(347);
  }

  @Test
  void anExponentIsBoundedByItsLogarithm() {
    IntVar exponent = model.intVar("exponent", -BILLION, 35);
    model.add(model.intVar("base", 3, 3).pow(exponent).eq(model.intVar("power", 10, BILLION)));

    assertThat(bounds(model, exponent)).containsExactly(3, 18);
  }

  @Test
  void aProductIsFactorisedByItsBounds() {
    IntVar x = model.intVar("x", 2, BILLION);
    model.add(x.times(model.intVar("y", -BILLION, BILLION)).eq(9_973 * 99_991));

    assertThat(bounds(model, x)).containsExactly(9_973, 9_973 * 99_991);
  }

  @Test
  void aQuotientAndARemainderGiveTheDividend() {
    IntVar x = model.intVar("x", -2 * BILLION, 2 * BILLION);
    model.add(x.div(1000).eq(-123_456));
    model.add(x.mod(1000).eq(-789));

    assertThat(bounds(model, x)).containsExactly(-123_456_789, -123_456_789);
  }

  @Test
  void aLongTableOfFarApartValuesIsExact() {
    int[] entries = IntStream.range(0, 20_000).map(i -> i % 5000 * 400_000).toArray();
    IntVar index = model.intVar("index", -BILLION, BILLION);
    model.add(element(entries, index).between(1, 1_000_000));

    assertThat(Pruning.atRoot(model, state -> state.size(index))).contains(8L);
    assertThat(bounds(model, index)).containsExactly(1, 15_002);
  }

  @Test
  void aCellOfALargeMatrixGivesItsRowAndColumn() {
    int[][] matrix = new int[100][90];
    matrix[70][5] = 1;
    matrix[3][88] = 1;
    IntVar row = model.intVar("row", -BILLION, BILLION);
    IntVar column = model.intVar("column", -BILLION, BILLION);
    model.add(element(matrix, row, column).eq(1));

    assertThat(bounds(model, row)).containsExactly(3, 70);
    assertThat(Pruning.atRoot(model, state -> state.size(row) * state.size(column))).contains(4L);
  }

  @Test
  void wideEntriesShareTheirBoundsWithTheResult() {
    IntVar low = model.intVar("low", -BILLION, -1);
    IntVar high = model.intVar("high", 0, BILLION);
    IntVar result = model.intVar("result", 5000, 2 * BILLION);
    model.add(element(List.of(low, high), model.intVar("index", -5, 5)).eq(result));

    assertThat(bounds(model, high)).containsExactly(5000, BILLION);
    assertThat(bounds(model, result)).containsExactly(5000, BILLION);
  }

  @Test
  void anOperandTooWideForAHelperRepeatsNoSolution() {
    Model model = new Model();
    model.add(model.intVar("x", 0, 3).times(1_000_000_000).abs().le(5));

    assertThat(Solver.standard().count(model).value()).isEqualTo(1);
  }

  @Test
  void aWiderVariableThatEqualsAProductDoesNotOverflowItsSums() {
    Model model = new Model();
    IntExpr product = model.intVar("x", 0, 3).times(model.intVar("y", 0, 3));
    model.add(product.eq(model.intVar("z", -2_000_000_000, 2_000_000_000)));
    model.add(product.times(5_000_000_000L).plus(model.intVar("u", 0, 0)).le(45_000_000_000L));

    assertThat(Solver.standard().count(model).value()).isEqualTo(16);
  }
}
