package dev.csp.problems.sudoku;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.io.CharSource;
import dev.csp.problems.sudoku.SudokuReader.Entry;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SudokuReaderTest {
  private final Random random = new Random(3);
  private final SudokuGrid nine = sample(9);
  private final String line = GridNotation.LINE.write(nine);
  private final String rows = GridNotation.ROWS.write(nine);

  @ParameterizedTest
  @EnumSource
  void readsEveryFormAtEverySize(GridNotation form) {
    for (int side : new int[] {4, 6, 9, 16, 25}) {
      for (String between : List.of("", "\n", "Grid 02\n", "\n# next\n\n")) {
        List<SudokuGrid> grids = Stream.generate(() -> sample(side)).limit(2).toList();
        String text = grids.stream().map(form::write).collect(joining(between));
        // Bands of two grids that touch would be one band of twice the height.
        if (!between.isEmpty() || form != GridNotation.BANDS) {
          assertThat(grids(text)).as(text).isEqualTo(grids);
          assertThat(grids("\uFEFF" + text.replace("\n", "\r\n"))).as(text).isEqualTo(grids);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void readsARowWithNoClues(GridNotation form) {
    for (int row : new int[] {0, 4, 8}) {
      SudokuGrid grid = nine;
      for (int column = 0; column < 9; column++) {
        grid = grid.with(row, column, SudokuGrid.BLANK);
      }
      assertThat(grids(form.write(grid))).containsExactly(grid);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Grid 01",
        "Face",
        "HardestCollection2024",
        "1000",
        "100000",
        "3\n1",
        "Puzzle 123456789",
        "Sudoku 9x9,,,,,,,,",
        "Exported 2024-01-31 12:30",
        "Problème nº 7",
        "[Puzzle]",
        "2024-01-31",
        "31/01/2024,,,,,,,,",
        "9x9",
        "12)",
        "Daily\n=====",
        "// easy",
        "Daily\n---------",
        "A very hard puzzle for a Monday morning",
        "c1,c2,c3,c4,c5,c6,c7,c8,c9"
      })
  void skipsATitle(String title) {
    assertThat(grids(title + "\n" + line)).containsExactly(nine);
    assertThat(grids(title + "\n" + rows)).containsExactly(nine);
  }

  @Test
  void tellsSpacersFromEmptyRows() {
    String spacer = ",,,,,,,,\n";
    String sheet = GridNotation.COMMAS.write(nine);
    assertThat(grids("Title,,,,,,,,\n" + spacer + sheet + spacer)).containsExactly(nine);
    assertThat(grids((sheet + spacer).repeat(9))).isEqualTo(Collections.nCopies(9, nine));
    assertThat(grids(line + spacer + line)).containsExactly(nine, nine);
    assertThat(error(spacer + sheet.substring(sheet.indexOf('\n') + 1) + spacer))
        .contains("could be part of a grid or lie outside it");
  }

  @Test
  void readsWhatExportsAdd() {
    String sheet = GridNotation.COMMAS.write(nine);
    assertThat(grids(sheet.replace("\n", ",\n"))).containsExactly(nine);
    assertThat(grids(sheet.replaceAll("\\d", "$0.0"))).containsExactly(nine);
    assertThat(grids("```csv\n" + sheet + "```\n")).containsExactly(nine);
    assertThat(error(sheet.replaceFirst(",\\d?,", ",#N/A,"))).contains("line 1: r1c2 is text");
    assertThat(error("| 1 |  | 2. | 3 |\n" + "|  |  | 4 |  |\n".repeat(3)))
        .contains("r1c3 is text");
  }

  @Test
  void takesThePuzzleFromARecord() {
    SudokuGrid solution = Oracle.solutions(nine).get(0);
    String clues = nine.toLine();
    assertThat(grids(clues + ":1:" + solution.toLine())).containsExactly(nine);
    assertThat(grids(solution.toLine() + "," + clues)).containsExactly(nine);
    assertThat(grids("0123456789abcdef0123456789012345 " + clues)).containsExactly(nine);
    assertThat(grids("#N/A," + clues + "\n#REF!\t" + clues)).containsExactly(nine, nine);
    assertThat(error(clues.substring(1) + "," + solution.toLine())).contains("80 and 81");
    assertThat(error(clues + " " + clues)).contains("several puzzles");
  }

  @Test
  void aRecordWithoutItsPuzzleIsNoTitle() {
    String header = "id,puzzle,level\n";
    String record = "1," + nine.toLine() + ",easy\n";
    assertThat(grids(header + record + header + record)).containsExactly(nine, nine);
    assertThat(read(header + record + "2,,easy\n" + record))
        .map(Entry::toString)
        .hasSize(3)
        .element(1)
        .asString()
        .contains("line 3", "puzzle is missing");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5.3007E+80", "first,5.3007E+80", "first;5,3007E+80", "first\t4e+78"})
  void aPuzzleThatASpreadsheetRoundedIsNoTitle(String rounded) {
    List<Entry> entries =
        read("name,puzzle\n" + rounded + "\nsecond," + nine.toLine() + ",1.2E+10\n");
    assertThat(entries).hasSize(2);
    assertThat(entries.get(0).toString()).contains("line 2", "has rounded");
    assertThat(entries.get(1).puzzle()).hasValue(nine);
  }

  @Test
  void readsSpacesAsBlanksWhereTheirPlacesAreClear() {
    assertThat(grids(line.replace('.', ' '))).containsExactly(nine);
    assertThat(
            grids(
                GridNotation.FRAMED
                    .write(nine)
                    .replace("\n|", "\n| ")
                    .replace("|\n", " |\n")
                    .replace('.', ' ')))
        .containsExactly(nine);
  }

  @Test
  void whatIsNotTextIsOneError() {
    assertThat(error(new String(rows.getBytes(UTF_16), UTF_8))).contains("not UTF-8");
    assertThat(error("PK\3\4\0\0" + "\0\n123".repeat(50))).contains("a workbook as CSV");
    assertThat(error(rows.replace('.', 'o'))).contains("is 'O'");
  }

  @Test
  void readsOtherAlphabets() {
    SudokuGrid grid = sample(16);
    assertThat(grids(respell(grid, ".0123456789abcdef"))).containsExactly(grid);
    assertThat(grids(respell(grid, ".ABCDEFGHIJKLMNOP"))).containsExactly(grid);
    assertThat(grids(respell(nine, "-ABCDEFGHI"))).containsExactly(nine);
    SudokuGrid largest = sample(25);
    assertThat(grids(respell(largest, ".ABCDEFGHIJKLMNOPQRSTUVWXY"))).containsExactly(largest);
    assertThat(error(respell(nine, ".012345678"))).contains("0 could be a value or a blank");
  }

  @Test
  void tellsSmallPuzzlesFromTheRowsOfALargeOne() {
    for (int count : new int[] {1, 4, 15, 16, 17, 32, 4000}) {
      List<SudokuGrid> small = Stream.generate(() -> sample(4)).limit(count).toList();
      assertThat(grids(small.stream().map(GridNotation.LINE::write).collect(joining())))
          .isEqualTo(small);
    }
    assertThat(error(GridNotation.ROWS.write(sample(16)).substring(0, 4 * 17)))
        .contains("4 rows of 16");

    SudokuGrid sparse = SudokuGrid.empty(BoxShape.of(4, 4)).with(0, 0, 1);
    String either = GridNotation.ROWS.write(sparse);
    assertThat(error(either)).contains("--format lines or --format grid");
    assertThat(SudokuGrid.parse(either, BoxShape.of(4, 4))).isEqualTo(sparse);
    assertThat(SudokuReader.of(new StringReader(either), "text", BoxShape.of(2, 2)))
        .toIterable()
        .hasSize(16);
  }

  @Test
  void usesTheGivenBoxes() {
    SudokuGrid tall = Oracle.puzzle(BoxShape.of(3, 2), 0.5, random);
    assertThat(SudokuGrid.parse(tall.toString(), tall.shape())).isEqualTo(tall);
    assertThat(SudokuReader.of(new StringReader(rows), "text", tall.shape()).next().toString())
        .contains("side 9 cannot have 3x2 boxes");
  }

  @Test
  void namesTheLineAndTheCause() {
    assertThat(error("")).startsWith("text: there is no puzzle");
    assertThat(error("# only\nA title\n")).contains("no puzzle");
    assertThat(error("\n" + line.substring(1))).startsWith("text, line 2: the line has 80 cells");
    assertThat(error("1" + line)).contains("82 cells");
    assertThat(error("%" + line.substring(1))).contains("r1c1 is '%'");
    assertThat(error(rows.substring(10))).contains("8 rows of 9 cells");
    assertThat(error(rows.repeat(3).substring(10))).contains("26 rows of 9 cells");
    assertThat(error(rows.substring(0, 30) + rows.substring(31))).contains("line 4: the row has 8");
    assertThat(error(".".repeat(49))).contains("7 is prime");
    assertThat(error(".".repeat(36 * 36))).contains("to 25x25");
  }

  @Test
  void carriesOnAfterABadPuzzle() {
    String tooLong = "1".repeat(35_000) + "\r\n";
    List<Entry> entries =
        read(line + line.substring(1) + tooLong + rows.substring(10) + "\n" + rows);
    assertThat(entries).map(Entry::line).containsExactly(1, 2, 3, 4, 13);
    assertThat(entries.get(2).toString()).contains("past the limit");
    assertThat(entries.get(4).puzzle()).contains(nine);
  }

  @Test
  void streamsEndlessText() throws IOException {
    for (String text : List.of(line, rows, GridNotation.BANDS.write(nine) + "\n")) {
      Iterable<CharSource> endless = () -> Stream.generate(() -> CharSource.wrap(text)).iterator();
      try (SudokuReader reader = SudokuReader.of(CharSource.concat(endless).openStream(), "text")) {
        assertThat(Stream.generate(reader::next).limit(1000).map(Entry::puzzleOrThrow))
            .containsOnly(nine);
      }
    }
  }

  /** One slip may change a cell, but never loses a puzzle in silence or changes its size. */
  @Test
  void survivesRandomSlips() {
    String slips = "0159.xAqz -|+,;:\t\"\n\r%é\0";
    List<GridNotation> forms = List.of(GridNotation.values());
    for (int round = 0; round < 2000; round++) {
      int side = new int[] {4, 6, 9, 16}[round % 4];
      GridNotation form = forms.get(random.nextInt(forms.size()));
      StringBuilder text = new StringBuilder(form.write(sample(side)));
      int at = random.nextInt(text.length());
      int slip = random.nextInt(slips.length());
      text.replace(at, at + random.nextInt(2), slips.substring(slip, slip + random.nextInt(2)));
      String damaged = text + "\nNext\n" + rows;

      List<Entry> entries = new ArrayList<>(read(damaged));
      assertThat(entries.remove(entries.size() - 1).puzzle()).as(damaged).contains(nine);
      if (entries.stream().allMatch(entry -> entry.error().isEmpty())) {
        assertThat(entries).as(damaged).map(e -> e.puzzleOrThrow().side()).containsExactly(side);
      }
    }
  }

  @Test
  void givesAnEntryForAnyNoise() {
    List<String> noise =
        List.of(
            "0",
            "1",
            "2",
            "3",
            "16",
            ".",
            ",",
            ",",
            ",,,",
            "\t",
            "\n",
            "\n",
            "\n",
            " ",
            "|",
            "-",
            "\"",
            "#",
            "x",
            "A",
            "NA",
            "[",
            "]",
            "1,2,3,4\n",
            ",,,,\n",
            "```",
            "\uFEFF",
            "\0",
            "\uD83D");
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder();
      for (int pieces = random.nextInt(50); pieces > 0; pieces--) {
        int times = random.nextInt(400) == 0 ? 3000 : 1;
        text.append(noise.get(random.nextInt(noise.size())).repeat(times));
      }
      assertThat(read(text.toString())).as("%s", text).isNotEmpty();
    }
  }

  /** Returns a puzzle with a clue in every row. */
  private SudokuGrid sample(int side) {
    while (true) {
      SudokuGrid grid = Oracle.puzzle(BoxShape.forSide(side), 0.5, random);
      if (!GridNotation.ROWS.write(grid).contains(".".repeat(side))) {
        return grid;
      }
    }
  }

  private static String respell(SudokuGrid grid, String symbols) {
    StringBuilder text = new StringBuilder();
    for (int value : grid.toArray()) {
      text.append(symbols.charAt(value));
    }
    return text.toString().replaceAll(".{" + grid.side() + "}", "$0\n");
  }

  private static List<Entry> read(String text) {
    return ImmutableList.copyOf(SudokuReader.of(new StringReader(text), "text"));
  }

  private static List<SudokuGrid> grids(String text) {
    List<Entry> entries = read(text);
    assertThat(entries).as(text).allMatch(entry -> entry.error().isEmpty());
    return entries.stream().map(Entry::puzzleOrThrow).toList();
  }

  private static String error(String text) {
    assertThat(read(text)).hasSize(1);
    return read(text).get(0).error().orElseThrow().getMessage();
  }
}
