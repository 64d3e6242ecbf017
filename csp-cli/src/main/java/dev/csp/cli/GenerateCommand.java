package dev.csp.cli;

import dev.csp.problems.sudoku.BoxShape;
import dev.csp.problems.sudoku.Sudoku;
import dev.csp.problems.sudoku.SudokuGenerator;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.puzzle.Difficulty;
import dev.csp.puzzle.Puzzle;
import dev.csp.search.Limit;
import dev.csp.search.LimitReachedException;
import dev.csp.solver.Solver;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Makes new puzzles, each with one solution and no needless clue.")
final class GenerateCommand extends PlainCommand {
  private static final int MAX_SIZE = 16;

  @Parameters(paramLabel = "KIND", description = "The kind of puzzle: sudoku.")
  private String kind = "";

  @Option(names = "--number", paramLabel = "K", description = "Make K puzzles; the default is 1.")
  private long number = 1;

  @Option(
      names = "--difficulty",
      paramLabel = "NAME",
      converter = Difficulties.class,
      completionCandidates = Difficulties.class,
      description = "How hard: ${COMPLETION-CANDIDATES}. By default any will do.")
  private @Nullable Difficulty difficulty;

  @Option(names = "--symmetric", description = "Give the clues half-turn symmetry.")
  private boolean symmetric;

  @Option(names = "--size", paramLabel = "N", description = "Make N by N grids; the default is 9.")
  private int size = 9;

  @Option(names = "--seed", paramLabel = "S", description = "Make the same puzzles each time.")
  private @Nullable Long seed;

  @Option(
      names = "--time-limit",
      paramLabel = "T",
      converter = TimeConverter.class,
      description = "Stop if one puzzle takes longer than T.")
  private @Nullable Duration timeLimit;

  @Option(names = "--threads", paramLabel = "K", description = "Use at most K threads; it uses 1.")
  private int threads = 1;

  @Option(names = "--json", description = "Print one JSON object to a line.")
  private boolean json;

  @Override
  int run(Terminal terminal) {
    if (!kind.equals("sudoku")) {
      throw new UsageException("There is no generator for '" + kind + "'; choose from sudoku");
    }
    if (number < 1) {
      throw new UsageException("--number must be at least 1, not " + number);
    }
    if (size > MAX_SIZE) {
      throw new UsageException("--size can be at most " + MAX_SIZE + ", not " + size);
    }
    SudokuGenerator generator = UsageException.onRefusal(() -> generator(terminal));
    Printer printer = new Printer(terminal, new Progress(terminal), json, false);
    SplittableRandom seeds = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    for (long made = 0; made < number; made++) {
      try {
        SudokuGrid puzzle = UsageException.onRefusal(() -> generator.generate(seeds.nextLong()));
        printer.print(json ? fields(puzzle) : Map.of(), puzzle.toLine());
      } catch (LimitReachedException stopped) {
        String cause = stopped.limit() == Limit.TIME ? "Stopped by the time limit" : "Interrupted";
        terminal.complain(cause + " after " + Reply.quantity(made, "puzzle"));
        return ExitCode.STOPPED;
      }
    }
    return ExitCode.ANSWERED;
  }

  private SudokuGenerator generator(Terminal terminal) {
    Solver.Builder solver = Solver.builder().cancellation(terminal.cancellation()).threads(threads);
    if (timeLimit != null) {
      solver.timeLimit(timeLimit);
    }
    SudokuGenerator any = SudokuGenerator.of(BoxShape.forSide(size)).using(solver.build());
    SudokuGenerator graded = difficulty == null ? any : any.withDifficulty(difficulty);
    return symmetric ? graded.symmetric() : graded;
  }

  private static Map<String, Object> fields(SudokuGrid puzzle) {
    Sudoku sudoku = Sudoku.of(puzzle);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("status", "solved");
    fields.put("puzzle", puzzle.toLine());
    fields.put("clues", puzzle.clueCount());
    fields.put("solution", sudoku.solve(Solver.standard()).solution().orElseThrow().toArray());
    fields.put("unique", true);
    fields.putAll(Explainer.fields(Puzzle.of(sudoku).grade().orElseThrow()));
    return fields;
  }

  /** Random puzzles are almost never extreme, so that is not offered. */
  static final class Difficulties extends Choices<Difficulty> {
    Difficulties() {
      super(List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD));
    }
  }
}
