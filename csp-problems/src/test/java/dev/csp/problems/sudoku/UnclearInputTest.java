package dev.csp.problems.sudoku;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.csp.problems.sudoku.SudokuReader.Entry;
import dev.csp.solver.Solver;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text with more than one reading gives the right puzzle or an error, and never a guess. */
class UnclearInputTest {
  private static final String TALL =
      """
      . 5 | 6 . | . 1
      6 . | 3 . | . .
      . 1 | . . | . .
      ----+-----+----
      . 6 | . . | . .
      4 . | . 2 | . .
      . . | 5 . | . .
      """;

  private final Random random = new Random(13);
  private final SudokuGrid nine = Oracle.puzzle(BoxShape.forSide(9), 0.5, random);

  @Test
  void boxesAreAsDrawn() {
    String unruled = TALL.replaceAll("-.*\n", "");
    for (String text :
        List.of(TALL, unruled, TALL.replace("|", ""), unruled.replace(" ", "").replace('|', ' '))) {
      SudokuUniqueness answer = Sudoku.of(SudokuGrid.parse(text)).uniqueness(Solver.standard());
      assertThat(answer.solutionOrThrow().toLine()).as(text).startsWith("256431");
    }
    for (BoxShape shape : List.of(BoxShape.of(4, 2), BoxShape.of(2, 6), BoxShape.of(8, 2))) {
      SudokuGrid grid = Oracle.puzzle(shape, 0.5, random);
      for (GridNotation form :
          List.of(GridNotation.PICTURE, GridNotation.FRAMED, GridNotation.BOX_DRAWING)) {
        assertThat(SudokuGrid.parse(form.write(grid))).isEqualTo(grid);
      }
    }
  }

  @Test
  void boxesThatAreInDoubtMustBeGiven() {
    String crossed = TALL.replaceAll("-.*\n", "").replaceAll("(.*\n.*\n)", "$1---+---\n");
    String jigsaw = TALL.replace("4 . | . 2 | . .", "4 . . | 2 . .");
    String undrawn = "12....\n..1...\n" + "......\n".repeat(4);
    for (String text : List.of(crossed, jigsaw, undrawn)) {
      assertThatThrownBy(() -> SudokuGrid.parse(text)).hasMessageContaining("--box");
      assertThat(SudokuGrid.parse(text, BoxShape.of(3, 2)).clashes()).isEmpty();
    }
  }

  @Test
  void aSamuraiIsNamed() {
    List<String> rows = GridNotation.ROWS.write(nine).lines().toList();
    for (String gap : List.of(".", " ")) {
      String text =
          IntStream.range(0, 21)
              .mapToObj(
                  row ->
                      row >= 9 && row < 12
                          ? gap.repeat(6) + rows.get(row % 9) + gap.repeat(6)
                          : rows.get(row % 9)
                              + (row < 6 || row > 14 ? gap : ".").repeat(3)
                              + rows.get(row % 9))
              .collect(joining("\n"));
      assertThatThrownBy(() -> SudokuGrid.parse(text)).hasMessageContaining("Samurai");
    }
  }

  @Test
  void lettersThatStopAtFAreHexadecimal() {
    SudokuGrid full = Oracle.puzzle(BoxShape.forSide(16), 1, random);
    String text = full.toLine().replace('G', '.');
    SudokuGrid solution =
        Sudoku.of(SudokuGrid.parse(text)).solve(Solver.standard()).solutionOrThrow();
    assertThat(solution).isEqualTo(full);
    assertThat(solution.toString().replaceAll("\\W", "")).isEqualTo(text.replace('.', '0'));
    assertThat(SudokuGrid.parse(solution.toString()).toString()).isEqualTo(solution.toString());

    SudokuReader fromOne =
        SudokuReader.builder().symbols(SudokuSymbols.FROM_ONE).read(new StringReader(text), "text");
    assertThat(
            Sudoku.of(fromOne.next().puzzleOrThrow())
                .solve(Solver.standard())
                .solutionOrThrow()
                .toString())
        .contains("G");
  }

