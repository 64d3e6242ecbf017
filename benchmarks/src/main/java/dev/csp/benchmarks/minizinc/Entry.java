package dev.csp.benchmarks.minizinc;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A line of the list of instances.
 *
 * @param files the model, then its data if it has any
 * @param sense 1 to minimise, -1 to maximise, and 0 to satisfy
 * @param listed what is known beforehand
 */
record Entry(String name, List<Path> files, int sense, Finding listed) {
  /** Reads a header, then lines of model, data, goal, status and objective, parted by tabs. */
  static List<Entry> read(Path list, Path folder) throws IOException {
    return Files.readAllLines(list).stream()
        .skip(1)
        .filter(line -> !line.isBlank())
        .map(line -> parse(Splitter.on('\t').splitToList(line), folder))
        .toList();
  }

  private static Entry parse(List<String> cells, Path folder) {
    checkArgument(cells.size() >= 5, "A line of the list needs five cells: %s", cells);
    List<Path> files =
        cells.subList(0, 2).stream().filter(cell -> !cell.isEmpty()).map(folder::resolve).toList();
    files.forEach(file -> checkArgument(Files.isRegularFile(file), "%s is missing", file));
    return new Entry(
        Path.of(cells.get(0)).getName(0).toString(),
        files,
        List.of("maximize", "satisfy", "minimize").indexOf(cells.get(2)) - 1,
        new Finding(Finding.Status.valueOf(cells.get(3)), Longs.tryParse(cells.get(4))));
  }
}
