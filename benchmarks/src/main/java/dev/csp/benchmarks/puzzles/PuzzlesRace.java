package dev.csp.benchmarks.puzzles;

import com.google.common.primitives.Longs;
import dev.csp.benchmarks.match.Bounds;
import dev.csp.benchmarks.match.Instance;
import dev.csp.benchmarks.match.Options;
import dev.csp.benchmarks.match.OurExample;
import dev.csp.benchmarks.match.Row;
import dev.csp.benchmarks.match.SolverSetup;
import dev.csp.benchmarks.match.Tables;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Four families of puzzles, on each solver's default search. */
public final class PuzzlesRace {
  private static final Duration LIMIT = Duration.ofSeconds(10);
  private static final String SETTINGS =
      """
      The question is one solution or none, and for a
      nonogram whether it is the only one. Ours is the default solver. Choco 6.0.2 has
      `SettingsBuilder.prod()` and `forCSP()` on the puzzle's own variables, with its SAT store for clauses,
      and `regular` for nonograms (decomposed, to learn). Its all-different is AC on the queens' columns
      and FC on their diagonals; for Sudokus it is FC with learning and AC without.
      """;

  private record Family(
      String name,
      List<Instance> instances,
      Class<? extends ChocoPuzzle> choco,
      List<SolverSetup> ours) {
    List<SolverSetup> sides() {
      List<SolverSetup> sides = new ArrayList<>(ours);
      sides.add(SolverSetup.peer("Choco, learning", choco, "learning"));
      sides.add(SolverSetup.peer("Choco, no learning", choco, "plain"));
      return sides;
    }
  }

  private PuzzlesRace() {}

  /** Prints the totals of each family, and returns every row. */
  public static List<Row> run(Path data, Options options, PrintStream out)
      throws IOException, InterruptedException {
    Duration limit = options.limitOr(LIMIT);
    Tables.heading(out, "Puzzles", "puzzles", limit, SETTINGS);
    Tables.header(out, List.of("Family and side", "Settled", "Seconds"));
    List<List<Row>> played = new ArrayList<>();
    for (Family family : families(data)) {
      List<Row> rows = Row.play(family.instances, family.sides(), limit, options);
      for (String side : Tables.sides(rows)) {
        Tables.line(
            out,
            List.of(
                family.name + ": " + side,
                Tables.settled(rows, side),
                Tables.totalSeconds(rows, side)));
      }
      played.add(rows);
    }
    for (List<Row> rows : played) {
      Tables.instances(
          out, rows.stream().filter(row -> options.wantsEveryRow() || !row.isAgreed()).toList());
    }
    return played.stream().flatMap(List::stream).toList();
  }

  private static List<Family> families(Path data) throws IOException {
    // SATLIB's names tell the answers, and each of these Sudokus was made from a full grid.
    List<Instance> formulas = files(data.resolve("satlib"), "uf.*\\.cnf", 1);
    formulas.addAll(files(data.resolve("satlib"), "uuf.*\\.cnf", 0));
    List<Instance> sudokus = files(data.resolve("sudoku").resolve("large"), "inst25x25.*", 1);
    List<Instance> nonograms =
        Instance.listedIn(data.resolve("nonogram"), row -> upToTwo(row.apply("solutions")));
    List<Instance> boards =
        Instance.listedIn(
            data.resolve("blocked-queens"),
            row -> Bounds.exactly(row.apply("status").equals("SATISFIABLE") ? 1 : 0));
    return List.of(
        new Family(
            "SATLIB",
            formulas,
            ChocoSat.class,
            List.of(SolverSetup.ours("Ours", OurExample.class, "sat"))),
        new Family(
            "Nonograms",
            nonograms,
            ChocoNonogram.class,
            List.of(SolverSetup.ours("Ours", OurExample.class, "nonogram"))),
        new Family(
            "Blocked queens",
            boards,
            ChocoBlockedQueens.class,
            List.of(
                SolverSetup.ours("Ours", OurBlockedQueens.class, "default"),
                SolverSetup.ours("Ours, no plug-in", OurBlockedQueens.class, "no-plugins"))),
        new Family(
            "25x25 Sudokus",
            sudokus,
            ChocoLargeSudoku.class,
            List.of(SolverSetup.ours("Ours", OurLargeSudoku.class, ""))));
  }

  private static Bounds upToTwo(String solutions) {
    Long known = Longs.tryParse(solutions);
    return known == null ? Bounds.UNKNOWN : Bounds.exactly(Math.min(known, 2));
  }

  private static List<Instance> files(Path folder, String names, int answer) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.getFileName().toString().matches(names))
          .sorted()
          .map(file -> Instance.of(file, Bounds.exactly(answer)))
          .collect(Collectors.toCollection(ArrayList::new));
    }
  }
}
