package dev.csp.solver;

import static dev.csp.constraints.Constraints.ANY;
import static dev.csp.constraints.Constraints.forbidden;
import static dev.csp.constraints.Constraints.regular;
import static dev.csp.constraints.Constraints.runs;
import static dev.csp.constraints.Constraints.table;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import dev.csp.constraints.Automaton;
import dev.csp.constraints.Table;
import dev.csp.model.Grid;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.model.Var;
import dev.csp.search.Count;
import dev.csp.search.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Tables and automata that take many words of rows or states. A domain-consistent filter on its own
 * never lets a search fail, so each count also checks strength.
 */
class LargeTablesTest {
  private static final int BILLION = 1_000_000_000;

  private final Random random = new Random(1);

  private static void assertCountsWithoutFailing(Model model, long expected) {
    Count count = Solver.builder().variableOrder(VariableOrders.random()).build().count(model);
    assertThat(count.value()).isEqualTo(expected);
    assertThat(count.report().statistics().failures()).isLessThanOrEqualTo(expected == 0 ? 1 : 0);
  }

  private int[][] randomRows(int count, int[] sizes, int wildcardsInHundred) {
    return Stream.generate(
            () ->
                Arrays.stream(sizes)
                    .map(size -> random.nextInt(100) < wildcardsInHundred ? ANY : draw(size))
                    .toArray())
        .limit(count)
        .toArray(int[][]::new);
  }

  /** Returns a value from 0 to {@code size - 1}, or now and then one just outside. */
  private int draw(int size) {
    return random.nextInt(size + 2) - 1;
  }

  private static long countMatches(int[][] rows, int[] sizes) {
    return Arrays.stream(rows)
        .flatMap(
            row ->
                Lists.cartesianProduct(
                    IntStream.range(0, sizes.length)
                        .mapToObj(
                            i ->
                                IntStream.range(0, sizes[i])
                                    .filter(value -> row[i] == ANY || row[i] == value)
                                    .boxed()
                                    .toList())
                        .toList())
                    .stream())
        .distinct()
        .count();
  }

  @Test
  void countsWhatRandomRowsMatchAndWhatTheyDoNot() {
    List<int[]> shapes =
        List.of(new int[] {3, 90, 4}, new int[] {4, 3, 3, 4, 5}, new int[] {70, 20});
    for (int round = 0; round < 12; round++) {
      int[] sizes = shapes.get(round % 3);
      int[][] rows = randomRows(64 * random.nextInt(1, 25) + round % 2, sizes, round % 4 / 2 * 2);
      long matches = countMatches(rows, sizes);
      for (boolean allowed : List.of(true, false)) {
        Model model = new Model();
        List<IntVar> x =
            IntStream.range(0, sizes.length)
                .mapToObj(i -> model.intVar("x" + i, 0, sizes[i] - 1))
                .toList();
        model.add(allowed ? table(x, rows) : forbidden(x, rows));
        long all = Arrays.stream(sizes).reduce(1, Math::multiplyExact);
        assertCountsWithoutFailing(model, allowed ? matches : all - matches);
      }
    }
  }

  @Test
  void stepsBetweenValuesFarApart() {
    Model model = new Model();
    List<IntVar> x = model.intVars("x", 2, -BILLION, BILLION);
    model.add(
        table(x, new int[][] {{-BILLION, 7}, {0, BILLION}, {0, -5}, {BILLION, 0}, {5, 1 << 30}}));
    assertThat(Solver.standard().count(model).value()).isEqualTo(4);
  }

  @Test
  void givesUpOnOverlapsThatAreTooHardAndStaysRight() {
    // Twelve pigeons in eleven holes, unless the last variable waives the rule.
    int pigeons = 12;
    List<int[]> clashes = new ArrayList<>();
    for (int first = 0; first < pigeons; first++) {
      for (int second = 0; second < first; second++) {
        for (int hole = 1; hole < pigeons; hole++) {
          int[] row = new int[pigeons + 1];
          Arrays.fill(row, ANY);
          row[first] = hole;
          row[second] = hole;
          row[pigeons] = 1;
          clashes.add(row);
        }
      }
    }
    Model model = new Model();
    List<IntVar> x = new ArrayList<>(model.intVars("hole", pigeons, 1, pigeons - 1));
    IntVar strict = model.boolVar("strict");
    x.add(strict);
    model.add(forbidden(x, clashes.toArray(int[][]::new)));
    assertThat(Solver.standard().solve(model).solution().orElseThrow().value(strict)).isZero();
  }

