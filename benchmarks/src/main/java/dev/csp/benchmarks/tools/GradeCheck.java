package dev.csp.benchmarks.tools;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.PairedStatsAccumulator;
import com.google.common.math.Stats;
import dev.csp.benchmarks.match.SudokuSets;
import dev.csp.problems.sudoku.Sudoku;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.puzzle.Difficulty;
import dev.csp.puzzle.Grade;
import dev.csp.puzzle.Puzzle;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Holds the grades against collections of known difficulty, and against published ratings. */
public final class GradeCheck {
  private GradeCheck() {}

  /** Returns whether the collections come out in order. */
  public static boolean run(Path sudokus, PrintStream out) throws IOException {
    Path rated = sudokus.resolve("formats").resolve("exchange_diabolical_rated_first1000.txt");
    out.printf("%n### Grades of public collections (`grades`)%n%n");
    out.println("| Collection | Easy | Medium | Hard | Extreme | Mean rating | Seconds |");
    out.println("|---|---:|---:|---:|---:|---:|---:|");
    double[] easy = rate(sudokus.resolve("sets").resolve("euler96.txt"), out);
    double[] diabolical = rate(rated, out);
    double[] hardest = rate(sudokus.resolve("sets").resolve("forum_hardest_1106.txt"), out);
    double[] published =
        Files.readAllLines(rated).stream()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
            .toArray();
    out.printf(
        Locale.ROOT,
        "%nSpearman's rank correlation with the %d published ratings: %.2f%n",
        published.length,
        rankCorrelation(diabolical, published));
    return Stats.meanOf(easy) < Stats.meanOf(diabolical)
        && Stats.meanOf(diabolical) < Stats.meanOf(hardest);
  }

  private static double[] rate(Path file, PrintStream out) throws IOException {
    List<SudokuGrid> puzzles = SudokuSets.all(file);
    long start = System.nanoTime();
    List<Grade> grades =
        puzzles.stream().map(it -> Puzzle.of(Sudoku.of(it)).grade().orElseThrow()).toList();
    double seconds = ToolRaces.secondsSince(start);
    double[] ratings = grades.stream().mapToDouble(Grade::rating).toArray();
    out.printf("| `%s` ", file.getFileName());
    for (Difficulty level : Difficulty.values()) {
      out.printf("| %s ", grades.stream().filter(grade -> grade.difficulty() == level).count());
    }
    out.printf(Locale.ROOT, "| %.1f | %.1f |%n", Stats.meanOf(ratings), seconds);
    return ratings;
  }

  private static double rankCorrelation(double[] first, double[] second) {
    checkArgument(
        first.length == second.length, "%s puzzles have %s ratings", first.length, second.length);
    PairedStatsAccumulator ranks = new PairedStatsAccumulator();
    for (int i = 0; i < first.length; i++) {
      ranks.add(rank(first[i], first), rank(second[i], second));
    }
    return ranks.pearsonsCorrelationCoefficient();
  }

  /** Ties share the mean of their places. */
  private static double rank(double value, double[] all) {
    return Arrays.stream(all).map(other -> (1 + Math.signum(value - other)) / 2).sum();
  }
}
