package dev.csp.benchmarks.puzzles;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import dev.csp.benchmarks.match.NumberReader;
import dev.csp.problems.queens.Square;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A queens board in CSPLib's format, with its squares counted from 0. */
record BlockedBoard(int size, Set<Square> blocked) {
  static BlockedBoard read(Path file) throws IOException {
    List<Integer> numbers = NumberReader.in(Files.readString(file));
    return new BlockedBoard(
        numbers.get(0),
        Lists.partition(numbers.subList(1, numbers.size()), 2).stream()
            .map(pair -> new Square(pair.get(0) - 1, pair.get(1) - 1))
            .collect(toSet()));
  }

  int[] openColumns(int row) {
    return IntStream.range(0, size)
        .filter(column -> !blocked.contains(new Square(row, column)))
        .toArray();
  }
}
