package dev.csp.cli.command;

import dev.csp.cli.option.OptionChoices;
import dev.csp.cli.option.TimeConverter;
import dev.csp.cli.output.ExitCode;
import dev.csp.cli.output.Figures;
import dev.csp.cli.output.Printer;
import dev.csp.cli.output.Terminal;
import dev.csp.cli.output.UsageException;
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
  private static final int MIN_SIZE = 4;
  private static final int USUAL_SIZE = 9;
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

  @Option(
      names = "--symmetric",
      description =
          "Give the clues half-turn symmetry. Beyond 9x9, a pair may hold a needless clue.")
  private boolean symmetric;

  @Option(names = "--size", paramLabel = "N", description = "Make N by N grids; the default is 9.")
  private int size = USUAL_SIZE;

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
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new UsageException(
          "--size must be from " + MIN_SIZE + " to " + MAX_SIZE + ", not " + size);
    }
    Solver solver = UsageException.onRefusal(() -> solver(terminal));
    SudokuGenerator generator = UsageException.onRefusal(() -> generator(solver));
    if (size > USUAL_SIZE
        && difficulty != null
        && difficulty != Difficulty.HARD
        && timeLimit == null) {
      terminal.complain(
          "Grids this large seldom come out easy or medium, so this may take very long;"
              + " --time-limit bounds the wait");
    }
    Printer printer = new Printer(terminal, json, false);
    SplittableRandom seeds = seed == null ? new SplittableRandom() : new SplittableRandom(seed);
    for (long made = 0; made < number; made++) {
      try {
        SudokuGrid puzzle = UsageException.onRefusal(() -> generator.generate(seeds.nextLong()));
        printer.print(json ? fields(puzzle, solver, printer) : Map.of(), puzzle.toLine());
      } catch (LimitReachedException stopped) {
        terminal.out().checkOpen();
        String cause = stopped.limit() == Limit.TIME ? "Stopped by the time limit" : "Interrupted";
        terminal.complain(cause + " after " + Figures.quantity(made, "puzzle"));
        return ExitCode.STOPPED;
      }
    }
    return printer.exitCode();
  }

  private Solver solver(Terminal terminal) {
    Solver.Builder solver = Solver.builder().cancellation(terminal.cancellation()).threads(threads);
    if (timeLimit != null) {
      solver.timeLimit(timeLimit);
    }
    return solver.build();
  }

  private SudokuGenerator generator(Solver solver) {
    SudokuGenerator any = SudokuGenerator.of(BoxShape.forSide(size)).withSolver(solver);
    SudokuGenerator graded = difficulty == null ? any : any.withDifficulty(difficulty);
    return symmetric ? graded.withSymmetry() : graded;
  }

  /** Grading a large grid can take longer than making it, so a limit may leave the grade out. */
  private static Map<String, Object> fields(SudokuGrid puzzle, Solver solver, Printer printer) {
    Sudoku sudoku = Sudoku.of(puzzle);
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("status", "solved");
    fields.put("puzzle", puzzle.toLine());
    fields.put("clues", puzzle.clueCount());
    fields.put("solution", sudoku.solve(Solver.standard()).solution().orElseThrow().toArray());
    fields.put("unique", true);
    Puzzle.of(sudoku)
        .withSolver(solver)
        .grade()
        .map(Figures::json)
        .ifPresentOrElse(fields::putAll, printer::stoppedEarly);
    return fields;
  }

  /** Random puzzles are almost never extreme, so that is not offered. */
  static final class Difficulties extends OptionChoices<Difficulty> {
    Difficulties() {
      super(List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD));
    }
  }
}
