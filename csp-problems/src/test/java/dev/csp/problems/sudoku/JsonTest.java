package dev.csp.problems.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.io.CharSource;
import com.google.common.primitives.Ints;
import dev.csp.problems.sudoku.SudokuReader.Entry;
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In a template, P is a puzzle and S is its solution. */
class JsonTest {
  private final SudokuGrid solution = Oracle.puzzle(BoxShape.forSide(9), 1, new Random(1));
  private final SudokuGrid nine = solution.with(0, 0, 0).with(4, 5, 0);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          1 | P
          1 | {'level': 'easy', 'board': P}
          1 | {'grid': S, 'task': P, 'size': [3, 3], 'tags': ['a', 'b'], 'cages': []}
          1 | {'id': 'd41d8cd98f00b204e9800998ecf8427e', 'at': '2024-01-31T12:30:00Z', 'quiz': P}
          1 | {'newboard': {'grids': [{'value': P, 'solution': S}], 'results': 1}}
          1 | ```json\\n{'board': P}\\n```
          1 | {'grid': '9x9', 'sudoku': 'Daily puzzle', 'cells': P, 'given': '1011111111110111'}
          2 | {'easy': P, 'hard': P}
          2 | {'puzzles': [P, P]}
          2 | [{'puzzle': P}, {'puzzle': P}]
          2 | {'puzzle': P}\\n{'puzzle': P}
          """)
  void findsEachPuzzleInEveryForm(int count, String template) {
    Random random = new Random(2);
    for (int side : new int[] {4, 6, 9, 16}) {
      long seed = random.nextLong();
      SudokuGrid full = Oracle.puzzle(BoxShape.forSide(side), 1, new Random(seed));
      SudokuGrid grid = full.with(0, 0, 0).with(1, 3, 0);
      for (int form = 0; form < forms(grid).size(); form++) {
        String text = fill(template, forms(grid).get(form), forms(full).get(form));
        for (String source : template.equals("P") ? List.of("a.json") : List.of("a.json", "a")) {
          assertThat(read("\uFEFF" + text, source))
              .as(text)
              .map(Entry::puzzleOrThrow)
              .isEqualTo(Collections.nCopies(count, grid));
        }
      }
    }
  }

  private static List<String> forms(SudokuGrid grid) {
    String rows = Lists.partition(Ints.asList(grid.toArray()), grid.side()).toString();
    return List.of(
        rows,
        rows.replace(", ", ",\n").replaceAll("\\b0\\b", "null"),
        rows.replaceAll("\\d+", "\"$0\"").replace("\"0\"", "\"\""),
        Arrays.toString(grid.toArray()),
        '"' + grid.toLine() + '"',
        GridNotation.DASHES.write(grid).lines().map(row -> '"' + row + '"').toList().toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'board': P, 'diagonal': true}             | "diagonal" adds rules
          {'type': 'Killer', 'board': P}             | "Killer" adds rules
          {'board': P, 'cages': [{'sum': 3}]}        | "cages" adds rules
          {'board': P, 'regions': S}                 | "regions" adds rules
          {'board': [[1, 0, 0, 0], [0, 0, 0, 2]]}    | 2 rows of 4 cells
          {'puzzle': '5300700', 'solution': S}       | a lone row of 7 cells
          {'puzzle': '', 'solution': S}              | the puzzle is missing
          {'board': [[1, 2, NaN, 'N/A'], '....', '....', '....']} | r1c4 is text
          {'board': P, 'areas': '1122112233443344'} | map of regions
          {'board': P                                | this is not valid JSON
          {'level': 'easy'}                          | there is no puzzle
          """)
  void aFaultIsNamed(String template, String message) {
    assertThat(read(fill(template, forms(nine).get(0), forms(solution).get(0)), "a"))
        .singleElement()
        .asString()
        .contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[S,\nP]", "[{'start': S},\n{'start': P}]", "{'a': S,\n'b': P}"})
  void aDamagedPuzzleIsAnErrorInItsPlace(String template) {
    String good = '"' + nine.toLine() + '"';
    List<Entry> entries = read(fill(template, good, '"' + good.substring(2)), "a");
    assertThat(entries).map(Entry::line).containsExactly(1, 2);
    assertThat(entries.get(0).toString()).contains("80 cells");
    assertThat(entries.get(1).puzzle()).hasValue(nine);
  }

  @Test
  void aPlayersProgressIsNoSecondPuzzle() {
    String progress = forms(solution.with(0, 0, 0)).get(0);
    assertThat(read(fill("{'now': S, 'start': P}", forms(nine).get(0), progress), "a"))
        .map(Entry::puzzleOrThrow)
        .containsExactly(nine);
  }

  @Test
  void streamsAnEndlessList() throws IOException {
    for (String form : forms(nine)) {
      Iterable<CharSource> endless =
          () ->
              Stream.concat(Stream.of("{\"all\": ["), Stream.generate(() -> form + ","))
                  .map(CharSource::wrap)
                  .iterator();
      try (SudokuReader reader = SudokuReader.of(CharSource.concat(endless).openStream(), "a")) {
        assertThat(Stream.generate(reader::next).limit(100).map(Entry::puzzleOrThrow))
            .containsOnly(nine);
      }
    }
  }

  private static String fill(String template, String puzzle, String solution) {
    return template
        .replace('\'', '"')
        .replace("\\n", "\n")
        .replaceAll("\\bS\\b", solution)
        .replaceAll("\\bP\\b", puzzle);
  }

  private static List<Entry> read(String text, String source) {
    return ImmutableList.copyOf(SudokuReader.of(new StringReader(text), source));
  }
}
