package dev.csp.cli;

import dev.csp.problems.InputException;
import dev.csp.problems.sudoku.BoxShape;
import dev.csp.problems.sudoku.Clash;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.problems.sudoku.SudokuReader;
import dev.csp.problems.sudoku.SudokuSolver;
import dev.csp.problems.sudoku.SudokuUniqueness;
import dev.csp.search.Answer;
import dev.csp.search.Count;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Stack;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    description = "Solves every Sudoku in a file, and says whether each solution is unique.",
    preprocessor = SudokuCommand.DashesAsDots.class)
final class SudokuCommand extends SearchCommand {
  /** Unlike a mistyped file name, a puzzle is very long, or has no letters but x for a blank. */
  private static final Pattern PUZZLE = Pattern.compile("[^/]{72,}|[\\P{L}xX&&[^/]]{10,}");

  @Parameters(
      paramLabel = "FILE",
      description = "A file of puzzles, - for standard input, or a puzzle itself.")
  private String file = "";

  @Option(names = "--count", order = -9, description = "Count each puzzle's solutions.")
  private boolean count;

  @Option(
      names = "--box",
      order = -8,
      paramLabel = "RxC",
      converter = BoxConverter.class,
      description = "The rows and columns of a box, if they are not the usual ones.")
  private @Nullable BoxShape box;

  @Override
  void answer(Solver solver, Printer printer, Terminal terminal) {
    InputFiles.reading(
        file,
        () -> {
          try (SudokuReader puzzles = open(terminal)) {
            solveAll(puzzles, SudokuSolver.using(solver), printer, terminal);
          }
        });
  }

  private SudokuReader open(Terminal terminal) throws IOException {
    boolean isPuzzle = PUZZLE.matcher(file).matches() && !new File(file).exists();
    Reader text = isPuzzle ? new StringReader(file) : InputFiles.open(file, terminal);
    String source = isPuzzle ? "the puzzle given" : InputFiles.nameOf(file);
    return box == null ? SudokuReader.of(text, source) : SudokuReader.of(text, source, box);
  }

  private void solveAll(
      SudokuReader puzzles, SudokuSolver solver, Printer printer, Terminal terminal) {
    while (puzzles.hasNext()) {
      SudokuReader.Entry entry = puzzles.next();
      Optional<InputException> error = entry.error();
      if (error.isPresent()) {
        reject(error.get(), printer);
      } else {
        Reply reply =
            count ? counted(entry.orElseThrow(), solver) : solved(entry.orElseThrow(), solver);
        printer.print(
            reply.field("line", entry.line()).heading(() -> "Puzzle on line " + entry.line()));
      }
      if (terminal.cancellation().isCancelled()) {
        printer.stoppedEarly();
        return;
      }
    }
  }

  private static void reject(InputException error, Printer printer) {
    String message = String.valueOf(error.getMessage());
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("status", "invalid");
    fields.put("error", message);
    error.line().ifPresent(line -> fields.put("line", line));
    printer.invalid(fields, message);
  }

  private static Reply counted(SudokuGrid puzzle, SudokuSolver solver) {
    Count answer = solver.count(puzzle);
    return withClashes(Reply.counting(answer), answer, puzzle);
  }

  private static Reply solved(SudokuGrid puzzle, SudokuSolver solver) {
    SudokuUniqueness answer = solver.uniqueness(puzzle);
    Optional<SudokuGrid> found = answer.solution();
    if (found.isEmpty()) {
      return withClashes(Reply.withoutSolution(answer), answer, puzzle);
    }
    SudokuGrid grid = found.get();
    return new Reply(answer)
        .field("solution", grid.toArray())
        .line(() -> grid.view().text())
        .uniqueness(answer.verdict());
  }

  private static Reply withClashes(Reply reply, Answer answer, SudokuGrid puzzle) {
    List<Clash> clashes = answer.status() == Status.UNSATISFIABLE ? puzzle.clashes() : List.of();
    clashes.forEach(clash -> reply.line(() -> clash + "."));
    return clashes.isEmpty() ? reply : reply.field("conflict", clashes);
  }

  /** Keeps a puzzle that starts with a dash for a blank from being taken for an option. */
  static final class DashesAsDots implements IParameterPreprocessor {
    private static final Pattern DASHED = Pattern.compile("-(?=.*-)([-\\d]{15,}|[-\\w]{80,})");

    @Override
    @SuppressWarnings("JdkObsolete") // picocli chose Stack.
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      args.replaceAll(arg -> DASHED.matcher(arg).matches() ? arg.replace('-', '.') : arg);
      return false;
    }
  }

  static final class BoxConverter implements ITypeConverter<BoxShape> {
    private static final Pattern SHAPE = Pattern.compile("(\\d{1,9})[xX,](\\d{1,9})");

    @Override
    public BoxShape convert(String text) {
      Matcher shape = SHAPE.matcher(text);
      if (!shape.matches()) {
        throw new TypeConversionException("'" + text + "' is not rows by columns, such as 2x3");
      }
      try {
        return BoxShape.of(Integer.parseInt(shape.group(1)), Integer.parseInt(shape.group(2)));
      } catch (IllegalArgumentException refusal) {
        throw new TypeConversionException(refusal.getMessage());
      }
    }
  }
}
