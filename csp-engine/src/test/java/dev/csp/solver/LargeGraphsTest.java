package dev.csp.solver;

import static dev.csp.constraints.Constraints.circuit;
import static dev.csp.constraints.Constraints.connected;
import static dev.csp.constraints.Constraints.inverse;
import static dev.csp.constraints.Constraints.subcircuit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.csp.model.BoolVar;
import dev.csp.model.Domain;
import dev.csp.model.IntVar;
import dev.csp.model.Model;
import dev.csp.search.Count;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tours, inverses and regions on more nodes than trying every assignment could reach. */
class LargeGraphsTest {
  private static List<IntVar> nodes(Model model, String name, int n, IntFunction<IntStream> arcs) {
    return IntStream.range(0, n)
        .mapToObj(node -> model.intVar(name + node, Domain.of(arcs.apply(node).toArray())))
        .toList();
  }

  private static Model knights(int side) {
    Model model = new Model();
    IntFunction<IntStream> moves =
        from ->
            IntStream.range(0, side * side)
                .filter(to -> Math.abs((from / side - to / side) * (from % side - to % side)) == 2);
    model.add(circuit(nodes(model, "next", side * side, moves)));
    return model;
  }

  @Test
  void countsTheClosedKnightsToursOfASixBySixBoard() {
    // OEIS A001230 gives 9,862, and each runs both ways.
    assertThat(Solver.standard().count(knights(6)).value()).isEqualTo(2 * 9862);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 30})
  void findsAKnightsTourWithLittleSearch(int side) {
    Model model = knights(side);
    Solver impatient = Solver.builder().nodeLimit(2L * side * side).build();
    List<Integer> next = impatient.solve(model).solution().orElseThrow().values(model.variables());
    assertThat(IntStream.iterate(0, next::get).limit(next.size())).doesNotHaveDuplicates();
  }

  @Test
  void countsTheCyclesOfRandomGraphs() {
    Random random = new Random(1);
    for (int round = 0; round < 80; round++) {
      int n = random.nextInt(6, 13);
      int first = random.nextInt(-70, 70);
      boolean visitsAll = round % 2 == 0;
      int[] arcs = new int[n];
      for (int node = 0; node < n; node++) {
        arcs[node] = random.ints(4, 0, n).map(to -> 1 << to).reduce(0, (a, b) -> a | b);
        arcs[node] |= random.nextInt(4) == 0 ? 0 : 1 << node;
      }
      Model model = new Model();
      IntFunction<IntStream> ends =
          node -> IntStream.range(0, n).filter(to -> has(arcs[node], to)).map(to -> to + first);
      List<IntVar> next = nodes(model, "next", n, ends);
      model.add(visitsAll ? circuit(next, first) : subcircuit(next, first));

      int required = 0;
      for (int node = 0; node < n; node++) {
        required |= visitsAll || !has(arcs[node], node) ? 1 << node : 0;
      }
      long expected = required == 0 ? 1 : 0;
      for (int start = 0; start < n; start++) {
        expected += cycles(arcs, required, start, start, 1 << start);
      }
      assertThat(Solver.standard().count(model).value()).as("%s", model).isEqualTo(expected);
      if (visitsAll) {
        assertThat(Solver.standard().count(withDetour(arcs, 60 + n % 2 * 4)).value())
            .isEqualTo(expected);
      }
    }
  }

  /** Returns a model of the same tours, in which the way into node 0 has some extra nodes. */
  private static Model withDetour(int[] arcs, int extra) {
    int n = arcs.length;
    IntFunction<IntStream> ends =
        node ->
            node < n
                ? IntStream.range(0, n)
                    .filter(to -> has(arcs[node], to))
                    .map(to -> to == 0 ? n : to)
                : IntStream.of((node + 1) % (n + extra));
    Model model = new Model();
    model.add(circuit(nodes(model, "next", n + extra, ends)));
    return model;
  }

  @Test
  void seesWithoutSearchThatThereIsNoWayBack() {
    // Two groups of six nodes, with arcs from the first to the second but none from there.
    IntFunction<IntStream> oneWay = node -> IntStream.range(node < 6 ? 0 : 6, 12);
    Model all = new Model();
    all.add(circuit(nodes(all, "next", 12, oneWay)));
    Model some = new Model();
    List<IntVar> next = nodes(some, "next", 12, oneWay);
    some.add(subcircuit(next));
    some.add(next.get(0).ne(0).and(next.get(11).ne(11)));
    for (Model model : List.of(all, some)) {
      Count count = Solver.standard().count(model);
      assertThat(count.value()).isZero();
      assertThat(count.report().statistics().decisions()).isZero();
    }
  }

  private static boolean has(int set, int member) {
    return (set >> member & 1) != 0;
  }

  /** Counts the ways to finish a cycle whose lowest node is {@code start}. */
  private static long cycles(int[] arcs, int required, int start, int at, int visited) {
    long count = at != start && has(arcs[at], start) && (required & ~visited) == 0 ? 1 : 0;
    for (int to = start + 1; to < arcs.length; to++) {
      if (has(arcs[at] & ~visited, to)) {
        count += cycles(arcs, required, start, to, visited | 1 << to);
      }
    }
    return count;
  }

  @Test
  void invertsPermutationsThatSpanSeveralWords() {
    // Every twentieth node and the next may swap, or one may go far, which the way back forbids.
    int n = 200;
    Model model = new Model();
    List<IntVar> forward =
        nodes(
            model,
            "forward",
            n,
            i -> IntStream.of(i, i % 20 < 2 ? i ^ 1 : i, (i + 100) % n, -1_000_000_000));
    List<IntVar> backward = model.intVars("backward", n, -5, 1_000_000_000);
    IntStream.range(0, n).forEach(i -> model.add(backward.get(i).ne((i + 100) % n)));
    model.add(inverse(forward, backward));
    assertCountsWithoutFailing(model, 1 << 10);
  }

  @Test
  void countsTheRegionsOfAFourByFourGrid() {
    Model model = new Model();
    model.add(connected(model.boolGrid("cell", 4, 4)));
    // OEIS A059525 gives 11,506 that are not empty.
    assertCountsWithoutFailing(model, 11_507);
  }

  @Test
  void joinsTheEndsOfAVeryLongPath() {
    int n = 20_000;
    Model model = new Model();
    List<BoolVar> chosen = model.boolVars("node", n);
    model.add(connected(chosen, node -> List.of(Math.max(0, node - 1))));
    model.add(chosen.get(1).and(chosen.get(n - 1)));
    assertCountsWithoutFailing(model, 2);
  }

  private static void assertCountsWithoutFailing(Model model, long expected) {
    Count count = Solver.standard().count(model);
    assertThat(count.value()).isEqualTo(expected);
    assertThat(count.report().statistics().failures()).isZero();
  }
}
