package dev.csp.problems.sudoku;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.base.Splitter;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PublishedPuzzlesTest {
  private static final String DATA = System.getProperty("csp.data", "");
  private static final Path FOLDER = Path.of(DATA, "sudoku");

  private final SudokuSolver solver = SudokuSolver.of(Solver.standard());

  @BeforeEach
  void needsTheData() {
    assumeFalse(DATA.isEmpty());
  }

  @Test
  void readsEveryFile() throws IOException {
    List<String> known = Files.readAllLines(FOLDER.resolve("known.tsv"));
    try (Stream<Path> files = Files.walk(FOLDER)) {
      assertThat(files.filter(Files::isRegularFile)).hasSameSizeAs(known);
    }
    for (String line : known.subList(1, known.size())) {
      List<String> facts = Splitter.on('\t').splitToList(line);
      List<SudokuGrid> puzzles = read(FOLDER.resolve(facts.get(0)));
      var clues = puzzles.stream().mapToInt(SudokuGrid::clueCount).summaryStatistics();
      long clashing = puzzles.stream().filter(puzzle -> !puzzle.clashes().isEmpty()).count();
      assertThat(
              List.of(
                  puzzles.size(), puzzles.get(0).side(), clues.getMin(), clues.getMax(), clashing))
          .as(facts.get(0))
          .hasToString(facts.subList(1, 6).toString());
      assertThat(puzzles.stream().flatMapToInt(puzzle -> IntStream.of(puzzle.toArray())).toArray())
          .as(facts.get(0))
          .isEqualTo(cellsIn(FOLDER.resolve(facts.get(0))).toArray());
    }
  }

  /** Reads the cells apart from the reader, by knowing how each of these files is written. */
  private static IntStream cellsIn(Path file) throws IOException {
    String name = file.getFileName().toString();
    String text = Files.readString(file, ISO_8859_1).replaceAll("(?m)^(#|//|Grid).*", "");
    if (name.startsWith("inst")) {
      return Stream.of(text.strip().split("\\s+"))
          .skip(2)
          .mapToInt(Integer::parseInt)
          .map(it -> Math.max(0, it));
    }
    if (name.startsWith("hexa")) {
      return text.chars().filter(c -> c > ' ').map(c -> Character.digit(c, 16) + 1);
    }
    String lines =
        Pattern.compile("(?m)^.*?([.\\d]{81})")
            .matcher(text)
            .results()
            .map(it -> it.group(1))
            .collect(joining());
    String cells = lines.isEmpty() ? text.replaceAll("[^.\\dX]", "") : lines;
    return cells.chars().map(c -> Math.max(0, Character.digit(c, 10)));
  }

  @Test
  void solvesEverySet() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER.resolve("sets"))) {
      for (Path file : files.filter(set -> !set.endsWith("tdoku_test_puzzles.txt")).toList()) {
        assertThat(read(file))
            .as("%s", file)
            .allMatch(
                puzzle -> Oracle.solves(solver.solve(puzzle).solution().orElseThrow(), puzzle));
      }
    }
  }

  @Test
  void givesThePublishedCountsAndSolutions() throws IOException {
    Path file = FOLDER.resolve("sets/tdoku_test_puzzles.txt");
    List<String> lines = Files.readAllLines(file);
    List<SudokuGrid> puzzles = read(file);
    for (int i = 0; i < lines.size(); i++) {
      List<String> fields = Splitter.on(':').omitEmptyStrings().splitToList(lines.get(i));
      SudokuGrid puzzle = puzzles.get(i);
      int count = Integer.parseInt(fields.get(1));
      assertThat(solver.count(puzzle).value()).isEqualTo(count);
      assertThat(solver.solutions(puzzle)).hasSize(count).allMatch(g -> Oracle.solves(g, puzzle));
      if (count == 1) {
        assertThat(solver.solve(puzzle).solution().map(SudokuGrid::toLine)).contains(fields.get(2));
      }
    }
  }

  private static List<SudokuGrid> read(Path file) throws IOException {
    List<SudokuGrid> puzzles = new ArrayList<>();
    try (SudokuReader reader = SudokuReader.open(file)) {
      reader.forEachRemaining(entry -> puzzles.add(entry.puzzleOrThrow()));
    }
    return puzzles;
  }
}
