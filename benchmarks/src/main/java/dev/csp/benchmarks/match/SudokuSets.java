package dev.csp.benchmarks.match;

import com.google.common.collect.Streams;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.problems.sudoku.SudokuReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads files of Sudokus, in which a bad puzzle is an error. */
public final class SudokuSets {
  private SudokuSets() {}

  public static List<SudokuGrid> all(Path file) throws IOException {
    return first(Long.MAX_VALUE, file);
  }

  public static List<SudokuGrid> first(long count, Path file) throws IOException {
    try (SudokuReader reader = SudokuReader.open(file)) {
      return Streams.stream(reader).limit(count).map(SudokuReader.Entry::puzzleOrThrow).toList();
    }
  }
}
