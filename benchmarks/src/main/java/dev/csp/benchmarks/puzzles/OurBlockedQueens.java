package dev.csp.benchmarks.puzzles;

import dev.csp.benchmarks.match.Outcome;
import dev.csp.benchmarks.match.SolverAdapter;
import dev.csp.problems.queens.Queens;
import dev.csp.solver.Solver;
import java.io.IOException;
import java.nio.file.Path;

/** Finds a placement on a blocked board. The setting is {@code default} or {@code no-plugins}. */
public record OurBlockedQueens(String setting) implements SolverAdapter {
  @Override
  public Attempt load(String source) throws IOException {
    BlockedBoard board = BlockedBoard.read(Path.of(source));
    return limit -> {
      Solver.Builder solver = Solver.builder().threads(1).timeLimit(limit);
      if (setting.equals("no-plugins")) {
        solver.noPlugins();
      }
      return Outcome.ofFinding(
          Queens.of(board.size()).withBlocked(board.blocked()).solve(solver.build()));
    };
  }
}
