package dev.csp.problems.queens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.collect.Collections2;
import dev.csp.search.Count;
import dev.csp.search.Limit;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueensTest {
  private static final Solver PLUGIN = Solver.standard();
  private static final Solver SEARCH = Solver.builder().noPlugins().build();

  private static boolean isSolution(Queens queens, List<Integer> columns) {
    for (int row = 0; row < columns.size(); row++) {
      for (int above = 0; above < row; above++) {
        int gap = Math.abs(columns.get(row) - columns.get(above));
        if (gap == 0 || gap == row - above) {
          return false;
        }
      }
    }
    return columns.size() == queens.size()
        && queens.placed().stream().allMatch(it -> columns.get(it.row()) == it.column())
        && queens.blocked().stream().noneMatch(it -> columns.get(it.row()) == it.column());
  }

  @ParameterizedTest
  @CsvSource({
    "1,1",
    "2,0",
    "3,0",
    "4,2",
    "5,10",
    "6,4",
    "7,40",
    "8,92",
    "9,352",
    "10,724",
    "11,2680",
    "12,14200",
    "13,73712",
    "14,365596"
  })
  void thePluginAndTheSearchGiveThePublishedTotals(int n, long total) {
    Count byPlugin = Queens.of(n).count(PLUGIN);
    Count bySearch = Queens.of(n).count(SEARCH);

    assertThat(List.of(byPlugin.value(), bySearch.value())).containsOnly(total);
    assertThat(byPlugin.solver()).isEqualTo("bitmask-queens");
    assertThat(byPlugin.statistics().details()).containsKeys("kernel", "threads");
    assertThat(bySearch.solver()).isEqualTo("search");
  }

  @Property(tries = 200, seed = "1")
  void placedAndBlockedSquaresMatchBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 1 + random.nextInt(7);
    Stream<Square> squares =
        Stream.generate(() -> new Square(random.nextInt(n), random.nextInt(n)));
    List<Square> chosen = squares.limit(2 + random.nextInt(n)).toList();
    int placed = random.nextInt(3);
    Queens queens =
        Queens.of(n)
            .withPlaced(chosen.subList(0, placed))
            .withBlocked(chosen.subList(placed, chosen.size()));
    List<List<Integer>> expected =
        Collections2.permutations(IntStream.range(0, n).boxed().toList()).stream()
            .filter(columns -> isSolution(queens, columns))
            .toList();

    for (Solver solver : List.of(PLUGIN, SEARCH)) {
      assertThat(queens.solutions(solver).map(Placement::columns))
          .containsExactlyInAnyOrderElementsOf(expected);
      assertThat(queens.count(solver).value()).isEqualTo(expected.size());
      assertThat(queens.solve(solver).solution().isPresent()).isEqualTo(!expected.isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 21, 32, 33, 64, 65, 1000})
  void findsOneBoardOfAnySize(int n) {
    Queens queens = Queens.of(n);
    assertThat(isSolution(queens, queens.solve(PLUGIN).solution().orElseThrow().columns()))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9, 19})
  void aWhollyBlockedColumnIsSeenAtOnce(int column) {
    Queens queens =
        Queens.of(20)
            .withBlocked(IntStream.range(0, 20).mapToObj(row -> new Square(row, column)).toList());

    assertThat(queens.solve(PLUGIN).status()).isEqualTo(Status.UNSATISFIABLE);
    assertThat(queens.count(PLUGIN).status()).isEqualTo(Status.UNSATISFIABLE);
  }

  @Test
  void drawsTheBoard() {
    assertThat(Queens.of(4).withBlocked(0, 1).solve(PLUGIN))
        .hasToString(". x Q .\nQ . . .\n. . . Q\n. Q . .");
  }

  @Test
  void aLimitLeavesALowerBound() {
    Solver brief = Solver.builder().timeLimit(Duration.ofMillis(50)).build();
    Count count = Queens.of(20).count(brief);

    assertThat(count.stoppedBy()).contains(Limit.TIME);
    assertThat(count.value()).isLessThan(39_029_188_884L);
  }

  @Test
  void aCountReportsItsProgress() {
    List<Double> shares = new ArrayList<>();
    Count count = Queens.of(14).count(Solver.builder().onProgress(shares::add).build());

    assertThat(count.isComplete()).isTrue();
    assertThat(shares).isSorted().endsWith(1.0);
  }

  @Test
  void refusesWhatCannotBeDone() {
    assertThatIllegalArgumentException().isThrownBy(() -> Queens.of(0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Queens.of(28).count(PLUGIN))
        .withMessageContaining("the limit for an open board is 27");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Queens.of(8).withPlaced(8, 0))
        .withMessage("r9c1 is off the board, which runs from r1c1 to r8c8");
  }

  @ParameterizedTest
  @CsvSource({"1449787798, UNSATISFIABLE", "1449787894, SOLVED"})
  void settlesThePublishedBlockedBoards(String name, Status status) throws IOException {
    String data = System.getProperty("csp.data", "");
    assumeFalse(data.isEmpty());
    String text =
        Files.readString(Path.of(data, "blocked-queens", "blockedqueens.28." + name + ".param"));
    Queens queens =
        Queens.of(28)
            .withBlocked(
                Pattern.compile("\\[(\\d+),(\\d+)]")
                    .matcher(text)
                    .results()
                    .map(
                        it ->
                            new Square(
                                Integer.parseInt(it.group(1)) - 1,
                                Integer.parseInt(it.group(2)) - 1))
                    .toList());

    assertThat(queens.blocked()).hasSize(595);
    assertThat(queens.solve(SEARCH).status()).isEqualTo(status);
    assertThat(queens.count(PLUGIN).status()).isEqualTo(status);
  }

  @Test
  void largeOpenBoardsNeedLittleBacktracking() {
    for (int n = 200; n <= 400; n += 25) {
      Solver brief = Solver.builder().nodeLimit(n + 2000).build();
      assertThat(Queens.of(n).solve(brief).status()).as("%s rows", n).isEqualTo(Status.SOLVED);
    }
  }

  @Test
  void aLargeBoardThatStartsBadlyIsStartedAgain() {
    QueensResult result = Queens.of(822).solve(Solver.builder().nodeLimit(20_000).build());

    assertThat(result.solution()).isPresent();
    assertThat(result.statistics().restarts()).isPositive();
  }
}
