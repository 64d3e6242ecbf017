package dev.csp.cli;

import dev.csp.problems.InputException;
import dev.csp.problems.sudoku.Clash;
import dev.csp.problems.sudoku.SudokuGrid;
import dev.csp.problems.sudoku.SudokuReader;
import dev.csp.problems.sudoku.SudokuSolver;
import dev.csp.problems.sudoku.SudokuUniqueness;
import dev.csp.search.Answer;
import dev.csp.search.Count;
import dev.csp.search.Status;
import dev.csp.solver.Solver;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Solves every Sudoku in a file, and says whether each solution is unique.",
    preprocessor = SudokuSource.DashesAsDots.class)
final class SudokuCommand extends SearchCommand {
  @Mixin private SudokuSource source = new SudokuSource();
  @Mixin private SvgOption svg = new SvgOption();

  @Override
  void answer(Solver solver, Printer printer, Terminal terminal) {
    Consumer<SudokuReader> solving =
        puzzles -> solveAll(puzzles, SudokuSolver.using(solver), printer, terminal);
    svg.around(source.counts(), terminal, () -> source.read(terminal, solving));
  }

  private void solveAll(
      SudokuReader puzzles, SudokuSolver solver, Printer printer, Terminal terminal) {
    while (puzzles.hasNext()) {
      SudokuReader.Entry entry = puzzles.next();
      Optional<InputException> error = entry.error();
      if (error.isPresent()) {
        printer.invalid(error.get());
      } else {
        Reply reply =
            source.counts()
                ? counted(entry.orElseThrow(), solver)
                : solved(entry.orElseThrow(), solver);
        printer.print(
            reply.field("line", entry.line()).heading(() -> "Puzzle on line " + entry.line()));
      }
      if (terminal.cancellation().isCancelled()) {
        printer.stoppedEarly();
        return;
      }
    }
  }

  private static Reply counted(SudokuGrid puzzle, SudokuSolver solver) {
    Count answer = solver.count(puzzle);
    return withClashes(Reply.counting(answer), answer, puzzle);
  }

  private Reply solved(SudokuGrid puzzle, SudokuSolver solver) {
    SudokuUniqueness answer = solver.uniqueness(puzzle);
    Optional<SudokuGrid> found = answer.solution();
    if (found.isEmpty()) {
      return withClashes(Reply.withoutSolution(answer), answer, puzzle);
    }
    SudokuGrid grid = found.get();
    svg.add(grid::view);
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
}
