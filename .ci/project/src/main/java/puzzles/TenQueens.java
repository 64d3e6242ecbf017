package puzzles;

import dev.csp.problems.queens.Queens;
import dev.csp.search.Count;
import dev.csp.solver.Solver;

/** Says who answered, which is the plug-in only if the solver finds it. */
public final class TenQueens {
  private TenQueens() {}

  public static void main(String[] args) {
    Count count = Solver.standard().count(Queens.of(10).model());
    System.out.println(count.value() + " by " + count.report().solver());
  }
}
