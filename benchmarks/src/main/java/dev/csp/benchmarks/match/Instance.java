package dev.csp.benchmarks.match;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One question of a race.
 *
 * @param source what a {@link SolverAdapter} loads: most often the path of a file
 */
public record Instance(String name, String source, Bounds known) {
  public static Instance of(Path file, Bounds known) {
    return new Instance(file.getFileName().toString(), file.toString(), known);
  }

  /** Returns the files listed in a folder's {@code known.tsv}, given how to read a row of it. */
  public static List<Instance> listedIn(Path folder, Function<UnaryOperator<String>, Bounds> known)
      throws IOException {
    List<List<String>> rows =
        Lists.transform(
            Files.readAllLines(folder.resolve("known.tsv")), Splitter.on('\t')::splitToList);
    List<String> headings = rows.get(0);
    return rows.stream()
        .skip(1)
        .map(
            row -> of(folder.resolve(row.get(0)), known.apply(it -> row.get(headings.indexOf(it)))))
        .toList();
  }
}