  @Test
  void fillsASquareFromAHundredThousandWords() {
    int[][] words =
        Stream.generate(() -> random.ints(5, 0, 14).toArray()).limit(100_000).toArray(int[][]::new);
    Model model = new Model();
    Grid<IntVar> letters = model.intGrid("letter", 5, 5, 0, 25);
    letters.lines().forEach(line -> model.add(table(line, words)));
    Solution filled = Solver.standard().solve(model).solution().orElseThrow();
    assertThat(letters.lines())
        .allMatch(
            line -> {
              int[] word = Ints.toArray(filled.values(line));
              return Arrays.stream(words).anyMatch(listed -> Arrays.equals(listed, word));
            });
    assertThat(model.constraints().stream().map(c -> ((Table) c).tuplesKey()))
        .usingElementComparator((first, second) -> first == second ? 0 : 1)
        .containsOnly(((Table) model.constraints().get(0)).tuplesKey());
  }

  @Test
  void takesAColumnWithAValueForEachRow() {
    List<String> words = IntStream.range(0, 30_000).mapToObj(Integer::toString).toList();
    Model model = new Model();
    Var<String> word = model.variable("word", words);
    IntVar remainder = model.intVar("remainder", 0, 999);
    model.add(
        table(
            List.of(word, remainder),
            words.stream().map(w -> List.<Object>of(w, Integer.parseInt(w) % 1000)).toList()));
    model.add(remainder.in(7, 500));
    assertCountsWithoutFailing(model, 60);
  }

  @Test
  void mapsOfALargeVariableInformEachOther() {
    Model model = new Model();
    model.variable("earlier", List.of("takes the first code"));
    Var<Integer> number = model.variable("number", IntStream.range(0, 10_000).boxed().toList());
    model.add(number.map(n -> n % 100).eq(7));
    model.add(number.map(n -> n % 10).eq(3));
    assertCountsWithoutFailing(model, 0);
  }

  @Test
  void keepsTheTuplesAsTheyWereGiven() {
    int[][] rows = {{1}};
    Model model = new Model();
    IntVar x = model.intVar("x", 0, 5);
    model.add(forbidden(List.of(x), rows));
    rows[0][0] = 2;
    model.add(forbidden(List.of(x), rows));
    assertThat(Solver.standard().solutions(model).map(found -> found.value(x)))
        .containsExactlyInAnyOrder(0, 3, 4, 5);
  }

  @Test
  void placesRunsThatNeedThreeWordsOfStates() {
    List<Integer> lengths = List.of(62, 1, 64, 3, 20);
    int slack = 7;
    Model model = new Model();
    model.add(runs(model.boolVars("cell", 150 + 4 + slack), lengths));
    assertCountsWithoutFailing(model, LongMath.binomial(slack + lengths.size(), slack));
  }

  @Test
  void countsWhatRandomAutomataAccept() {
    List<Integer> symbols = List.of(-1000, 0, 63, 64);
    for (int round = 0; round < 2; round++) {
      int[][] moves = randomRows(1200, new int[] {200, 2, 200}, 0);
      Automaton.Builder<Integer> automaton = Automaton.startingAt(0);
      for (int[] move : moves) {
        automaton.move(move[0], symbols.get(move[1] + 1), move[2]);
      }
      Model model = new Model();
      model.add(regular(model.intVars("x", 4, -1000, 100), automaton.accept(7, 150).build()));
      long accepted =
          Lists.cartesianProduct(Collections.nCopies(4, List.of(-1, 0, 1, 2))).stream()
              .filter(word -> leadsTo(moves, word, 7, 150))
              .count();
      assertCountsWithoutFailing(model, accepted);
    }
  }

  private static boolean leadsTo(int[][] moves, List<Integer> word, int end, int otherEnd) {
    boolean[] states = new boolean[202];
    states[1] = true;
    for (int symbol : word) {
      boolean[] next = new boolean[states.length];
      for (int[] move : moves) {
        next[move[2] + 1] |= states[move[0] + 1] && move[1] == symbol;
      }
      states = next;
    }
    return states[end + 1] || states[otherEnd + 1];
  }
}