  @Test
  void moreZerosThanAValueCanHaveAreNoValue() {
    assertThatThrownBy(() -> SudokuGrid.parse("1." + "0".repeat(254)))
        .hasMessageContaining("--symbols");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hard: 5300700", "Hard 53..7.", "5300700", "1,,easy", "530070 (hard)"})
  void whatCouldBeCutShortIsATitleOnlyAboveAGrid(String first) {
    List<Entry> entries = read(first + "\n" + nine.toLine(), "text");
    assertThat(entries).map(Entry::line).containsExactly(1, 2);
    assertThat(entries.get(0).toString()).contains("cut short");
    assertThat(entries.get(1).puzzle()).hasValue(nine);
    assertThat(read(nine.toLine() + "\n" + first, "text").get(1).error()).isPresent();
    assertThat(SudokuGrid.parse(first + "\n" + GridNotation.ROWS.write(nine))).isEqualTo(nine);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Cages:\n17 r1c1 r1c2\n9 r2c1 r2c2",
        "\ncage 17: A1 A2",
        "\nExtra\nA1+A2=17",
        "\n17: (1,1) (1,2)",
        "r1c1 < r1c2",
        "Both diagonals hold every digit"
      })
  void aGridWithRulesBelowItIsRefused(String rules) {
    String grid = GridNotation.ROWS.write(nine);
    List<Entry> entries = read(grid + rules + "\n\n" + grid + "From a newspaper", "text");
    assertThat(entries).hasSize(2);
    assertThat(entries.get(0).toString()).contains("seems to add a rule");
    assertThat(entries.get(1).puzzle()).hasValue(nine);
  }

  @Test
  void aGridMayHaveTheExtensionOfLines() {
    SudokuGrid large = Oracle.puzzle(BoxShape.forSide(16), 0.5, random);
    for (SudokuGrid grid : List.of(nine, large)) {
      assertThat(read(GridNotation.ROWS.write(grid), "text.sdm"))
          .map(Entry::puzzleOrThrow)
          .containsExactly(grid);
    }
  }

  @Test
  void linesOfSixteenCellsAreRefusedOnlyIfTheirFormatIsUnclear() {
    for (int count : new int[] {5, 16}) {
      String text = "1.....2..3.....4\n".repeat(count - 1) + "5.....2..3.....4\n";
      for (String name : List.of("text", "text.SDM")) {
        assertThat(read(text, name))
            .hasSize(count)
            .filteredOn(entry -> entry.error().isPresent())
            .hasSize(1);
      }
    }
    assertThat(read("1.....2..3.....4\n" + "5.....2..3.....4\n".repeat(2), "text"))
        .singleElement()
        .asString()
        .contains("on line 2, r1c1 is 5", "--format lines or --format grid");
    String either = GridNotation.ROWS.write(SudokuGrid.empty(BoxShape.forSide(16)));
    assertThat(read(either, "text.sdk")).singleElement().matches(entry -> entry.error().isEmpty());
  }

  @Test
  void aMissingRowShiftsNoGridInARunTooLongToHold() {
    List<SudokuGrid> grids =
        Stream.generate(() -> Oracle.puzzle(BoxShape.forSide(9), 0.4, random)).limit(900).toList();
    String whole = grids.stream().map(GridNotation.ROWS::write).collect(joining());
    assertThat(read(whole, "text")).map(Entry::puzzleOrThrow).isEqualTo(grids);
    for (int missing : new int[] {0, 2690, 3595, 8000}) {
      List<String> rows = new ArrayList<>(whole.lines().toList());
      rows.remove(missing);
      List<Entry> entries = read(String.join("\n", rows), "text");
      List<SudokuGrid> found = entries.stream().flatMap(entry -> entry.puzzle().stream()).toList();
      assertThat(found).hasSizeLessThan(entries.size()).isEqualTo(grids.subList(0, found.size()));
    }
  }

  @Test
  void aSheetThatHoldsTwoSizesNamesThem() {
    String sheet =
        GridNotation.COMMAS.write(SudokuGrid.parse("1..2.....3..4..1")).replace("\n", ",,,,,\n")
            + ",,,,,,,,\n".repeat(5);
    assertThatThrownBy(() -> SudokuGrid.parse(sheet))
        .hasMessageContaining("4x4 (--box 2x2) and 9x9 (--box 3x3)");
    assertThat(SudokuGrid.parse(sheet, BoxShape.of(2, 2)).toLine()).isEqualTo("1..2.....3..4..1");
  }

  @Test
  void dashesAreARuleOrARowAsTheCountOfRowsRequires() {
    String ruled = GridNotation.DASHES.write(nine).replaceAll("(.*\n){3}", "$0---------\n");
    assertThat(SudokuGrid.parse(ruled)).isEqualTo(nine);
  }

  private static List<Entry> read(String text, String source) {
    return ImmutableList.copyOf(SudokuReader.of(new StringReader(text), source));
  }
}
