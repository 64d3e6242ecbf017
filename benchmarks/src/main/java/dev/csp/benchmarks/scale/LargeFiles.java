package dev.csp.benchmarks.scale;

import com.google.common.primitives.Ints;
import dev.csp.problems.sudoku.BoxShape;
import dev.csp.problems.sudoku.SudokuGenerator;
import dev.csp.problems.sudoku.SudokuGrid;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Writes large files, each of which its seed decides. */
final class LargeFiles {
  private static final int BOX = 3;
  private static final int SIDE = BOX * BOX;
  private static final int GENERATED = 200;

  private LargeFiles() {}

  /** Writes minimal puzzles: a few generated ones, with their digits, rows and columns shuffled. */
  static void sudokus(Path file, int count, long seed) throws IOException {
    SudokuGenerator generator = SudokuGenerator.of(BoxShape.forSide(SIDE));
    List<SudokuGrid> originals =
        LongStream.range(seed, seed + GENERATED).mapToObj(generator::generate).toList();
    Random random = new Random(seed);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int puzzle = 0; puzzle < count; puzzle++) {
        SudokuGrid original = originals.get(puzzle % GENERATED);
        int[] digits = shuffled(SIDE, random);
        int[] columns = shuffledInBands(random);
        for (int row : shuffledInBands(random)) {
          for (int column : columns) {
            int clue = original.get(row, column);
            out.write(clue == SudokuGrid.BLANK ? '.' : '1' + digits[clue - 1]);
          }
        }
        out.write('\n');
      }
    }
  }

  /** Writes one random graph twice: in DIMACS, and as CSV with named vertices. */
  static void graph(Path dimacs, Path csv, int vertices, int edges, long seed) throws IOException {
    Random random = new Random(seed);
    Set<Long> written = new HashSet<>();
    try (Writer numbered = Files.newBufferedWriter(dimacs);
        Writer named = Files.newBufferedWriter(csv)) {
      numbered.write("p edge " + vertices + " " + edges + "\n");
      named.write("from,to\n");
      while (written.size() < edges) {
        int from = 1 + random.nextInt(vertices);
        int to = 1 + random.nextInt(vertices);
        if (from < to && written.add((long) from * vertices + to)) {
          numbered.write("e " + from + " " + to + "\n");
          named.write("Town " + from + ",Town " + to + "\n");
        }
      }
    }
  }

  private static int[] shuffledInBands(Random random) {
    return Arrays.stream(shuffled(BOX, random))
        .flatMap(band -> Arrays.stream(shuffled(BOX, random)).map(line -> BOX * band + line))
        .toArray();
  }

  private static int[] shuffled(int count, Random random) {
    int[] order = IntStream.range(0, count).toArray();
    Collections.shuffle(Ints.asList(order), random);
    return order;
  }
}
