package dev.csp.examples;

import static java.util.Objects.requireNonNull;

import dev.csp.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads a black-and-white {@link Nonogram} in the {@code .non} format. */
final class NonFile {
  private static final int MAX_SIDE = 200;

  private NonFile() {}

  static Problem read(Reader text, String source) throws IOException {
    Lines lines = Lines.read(text, source);
    Map<String, Line> keys = new HashMap<>();
    Map<String, List<Line>> bodies = new HashMap<>();
    for (Line line; (line = lines.next()) != null; ) {
      String key = line.keyword();
      if (List.of("width", "height", "rows", "columns").contains(key)) {
        if (keys.put(key, line) != null) {
          throw line.error("\"%s\" comes twice; give one puzzle to a file", key);
        }
        bodies.put(key, lines.takeWhile(it -> it.isBlank() || it.isComment() || !it.isProse()));
      }
    }
    Function<String, Line> find =
        key ->
            Optional.ofNullable(keys.get(key))
                .orElseThrow(() -> lines.error("there is no \"%s\" line", key));
    int width = side(find.apply("width"));
    int height = side(find.apply("height"));
    List<List<Integer>> rows = clues(find.apply("rows"), bodies, height, width);
    List<List<Integer>> columns = clues(find.apply("columns"), bodies, width, height);
    if (blackCells(rows) != blackCells(columns)) {
      throw lines.error(
          "the rows have %s black cells, but the columns have %s",
          blackCells(rows), blackCells(columns));
    }
    return Nonogram.problem(rows, columns);
  }

  private static int side(Line line) {
    List<String> words = line.words();
    return line.number(
        String.join(" ", words.subList(1, words.size())), "the " + line.keyword(), 1, MAX_SIDE);
  }

  /** A blank line is a clue with no runs, unless there are enough clues without it. */
  private static List<List<Integer>> clues(
      Line heading, Map<String, List<Line>> bodies, int count, int length) {
    List<Line> body =
        requireNonNull(bodies.get(heading.keyword())).stream()
            .filter(line -> !line.isComment())
            .toList();
    List<Line> written = body.stream().filter(line -> !line.isBlank()).toList();
    List<Line> clues = written.size() == count ? written : body.stream().limit(count).toList();
    if (clues.size() < count || !clues.containsAll(written)) {
      throw heading.error(
          "expected %s %s, but found %s; write 0 for an empty one",
          count, heading.keyword(), written.size());
    }
    return clues.stream().map(line -> runsOn(line, length)).toList();
  }

  private static List<Integer> runsOn(Line line, int length) {
    List<Integer> runs =
        line.numbers("a black run", 0, length).stream().filter(run -> run > 0).toList();
    long needed = runs.stream().mapToLong(run -> run + 1L).sum() - 1;
    if (needed > length) {
      throw line.error("these runs need %s cells, but there are %s", needed, length);
    }
    return runs;
  }

  private static int blackCells(List<List<Integer>> clues) {
    return clues.stream().flatMap(List::stream).mapToInt(run -> run).sum();
  }
}
